package orderandchaos.play.board;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import orderandchaos.db.Database;
import orderandchaos.db.Row;
import orderandchaos.play.game.GameColumns;
import orderandchaos.play.message.MessageColumns;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.message.MessageRef.InteractionToken;
import orderandchaos.play.message.TrackedMessageTable;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;

/** The messages that show games. */
public final class BoardMessageTable extends TrackedMessageTable {

    public BoardMessageTable(Database database) {
        super(database, "copy");
    }

    /** Adds a message that is outdated, to be retried at that time. */
    public void add(long gameId, Set<Side> sides, MessageRef ref, int lastPing, Instant retryAt) {
        database.update(
                "INSERT INTO copy (" + MessageColumns.REF + ", language, game_id, sides, last_ping, retry_at) VALUES ("
                        + MessageColumns.REF_VALUES + ", ?, ?, ?, ?, ?)",
                MessageColumns.values(ref, ref.language(), gameId, GameColumns.bits(sides), lastPing, retryAt));
    }

    public Optional<BoardMessage> find(long boardId) {
        return database.first("SELECT * FROM copy WHERE id = ?", BoardMessageTable::read, boardId);
    }

    public List<BoardMessage> of(long gameId) {
        return database.list("SELECT * FROM copy WHERE game_id = ?", BoardMessageTable::read, gameId);
    }

    public List<BoardMessage> outdatedOf(long gameId) {
        return database.list(
                "SELECT * FROM copy WHERE game_id = ? AND retry_at IS NOT NULL", BoardMessageTable::read, gameId);
    }

    /** The outdated messages, apart from those that wait only for their ping. */
    public List<BoardMessage> behindOf(long gameId) {
        return database.list(
                "SELECT * FROM copy WHERE game_id = ? AND retry_at IS NOT NULL AND shown IS NOT version",
                BoardMessageTable::read,
                gameId);
    }

    /** Notes that the board of this version has landed, though its ping has yet to. */
    public void shown(long boardId, int version) {
        database.update("UPDATE copy SET shown = ? WHERE id = ?", version, boardId);
    }

    /** Outdates the game's messages, except replaced ones that have no ping left to remove. */
    public void outdate(long gameId, Instant retryAt) {
        database.update("""
                UPDATE copy SET version = version + 1, retry_at = ?
                WHERE game_id = ? AND (sides != 0 OR ping_message_id IS NOT NULL)
                """, retryAt, gameId);
    }

    /** Outdates the messages of all live games with a clock. */
    public void outdateTimed(Instant retryAt) {
        database.update("""
                UPDATE copy SET version = version + 1, retry_at = ?
                WHERE sides != 0
                  AND game_id IN (SELECT id FROM game INDEXED BY game_alarm WHERE alarm IS NOT NULL AND pace IS NOT NULL)
                """, retryAt);
    }

    /** Brings every pending retry forward. */
    public void retryAllAt(Instant when) {
        database.update("UPDATE copy SET retry_at = ?1 WHERE retry_at > ?1", when);
    }

    /** A message that is left with no seat takes the place of those that were retired in its channel before. */
    public void serve(long boardId, Set<Side> sides) {
        database.update("UPDATE copy SET sides = ? WHERE id = ?", GameColumns.bits(sides), boardId);
        // One retired message is kept for each channel, as the record that the game was shown there. So are the
        // last two that were out of reach: they may still show a board, which their next click takes down.
        database.update("""
                DELETE FROM copy WHERE sides = 0 AND retry_at IS NULL AND id != ?1
                  AND (game_id, channel_id, hidden) IN (SELECT game_id, channel_id, hidden FROM copy WHERE id = ?1)
                  AND id NOT IN (SELECT id FROM copy WHERE lost AND sides = 0
                                   AND game_id = (SELECT game_id FROM copy WHERE id = ?1) ORDER BY id DESC LIMIT 2)
                """, boardId);
    }

    /** The boards whose pings stand in that message. */
    List<BoardMessage> pingedIn(long messageId) {
        return database.list(
                "SELECT * FROM copy WHERE ping_message_id = ? ORDER BY id", BoardMessageTable::read, messageId);
    }

    List<BoardMessage> outdatedIn(long channelId) {
        return database.list(
                "SELECT * FROM copy INDEXED BY copy_retry WHERE retry_at IS NOT NULL AND channel_id = ?",
                BoardMessageTable::read,
                channelId);
    }

    /** The live games with a clock that have a board in that channel. */
    int countLiveGamesIn(long channelId) {
        return database.count("""
                SELECT count(DISTINCT game_id) AS n FROM game INDEXED BY game_alarm CROSS JOIN copy ON game_id = game.id
                WHERE alarm IS NOT NULL AND pace IS NOT NULL AND sides != 0 AND channel_id = ?
                """, channelId);
    }

    /** Notes that the ping of this number is being posted, in a batch. */
    void pinging(long boardId, int number, long batch) {
        database.update("UPDATE copy SET last_ping = ?, ping_batch = ? WHERE id = ?", number, batch, boardId);
    }

    void pinged(long boardId, @Nullable MessageRef ping) {
        InteractionToken token = ping == null ? null : ping.token();
        database.update(
                "UPDATE copy SET ping_batch = NULL, ping_message_id = ?, ping_token = ?, ping_token_expires = ? WHERE id = ?",
                ping == null ? null : ping.messageId(),
                token == null ? null : token.secret(),
                token == null ? null : token.expires(),
                boardId);
    }

    private static BoardMessage read(Row row) {
        MessageRef ref = MessageColumns.ref(row);
        return new BoardMessage(
                row.number("id"),
                row.number("game_id"),
                GameColumns.sides(row.integer("sides")),
                ref,
                row.integer("version"),
                row.flag("lost"),
                row.integer("last_ping"),
                row.number("ping_batch"),
                ping(row, ref));
    }

    private static @Nullable MessageRef ping(Row row, MessageRef board) {
        long messageId = row.number("ping_message_id");
        if (messageId == 0) {
            return null;
        }
        String secret = row.textOrNull("ping_token");
        InteractionToken token =
                secret == null ? null : new InteractionToken(secret, row.instant("ping_token_expires"), false);
        // A ping without a token went by the channel, even beside a private board.
        return new MessageRef(board.place(), messageId, board.hidden() && token != null, token, board.language());
    }
}
