package orderandchaos.store;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import orderandchaos.engine.Level;
import orderandchaos.play.standings.Ladder;
import orderandchaos.play.standings.LeaderboardKey;
import orderandchaos.play.standings.Merit;
import orderandchaos.play.standings.StandingStore;
import orderandchaos.play.standings.WinLoss;
import orderandchaos.rating.Rating;
import orderandchaos.rules.Line;
import org.jspecify.annotations.Nullable;

/** The lines of the leaderboards. Triggers keep {@code score_count} in step with them. */
public final class StandingTable implements StandingStore {
    /** A board reads as empty from the moment of a reset, although its lines take a while to delete. */
    private static final String ON_BOARD = " WHERE pool = ?1 AND ladder = ?2 AND period = ?3"
            + " AND NOT EXISTS (SELECT 1 FROM backlog WHERE kind = 'CLEAR' AND subject = ?1)";

    private final Database database;
    private final PlayerTable players;

    public StandingTable(Database database, PlayerTable players) {
        this.database = database;
        this.players = players;
    }

    @Override
    public Optional<Merit> find(LeaderboardKey board, long playerId) {
        return database.first(
                "SELECT * FROM standing" + ON_BOARD + " AND player_id = ?4",
                StandingTable::read,
                board.pool(),
                board.ladder(),
                board.period(),
                playerId);
    }

    @Override
    public List<Line> lines(LeaderboardKey board, long offset, int limit) {
        return database.list(
                "SELECT * FROM standing" + ON_BOARD + " ORDER BY score DESC, tiebreak, player_id LIMIT ?4 OFFSET ?5",
                row -> new Line(players.byId(row.number("player_id"), board.pool()), read(row)),
                board.pool(),
                board.ladder(),
                board.period(),
                limit,
                offset);
    }

    @Override
    public int size(LeaderboardKey board) {
        return database.count(
                "SELECT sum(players) AS n FROM score_count" + ON_BOARD, board.pool(), board.ladder(), board.period());
    }

    @Override
    public int place(LeaderboardKey board, Merit merit) {
        return database.count(
                "SELECT 1 + (SELECT coalesce(sum(players), 0) FROM score_count" + ON_BOARD + " AND score > ?4)"
                        + " + (SELECT count(*) FROM standing" + ON_BOARD + " AND score = ?4 AND tiebreak < ?5) AS n",
                board.pool(),
                board.ladder(),
                board.period(),
                merit.score(),
                merit.tiebreak());
    }

    @Override
    public void save(LeaderboardKey board, long playerId, Merit merit) {
        delete(board, playerId);
        Map<String, @Nullable Object> row = columns(board.ladder(), merit);
        row.put("player_id", playerId);
        row.put("pool", board.pool());
        row.put("ladder", board.ladder());
        row.put("period", board.period());
        row.put("score", merit.score());
        row.put("tiebreak", merit.tiebreak());
        database.update(
                "INSERT INTO standing (" + String.join(", ", row.keySet()) + ") VALUES (?"
                        + ", ?".repeat(row.size() - 1) + ")",
                row.values().toArray());
    }

    @Override
    public void delete(LeaderboardKey board, long playerId) {
        database.update(
                "DELETE FROM standing WHERE player_id = ? AND pool = ? AND ladder = ?",
                playerId,
                board.pool(),
                board.ladder());
    }

    @Override
    public void deleteOf(long playerId) {
        database.update("DELETE FROM standing WHERE player_id = ?", playerId);
    }

    @Override
    public void deleteUnratedOf(long playerId) {
        database.update("DELETE FROM standing WHERE player_id = ? AND value IS NULL", playerId);
    }

    @Override
    public void deleteOf(long playerId, long pool) {
        database.update("DELETE FROM standing WHERE player_id = ? AND pool = ?", playerId, pool);
    }

    @Override
    public int deleteSome(long pool, int limit) {
        return database.update("""
                DELETE FROM standing WHERE (player_id, pool, ladder) IN (
                    SELECT player_id, pool, ladder FROM standing WHERE pool = ? LIMIT ?)
                """, pool, limit);
    }

    /** What {@link #read} needs to make the score again. */
    private static Map<String, @Nullable Object> columns(Ladder kind, Merit merit) {
        return switch (kind) {
            case WINS, WINS_OF_MONTH, WINS_OF_WEEK -> {
                WinLoss games = ((Merit.Wins) merit).games();
                yield named("wins losses", games.wins(), games.losses());
            }
            case OVERALL, ORDER, CHAOS, MATCH -> {
                Merit.Rated rated = (Merit.Rated) merit;
                Rating rating = rated.rating();
                yield named(
                        "value deviation volatility one_sided",
                        rating.value(),
                        rating.deviation(),
                        rating.volatility(),
                        rated.oneSided());
            }
            case RUNGS -> {
                Merit.Height height = (Merit.Height) merit;
                yield named("rung attempts", height.rung(), height.attempts());
            }
            case AI -> {
                Merit.Feats feats = (Merit.Feats) merit;
                yield named(
                        "order_level order_moves chaos_level old_perfect",
                        feats.asOrder(),
                        feats.orderMoves(),
                        feats.asChaos(),
                        feats.oldPerfect());
            }
            case WINS_OF_SEASON, MATCH_POINTS, PUZZLES -> throw new IllegalArgumentException(kind + " is in club_line");
        };
    }

    private static Map<String, @Nullable Object> named(String names, @Nullable Object... values) {
        Map<String, @Nullable Object> row = new LinkedHashMap<>();
        for (String name : names.split(" ", -1)) {
            row.put(name, values[row.size()]);
        }
        return row;
    }

    private static Merit read(Row row) {
        return switch (row.constant("ladder", Ladder.class)) {
            case WINS, WINS_OF_MONTH, WINS_OF_WEEK ->
                new Merit.Wins(new WinLoss(row.integer("wins"), row.integer("losses")));
            case OVERALL, ORDER, CHAOS, MATCH ->
                new Merit.Rated(
                        new Rating(row.real("value"), row.real("deviation"), row.real("volatility")),
                        row.flag("one_sided"));
            case RUNGS -> new Merit.Height(row.integer("rung"), row.integer("attempts"));
            case WINS_OF_SEASON, MATCH_POINTS, PUZZLES ->
                throw new IllegalStateException("those lines are in club_line");
            case AI ->
                new Merit.Feats(
                        row.constantOrNull("order_level", Level.class),
                        row.integer("order_moves"),
                        row.constantOrNull("chaos_level", Level.class),
                        row.number("tiebreak"),
                        row.flag("old_perfect"));
        };
    }
}
