package orderandchaos.play.clock;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.function.Predicate;
import orderandchaos.db.Database;
import orderandchaos.play.Place;
import orderandchaos.play.message.MessageColumns;

/**
 * Keeps challenges and bulletins from expiring while they cannot be posted. What only a token can post expires with that
 * token, and a daily puzzle gives way to the next.
 */
public record UnpostedTable(Database database) implements Deadlines {
    @Override
    public void postpone(Duration by, Predicate<Place> places) {
        postpone("offer", "state = 'OPEN' AND kind = 'CHALLENGE' AND access = 'MEMBER'", by, places);
        postpone("bulletin", "kind != 'DAILY_PUZZLE'", by, places);
    }

    /** Offers and bulletins have chores of their own. */
    @Override
    public void attend(Instant now, Predicate<Place> cutOff) {}

    private void postpone(String table, String condition, Duration by, Predicate<Place> places) {
        String unposted = "SELECT * FROM " + table + " WHERE retry_at IS NOT NULL AND message_id = 0 AND " + condition;
        database
                .list(
                        unposted,
                        row -> Map.entry(
                                row.number("id"), MessageColumns.ref(row).place()))
                .stream()
                .filter(message -> places.test(message.getValue()))
                .forEach(message -> database.update(
                        "UPDATE " + table + " SET expires = expires + ? WHERE id = ?",
                        by.toMillis(),
                        message.getKey()));
    }
}
