package orderandchaos.play.review;

import java.time.Instant;
import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.play.message.MessageColumns;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.message.TrackedMessageTable;

/** The messages that ask someone to wait. */
public final class WaitTable extends TrackedMessageTable {
    public WaitTable(Database database) {
        super(database, "wait");
    }

    public long add(MessageRef ref, String again) {
        return database.ids(
                        "INSERT INTO wait (" + MessageColumns.REF + ", language, again) VALUES ("
                                + MessageColumns.REF_VALUES + ", ?, ?) RETURNING id",
                        MessageColumns.values(ref, ref.language(), again))
                .get(0);
    }

    public Optional<String> again(long id) {
        return database.first("SELECT again FROM wait WHERE id = ?", row -> row.text("again"), id);
    }

    public void remove(long id) {
        database.update("DELETE FROM wait WHERE id = ?", id);
    }

    public boolean isAny() {
        return database.count("SELECT count(*) AS n FROM wait") > 0;
    }

    public void outdateAll(Instant retryAt) {
        database.update("UPDATE wait SET retry_at = ?", retryAt);
    }

    @Override
    public void drawn(long id, int version) {
        remove(id);
    }
}
