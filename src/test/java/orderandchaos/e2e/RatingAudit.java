package orderandchaos.e2e;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import orderandchaos.rating.Rating;

/** The part of the {@link Audit} that works out each rating afresh, from the two that went into its game or match. */
record RatingAudit(Sql sql, long firstGame) {
    private record Entry(long playerId, boolean drawn, boolean won, Rating before, Rating after) {}

    /** Each rating, in the pool and on the side where its game belongs, with the one before it. */
    private static final String ENTRIES = """
            SELECT game.id, now.player_id, match_outcome IS 'DRAW',
                   iif(now.player_id = order_id, 'ORDER', 'CHAOS') = coalesce(substr(match_outcome, 1, 5), winner),
                   ended_at - last.at, last.value, last.deviation, last.volatility, now.value, now.deviation, now.volatility
            FROM game
            LEFT JOIN rating now ON now.pool = iif(mode = 'QUICK_MATCH', 0, server_id) AND now.end_order = game.end_order
                AND now.player_id IN (order_id, chaos_id)
                AND now.side = iif(match_game, 'MATCH', iif(now.player_id = order_id, 'ORDER', 'CHAOS'))
            LEFT JOIN rating last ON (last.pool, last.player_id, last.side) = (now.pool, now.player_id, now.side)
                AND last.end_order = (SELECT max(end_order) FROM rating
                    WHERE (pool, player_id, side) = (now.pool, now.player_id, now.side) AND end_order < now.end_order)
            WHERE game.id >= %d AND rated AND NOT voided AND iif(match_game, match_outcome, winner) IS NOT NULL
            """;

    List<String> findings() {
        return sql.rows(ENTRIES.formatted(firstGame), row -> Map.entry(row.getLong(1), entry(row))).stream()
                .collect(groupingBy(Map.Entry::getKey, mapping(Map.Entry::getValue, toList())))
                .entrySet()
                .stream()
                .filter(game -> !isRight(game.getValue()))
                .map(game -> "Wrong rating: game " + game.getKey() + " gave " + game.getValue())
                .toList();
    }

    private static boolean isRight(List<Entry> pair) {
        return pair.size() == 2 && follows(pair.get(0), pair.get(1)) && follows(pair.get(1), pair.get(0));
    }

    private static boolean follows(Entry own, Entry other) {
        return own.after()
                .equals(
                        own.drawn()
                                ? own.before().afterDraw(other.before())
                                : own.before().afterGame(other.before(), own.won()));
    }

    private static Entry entry(ResultSet row) throws SQLException {
        Rating before = rating(row, 6).afterIdle(Duration.ofMillis(row.getLong(5)));
        return new Entry(row.getLong(2), row.getBoolean(3), row.getBoolean(4), before, rating(row, 9));
    }

    private static Rating rating(ResultSet row, int column) throws SQLException {
        return row.getObject(column) == null
                ? Rating.NEW
                : new Rating(row.getDouble(column), row.getDouble(column + 1), row.getDouble(column + 2));
    }
}
