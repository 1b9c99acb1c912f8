package orderandchaos.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.play.Kept;
import orderandchaos.play.KeptStore;
import orderandchaos.play.Post;
import orderandchaos.play.Sending;
import org.jspecify.annotations.Nullable;

/**
 * A table of {@link Kept} messages. Beside its id and {@link Columns#POST} it has {@code language}, {@code version},
 * {@code lost}, and {@code retry_at}, which is set while the message is outdated.
 */
abstract class KeptTable implements KeptStore {
    final Database database;
    private final String table;

    KeptTable(Database database, String table) {
        this.database = database;
        this.table = table;
    }

    @Override
    public Optional<Kept> message(long id) {
        return database.first("SELECT * FROM " + table + " WHERE id = ?", KeptTable::kept, id);
    }

    @Override
    public void redrawAt(long id, Instant when) {
        update("version = version + 1, retry_at = ? WHERE id = ?", when, id);
    }

    @Override
    public List<Long> due(Instant now, int limit) {
        return database.ids("SELECT id FROM " + table + " WHERE retry_at <= ? ORDER BY retry_at LIMIT ?", now, limit);
    }

    @Override
    public void retryAt(long id, Instant when) {
        update("retry_at = ? WHERE id = ? AND retry_at IS NOT NULL", when, id);
    }

    @Override
    public void drawn(long id, int version) {
        update("retry_at = NULL WHERE id = ? AND version = ?", id, version);
    }

    @Override
    public void reach(long id, Post post) {
        update(
                "(" + Columns.POST + ") = (" + Columns.POST_VALUES + "), lost = 0 WHERE id = ?",
                Columns.values(post, id));
        database.update("DELETE FROM sending WHERE kind = ? AND kept_id = ? AND part = 0", table, id);
    }

    @Override
    public void lose(long id) {
        update("lost = 1 WHERE id = ?", id);
    }

    @Override
    public List<Sending> sendings(long id, int part) {
        return database.list(
                "SELECT * FROM sending WHERE kind = ? AND kept_id = ? AND part = ? ORDER BY at",
                row -> new Sending(part, row.instant("at"), row.integer("mark"), row.flag("by_token")),
                table,
                id,
                part);
    }

    /** Also clears away those of messages that have been deleted. */
    @Override
    public void addSending(long id, Sending sending) {
        database.update(
                "DELETE FROM sending WHERE kind = ? AND NOT EXISTS (SELECT 1 FROM " + table + " WHERE id = kept_id)",
                table);
        database.update(
                "INSERT INTO sending VALUES (?, ?, ?, ?, ?, ?)",
                table,
                id,
                sending.part(),
                sending.at(),
                sending.mark(),
                sending.byToken());
    }

    @Override
    public void deleteSending(long id, Sending sending) {
        database.update("""
                DELETE FROM sending WHERE rowid =
                  (SELECT max(rowid) FROM sending WHERE kind = ? AND kept_id = ? AND part = ? AND at = ?)
                """, table, id, sending.part(), sending.at());
    }

    static Kept kept(Row row) {
        return new Kept(row.number("id"), Columns.post(row), row.integer("version"), row.flag("lost"));
    }

    private void update(String change, @Nullable Object... values) {
        database.update("UPDATE " + table + " SET " + change, values);
    }
}
