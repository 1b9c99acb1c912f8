package orderandchaos.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import orderandchaos.play.Post;
import orderandchaos.play.Venue;
import orderandchaos.play.game.Copy;
import orderandchaos.play.game.CopyStore;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;

/** The messages that show games. */
public final class CopyTable extends KeptTable implements CopyStore {

    public CopyTable(Database database) {
        super(database, "copy");
    }

    @Override
    public void add(long gameId, Set<Side> sides, Post post, int lastPing, Instant retryAt) {
        database.update(
                "INSERT INTO copy (" + Columns.POST + ", language, game_id, sides, last_ping, retry_at) VALUES ("
                        + Columns.POST_VALUES + ", ?, ?, ?, ?, ?)",
                Columns.values(
                        post, post.language(), gameId, GameColumns.bits(sides), lastPing, retryAt));
    }

    @Override
    public Optional<Copy> find(long copyId) {
        return database.first("SELECT * FROM copy WHERE id = ?", CopyTable::read, copyId);
    }

    @Override
    public List<Copy> of(long gameId) {
        return database.list("SELECT * FROM copy WHERE game_id = ?", CopyTable::read, gameId);
    }

    @Override
    public List<Copy> outdatedOf(long gameId) {
        return database.list("SELECT * FROM copy WHERE game_id = ? AND retry_at IS NOT NULL", CopyTable::read, gameId);
    }

    @Override
    public List<Copy> behindOf(long gameId) {
        return database.list(
                "SELECT * FROM copy WHERE game_id = ? AND retry_at IS NOT NULL AND shown IS NOT version",
                CopyTable::read,
                gameId);
    }

    @Override
    public void shown(long copyId, int version) {
        database.update("UPDATE copy SET shown = ? WHERE id = ?", version, copyId);
    }

    @Override
    public void outdate(long gameId, Instant retryAt) {
        database.update("""
                UPDATE copy SET version = version + 1, retry_at = ?
                WHERE game_id = ? AND (sides != 0 OR ping_message_id IS NOT NULL)
                """, retryAt, gameId);
    }

    @Override
    public void outdateTimed(Instant retryAt) {
        database.update("""
                UPDATE copy SET version = version + 1, retry_at = ?
                WHERE sides != 0
                  AND game_id IN (SELECT id FROM game INDEXED BY game_alarm WHERE alarm IS NOT NULL AND pace IS NOT NULL)
                """, retryAt);
    }

    @Override
    public List<Long> due(Instant now, int limit) {
        return super.due(now, limit);
    }

    @Override
    public void retryAllAt(Instant when) {
        database.update("UPDATE copy SET retry_at = ?1 WHERE retry_at > ?1", when);
    }

    @Override
    public void serve(long copyId, Set<Side> sides) {
        database.update("UPDATE copy SET sides = ? WHERE id = ?", GameColumns.bits(sides), copyId);
        // One retired copy is kept for each channel, as the record that the game was shown there. So are the
        // last two that were out of reach: they may still show a board, which their next click takes down.
        database.update("""
                DELETE FROM copy WHERE sides = 0 AND retry_at IS NULL AND id != ?1
                  AND (game_id, channel_id, hidden) IN (SELECT game_id, channel_id, hidden FROM copy WHERE id = ?1)
                  AND id NOT IN (SELECT id FROM copy WHERE lost AND sides = 0
                                   AND game_id = (SELECT game_id FROM copy WHERE id = ?1) ORDER BY id DESC LIMIT 2)
                """, copyId);
    }

    @Override
    public void pinged(long copyId, int number, @Nullable Post ping) {
        Post.Token token = ping == null ? null : ping.token();
        database.update(
                "UPDATE copy SET last_ping = ?, ping_message_id = ?, ping_token = ?, ping_token_expires = ? WHERE id = ?",
                number,
                ping == null ? null : ping.messageId(),
                token == null ? null : token.secret(),
                token == null ? null : token.expires(),
                copyId);
    }

    @Override
    public List<Venue> venuesOf(long gameId) {
        return new Venues(database).of(gameId);
    }

    private static Copy read(Row row) {
        Post post = Columns.post(row);
        return new Copy(
                row.number("id"),
                row.number("game_id"),
                GameColumns.sides(row.integer("sides")),
                post,
                row.integer("version"),
                row.flag("lost"),
                row.integer("last_ping"),
                ping(row, post));
    }

    private static @Nullable Post ping(Row row, Post board) {
        long messageId = row.number("ping_message_id");
        if (messageId == 0) {
            return null;
        }
        String secret = row.textOrNull("ping_token");
        Post.Token token = secret == null ? null : new Post.Token(secret, row.instant("ping_token_expires"), false);
        // A ping without a token went by the channel, even beside a private board.
        return new Post(board.place(), messageId, board.hidden() && token != null, token, board.language());
    }
}
