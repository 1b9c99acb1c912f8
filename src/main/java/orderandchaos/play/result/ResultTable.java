package orderandchaos.play.result;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.db.Row;
import orderandchaos.engine.Level;
import orderandchaos.play.game.Ending;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameColumns;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.game.RatingPool;
import orderandchaos.play.visibility.PublicGameTable;
import orderandchaos.play.visibility.VisibleChannels;
import orderandchaos.rules.Side;

/** The finished games, and where each server's boards begin. */
public record ResultTable(Database database, GameTable games) {
    /** The games that count. SQLite uses the index {@code game_counted} only while this matches its condition. */
    public static final String COUNTS = "winner IS NOT NULL AND NOT voided AND mode != 'PASS_AND_PLAY'";

    /** Reads results. Stones are counted from the moves' length: three characters and a space for each. */
    private static final String SELECT = """
            SELECT end_order, ended_at, mode, binding, server_id, rated, order_id, chaos_id, level, winner, ending, assisted, pool,
                   for_wins, under_1_0, (length(moves) + 1) / 4 AS stones
            FROM game
            """;

    /** A game that has a winner, even if it has been voided. */
    public Optional<GameResult> find(long gameId) {
        return database.first(SELECT + "WHERE id = ? AND winner IS NOT NULL", ResultTable::read, gameId);
    }

    /** The player's games that ended after that one. */
    public List<GameResult> ofPlayer(long playerId, long endOrder, int limit) {
        String later = " = ?1 AND end_order > ?2 AND " + COUNTS;
        return database.list(
                SELECT + "WHERE order_id" + later + " UNION ALL " + SELECT + "WHERE chaos_id" + later
                        + " ORDER BY end_order LIMIT ?3",
                ResultTable::read,
                playerId,
                endOrder,
                limit);
    }

    /** The people who have a game in that server that ended after that one. */
    public List<Long> playersAfter(long serverId, long endOrder) {
        return database
                .list(
                        "SELECT order_id, chaos_id FROM game WHERE server_id = ? AND end_order > ? AND " + COUNTS,
                        row -> List.of(row.number("order_id"), row.number("chaos_id")),
                        serverId,
                        endOrder)
                .stream()
                .flatMap(List::stream)
                .filter(playerId -> playerId != 0)
                .distinct()
                .toList();
    }

    /** The games that move a pool's Order and Chaos ratings and ended after that one. */
    public List<GameResult> ratedAfter(long serverId, long endOrder, int limit) {
        return database.list(SELECT + """
                INDEXED BY game_in_pool
                WHERE server_id = ? AND end_order > ? AND rated AND pool != 'NONE' AND winner IS NOT NULL AND NOT voided
                  AND pool != 'MATCH'
                ORDER BY end_order LIMIT ?
                """, ResultTable::read, serverId, endOrder, limit);
    }

    public boolean isForgotten(long playerId) {
        return database.count("SELECT count(*) AS n FROM identity WHERE player_id = ?", playerId) == 0;
    }

    /**
     * The other games between this one's players that ended since then and went on a board of wins. A match is one game, and
     * this game's own match and binding ones are none.
     */
    public int countForWinsBeside(long gameId, Instant since) {
        return (int) database.ids("""
                SELECT coalesce(other.first_game, other.id) AS id
                FROM game CROSS JOIN game AS other INDEXED BY game_wins_of_pair
                WHERE game.id = ? AND other.ended_at > ?
                  AND other.order_id IN (game.order_id, game.chaos_id) AND other.chaos_id IN (game.order_id, game.chaos_id)
                  AND other.for_wins AND other.winner IS NOT NULL AND other.mode IN ('CHALLENGE', 'QUICK_MATCH')
                  AND iif(other.mode = 'CHALLENGE', other.server_id != 0, other.rated) AND NOT other.binding
                  AND other.id NOT IN (game.id, coalesce(game.first_game, 0))
                """, gameId, since).stream().distinct().count();
    }

    /** Stores that a game does not count on the boards of wins. */
    public void keepOffWins(long gameId) {
        database.update("UPDATE game SET for_wins = 0 WHERE id = ?", gameId);
    }

    /** A player's wins and losses against another. Quick matches are left out, as they would identify an anonymous opponent. */
    public WinLoss headToHead(long playerId, long opponentId) {
        return headToHead("TRUE", "[]", playerId, opponentId);
    }

    /** The same in the games that were public in these channels. */
    public WinLoss headToHead(long playerId, long opponentId, VisibleChannels visible) {
        return headToHead(PublicGameTable.RESULT_SEEN, PublicGameTable.json(visible.channels()), playerId, opponentId);
    }

    private WinLoss headToHead(String condition, String channels, long playerId, long opponentId) {
        String sql = """
                SELECT sum((order_id = ?2) = (winner = 'ORDER')) AS wins, sum((order_id = ?2) != (winner = 'ORDER')) AS losses
                FROM game INDEXED BY game_head_to_head
                WHERE order_id IN (?2, ?3) AND chaos_id IN (?2, ?3) AND winner IS NOT NULL AND NOT voided
                  AND mode IN ('CHALLENGE', 'INVITE') AND %s
                """.formatted(condition);
        return database.list(
                        sql,
                        row -> new WinLoss(row.integer("wins"), row.integer("losses")),
                        channels,
                        playerId,
                        opponentId)
                .get(0);
    }

    /** A player's games that were public in these channels, other than quick matches. */
    public List<GameResult> seenIn(long playerId, VisibleChannels visible) {
        String seen = " = ?2 AND end_order IS NOT NULL AND " + COUNTS + " AND " + PublicGameTable.RESULT_SEEN;
        return database.list(
                SELECT + "WHERE order_id" + seen + " UNION ALL " + SELECT + "WHERE chaos_id" + seen
                        + " ORDER BY end_order",
                ResultTable::read,
                PublicGameTable.json(visible.channels()),
                playerId);
    }

    /** A player's finished games, whether or not they count, latest first. */
    public List<Game> history(long playerId, long offset, int limit) {
        return database.list("""
                SELECT * FROM game WHERE order_id = ?1 AND end_order IS NOT NULL
                UNION ALL SELECT * FROM game WHERE chaos_id = ?1 AND end_order IS NOT NULL AND order_id IS NOT ?1
                ORDER BY end_order DESC LIMIT ?2 OFFSET ?3
                """, games::read, playerId, limit, offset);
    }

    /** The {@link GameResult#endOrder} after which a server's boards begin. */
    public long freshStart(long serverId) {
        return database.first(
                        "SELECT end_order FROM fresh_start WHERE server_id = ?",
                        row -> row.number("end_order"),
                        serverId)
                .orElse(0L);
    }

    /** From now on a server's boards begin after the game that ended last. */
    public void startAfresh(long serverId) {
        database.update("""
                INSERT OR REPLACE INTO fresh_start
                VALUES (?, (SELECT coalesce(max(end_order), 0) FROM game WHERE end_order IS NOT NULL))
                """, serverId);
    }

    private static GameResult read(Row row) {
        return new GameResult(
                row.number("end_order"),
                row.instant("ended_at"),
                GameColumns.kind(row),
                row.number("server_id"),
                row.flag("rated"),
                row.number("order_id"),
                row.number("chaos_id"),
                row.constantOrNull("level", Level.class),
                row.constant("winner", Side.class),
                row.constant("ending", Ending.class),
                row.integer("stones"),
                row.flag("assisted"),
                row.constant("pool", RatingPool.class),
                row.flag("for_wins"),
                row.flag("under_1_0"));
    }
}
