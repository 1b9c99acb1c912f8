package orderandchaos.play.result;

import java.util.Optional;
import java.util.stream.Stream;
import orderandchaos.db.Database;
import orderandchaos.db.Row;
import orderandchaos.engine.puzzle.Judgement.Kind;
import orderandchaos.play.result.BacklogTable.Job;

/** The work on the standings that is under way. */
public record BacklogTable(Database database) {
    /** In the order in which they are done. */
    public enum Kind {
        /** Deletes a server's lines and ratings after a reset. Until then it has none, and gets no new ones. */
        CLEAR,
        /** Counts a player's games again from their first. Games that end meanwhile wait for their turn. */
        RECOUNT,
        /** Rates the later games of a pool again. */
        RERATE,
        /** Rates the later matches of a server again. */
        RERATE_MATCHES
    }

    /**
     * One piece of work.
     *
     * @param subject a player for {@link Kind#RECOUNT}, and otherwise a pool
     * @param doneUpTo the {@link GameResult#endOrder} after which it goes on
     */
    public record Job(Kind kind, long subject, long doneUpTo) {}

    public Optional<Job> find(Kind kind, long subject) {
        return database.first(
                "SELECT * FROM backlog WHERE kind = ? AND subject = ?", BacklogTable::read, kind, subject);
    }

    public Optional<Job> next() {
        return Stream.of(Kind.values())
                .flatMap(kind ->
                        database
                                .first("SELECT * FROM backlog WHERE kind = ? LIMIT 1", BacklogTable::read, kind)
                                .stream())
                .findFirst();
    }

    /** Replaces any job of the same kind and subject. */
    public void save(Job job) {
        database.update("INSERT OR REPLACE INTO backlog VALUES (?, ?, ?)", job.kind(), job.subject(), job.doneUpTo());
    }

    public void remove(Kind kind, long subject) {
        database.update("DELETE FROM backlog WHERE kind = ? AND subject = ?", kind, subject);
    }

    private static Job read(Row row) {
        return new Job(row.constant("kind", Kind.class), row.number("subject"), row.number("done_up_to"));
    }
}
