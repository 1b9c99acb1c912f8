package orderandchaos.store;

import java.util.Optional;
import java.util.stream.Stream;
import orderandchaos.engine.puzzle.Judgement.Kind;
import orderandchaos.play.standings.Backlog;
import orderandchaos.play.standings.Backlog.Job;

/** The work on the standings that is under way. */
public record BacklogTable(Database database) implements Backlog {
    @Override
    public Optional<Job> find(Kind kind, long subject) {
        return database.first(
                "SELECT * FROM backlog WHERE kind = ? AND subject = ?", BacklogTable::read, kind, subject);
    }

    @Override
    public Optional<Job> next() {
        return Stream.of(Kind.values())
                .flatMap(kind ->
                        database
                                .first("SELECT * FROM backlog WHERE kind = ? LIMIT 1", BacklogTable::read, kind)
                                .stream())
                .findFirst();
    }

    @Override
    public void save(Job job) {
        database.update("INSERT OR REPLACE INTO backlog VALUES (?, ?, ?)", job.kind(), job.subject(), job.doneUpTo());
    }

    @Override
    public void remove(Kind kind, long subject) {
        database.update("DELETE FROM backlog WHERE kind = ? AND subject = ?", kind, subject);
    }

    private static Job read(Row row) {
        return new Job(row.constant("kind", Kind.class), row.number("subject"), row.number("done_up_to"));
    }
}
