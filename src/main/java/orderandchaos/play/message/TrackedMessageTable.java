package orderandchaos.play.message;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.db.Row;
import org.jspecify.annotations.Nullable;

/**
 * A table of {@link TrackedMessage}s. Beside its id and {@link MessageColumns#REF} it has {@code language}, {@code version},
 * {@code lost}, and {@code retry_at}, which is set while the message is outdated.
 */
public abstract class TrackedMessageTable {
    public final Database database;
    private final String table;

    public TrackedMessageTable(Database database, String table) {
        this.database = database;
        this.table = table;
    }

    public Optional<TrackedMessage> message(long id) {
        return database.first("SELECT * FROM " + table + " WHERE id = ?", TrackedMessageTable::tracked, id);
    }

    /** Whether another row has that message. It reads the whole table, and is asked only after a post went unheard. */
    boolean isAnothers(long id, long messageId) {
        return !database.ids("SELECT id FROM " + table + " WHERE message_id = ? AND id != ?", messageId, id)
                .isEmpty();
    }

    /** Outdates the message, to be redrawn at that time unless a redraw is confirmed earlier. */
    public void redrawAt(long id, Instant when) {
        update("version = version + 1, retry_at = ? WHERE id = ?", when, id);
    }

    /** The outdated messages whose retry is due, earliest first. */
    public List<Long> due(Instant now, int limit) {
        return database.ids("SELECT id FROM " + table + " WHERE retry_at <= ? ORDER BY retry_at LIMIT ?", now, limit);
    }

    /** Moves the next retry, if the message is outdated. */
    public void retryAt(long id, Instant when) {
        update("retry_at = ? WHERE id = ? AND retry_at IS NOT NULL", when, id);
    }

    /** Has no effect if the message has been outdated again since that version. */
    public void drawn(long id, int version) {
        update("retry_at = NULL WHERE id = ? AND version = ?", id, version);
    }

    /** Stores a way to reach the message, which is then no longer lost. */
    public void reach(long id, MessageRef ref) {
        update(
                "(" + MessageColumns.REF + ") = (" + MessageColumns.REF_VALUES + "), lost = 0 WHERE id = ?",
                MessageColumns.values(ref, id));
        database.update("DELETE FROM sending WHERE kind = ? AND kept_id = ? AND part = 0", table, id);
    }

    public void lose(long id) {
        update("lost = 1 WHERE id = ?", id);
    }

    public List<PostAttempt> attempts(long id, int part) {
        return database.list(
                "SELECT * FROM sending WHERE kind = ? AND kept_id = ? AND part = ? ORDER BY at",
                row -> new PostAttempt(part, row.instant("at"), row.integer("mark"), row.flag("by_token")),
                table,
                id,
                part);
    }

    /** Stores a try to post, which {@link #reach} deletes again. Also deletes the tries of messages that are gone. */
    public void addAttempt(long id, PostAttempt attempt) {
        database.update(
                "DELETE FROM sending WHERE kind = ? AND NOT EXISTS (SELECT 1 FROM " + table + " WHERE id = kept_id)",
                table);
        database.update(
                "INSERT INTO sending VALUES (?, ?, ?, ?, ?, ?)",
                table,
                id,
                attempt.part(),
                attempt.at(),
                attempt.mark(),
                attempt.byToken());
    }

    public void deleteAttempt(long id, PostAttempt attempt) {
        database.update("""
                DELETE FROM sending WHERE rowid =
                  (SELECT max(rowid) FROM sending WHERE kind = ? AND kept_id = ? AND part = ? AND at = ?)
                """, table, id, attempt.part(), attempt.at());
    }

    public static TrackedMessage tracked(Row row) {
        return new TrackedMessage(row.number("id"), MessageColumns.ref(row), row.integer("version"), row.flag("lost"));
    }

    private void update(String change, @Nullable Object... values) {
        database.update("UPDATE " + table + " SET " + change, values);
    }
}
