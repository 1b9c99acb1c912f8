package orderandchaos.play.rating;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.db.Row;
import orderandchaos.play.result.MatchRecord;
import orderandchaos.play.visibility.PublicGameTable;
import orderandchaos.play.visibility.VisibleChannels;
import orderandchaos.rules.MatchOutcome;
import orderandchaos.rules.Side;

/** The results of matches, each in the row of its game 2. */
public record MatchTable(Database database) {
    /** A rated match, with the end, the sides and the place in the order of endings of its game 2. */
    public record Rated(long endOrder, Instant at, long serverId, long orderId, long chaosId, MatchOutcome outcome) {
        public long playerId(Side side) {
            return side == Side.ORDER ? orderId : chaosId;
        }
    }

    /** The matches that count. SQLite uses the indexes on them only while this matches their condition. */
    public static final String COUNTS = "match_outcome IS NOT NULL AND NOT voided";

    private static final String SELECT =
            "SELECT end_order, ended_at, server_id, order_id, chaos_id, match_outcome FROM game ";

    /** Two rows: the matches of player ?2 with Order in game 2, and those with Chaos. ?1 is for {@link PublicGameTable}. */
    private static final String RECORD = """
            SELECT sum(match_outcome = 'ORDER_WINS') AS wins, sum(match_outcome = 'DRAW') AS draws,
                   sum(match_outcome = 'CHAOS_WINS') AS losses
            FROM game INDEXED BY game_match_of_order WHERE order_id = ?2 AND %1$s AND %2$s
            UNION ALL
            SELECT sum(match_outcome = 'CHAOS_WINS'), sum(match_outcome = 'DRAW'), sum(match_outcome = 'ORDER_WINS')
            FROM game INDEXED BY game_match_of_chaos WHERE chaos_id = ?2 AND %1$s AND %2$s
            """;

    private static final String AGAINST_PEOPLE = RECORD.formatted(COUNTS, "mode != 'AI'");
    private static final String HEAD_TO_HEAD =
            RECORD.formatted(COUNTS, "?3 IN (order_id, chaos_id) AND mode != 'QUICK_MATCH'");

    /** The rated match that this game ended, even if it has been voided. */
    public Optional<Rated> endedBy(long gameId) {
        return database.first(
                SELECT + "WHERE id = ? AND rated AND match_outcome IS NOT NULL", MatchTable::rated, gameId);
    }

    /** A server's rated matches that ended after that game, in the order of their ends. */
    public List<Rated> ratedAfter(long serverId, long endOrder, int limit) {
        return database.list(
                SELECT + "INDEXED BY game_match_in_server WHERE server_id = ? AND end_order > ? AND rated AND " + COUNTS
                        + " ORDER BY end_order LIMIT ?",
                MatchTable::rated,
                serverId,
                endOrder,
                limit);
    }

    public MatchRecord of(long playerId) {
        return totals(AGAINST_PEOPLE, "[]", playerId);
    }

    /** Leaves out matches that followed a quick match, as they would identify an anonymous opponent. */
    public MatchRecord headToHead(long playerId, long opponentId) {
        return totals(HEAD_TO_HEAD, "[]", playerId, opponentId);
    }

    /** The same in the matches that were public in these channels. */
    public MatchRecord headToHead(long playerId, long opponentId, VisibleChannels visible) {
        String sql = RECORD.formatted(COUNTS, "?3 IN (order_id, chaos_id) AND " + PublicGameTable.RESULT_SEEN);
        return totals(sql, PublicGameTable.json(visible.channels()), playerId, opponentId);
    }

    /** A player's matches against people that were public in these channels, other than those after a quick match. */
    public MatchRecord seenIn(long playerId, VisibleChannels visible) {
        String sql = RECORD.formatted(COUNTS, "mode != 'AI' AND " + PublicGameTable.RESULT_SEEN);
        return totals(sql, PublicGameTable.json(visible.channels()), playerId);
    }

    private static Rated rated(Row row) {
        return new Rated(
                row.number("end_order"),
                row.instant("ended_at"),
                row.number("server_id"),
                row.number("order_id"),
                row.number("chaos_id"),
                row.constant("match_outcome", MatchOutcome.class));
    }

    private MatchRecord totals(String sql, Object... values) {
        List<MatchRecord> sides = database.list(
                sql, row -> new MatchRecord(row.integer("wins"), row.integer("draws"), row.integer("losses")), values);
        return sides.get(0).plus(sides.get(1));
    }
}
