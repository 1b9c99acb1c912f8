package orderandchaos.store;

import java.time.Instant;
import java.util.Optional;
import orderandchaos.play.Post;
import orderandchaos.play.learn.WaitStore;

/** The messages that ask someone to wait. */
public final class WaitTable extends KeptTable implements WaitStore {
    public WaitTable(Database database) {
        super(database, "wait");
    }

    @Override
    public long add(Post post, String again) {
        return database.ids(
                        "INSERT INTO wait (" + Columns.POST + ", language, again) VALUES (" + Columns.POST_VALUES
                                + ", ?, ?) RETURNING id",
                        Columns.values(post, post.language(), again))
                .get(0);
    }

    @Override
    public Optional<String> again(long id) {
        return database.first("SELECT again FROM wait WHERE id = ?", row -> row.text("again"), id);
    }

    @Override
    public void remove(long id) {
        database.update("DELETE FROM wait WHERE id = ?", id);
    }

    @Override
    public boolean isAny() {
        return database.count("SELECT count(*) AS n FROM wait") > 0;
    }

    @Override
    public void outdateAll(Instant retryAt) {
        database.update("UPDATE wait SET retry_at = ?", retryAt);
    }

    @Override
    public void drawn(long id, int version) {
        remove(id);
    }
}
