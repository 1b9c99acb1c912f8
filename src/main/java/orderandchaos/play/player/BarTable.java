package orderandchaos.play.player;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import orderandchaos.db.Database;

/** The bars that outlast "forget me". */
public record BarTable(Database database) {
    private static final String ENDED = """
            FROM bar WHERE ends_at <= ?
                OR EXISTS (SELECT 1 FROM tournament WHERE id = tournament_id AND ended_at IS NOT NULL)
            """;

    public void keepFromQueue(Player player, Instant until) {
        database.update("INSERT INTO bar (person, ends_at) VALUES (?, ?)", hash(player.userId()), until);
    }

    /** Keeps the player out of the unfinished tournaments from which they were removed. */
    public void keepRemovals(Player player) {
        database.update("""
                INSERT INTO bar (person, tournament_id)
                SELECT ?, tournament_id FROM entrant JOIN tournament ON tournament.id = tournament_id
                WHERE player_id = ? AND presence = 'REMOVED' AND ended_at IS NULL
                """, hash(player.userId()), player.id());
    }

    /** When the user's bar from the queue ends, or has just ended. */
    public Optional<Instant> fromQueue(long userId) {
        return database.first(
                "SELECT ends_at FROM bar WHERE person = ? AND ends_at IS NOT NULL ORDER BY ends_at DESC",
                row -> row.instant("ends_at"),
                hash(userId));
    }

    public boolean isRemoved(long userId, long tournamentId) {
        return 0
                < database.count(
                        "SELECT count(*) AS n FROM bar WHERE person = ? AND tournament_id = ?",
                        hash(userId),
                        tournamentId);
    }

    public boolean anyEnded(Instant now) {
        return 0 < database.count("SELECT count(*) AS n " + ENDED, now);
    }

    public void deleteEnded(Instant now) {
        database.update("DELETE " + ENDED, now);
    }

    /** 32 bits: enough to tell a few barred people from the rest, while countless possible ids share each value. */
    private static int hash(long userId) {
        return UUID.nameUUIDFromBytes(
                        ByteBuffer.allocate(Long.BYTES).putLong(userId).array())
                .hashCode();
    }
}
