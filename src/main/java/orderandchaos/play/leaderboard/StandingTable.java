package orderandchaos.play.leaderboard;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.db.Row;
import orderandchaos.engine.Level;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.play.result.WinLoss;
import orderandchaos.rating.Rating;
import org.jspecify.annotations.Nullable;

/** The lines of the leaderboards. Triggers keep {@code score_count} in step with them. */
public record StandingTable(Database database, PlayerTable players) implements Rankings {
    /** A board reads as empty from the moment of a reset, although its lines take a while to delete. */
    private static final String ON_BOARD = " WHERE pool = ?1 AND ladder = ?2 AND period = ?3"
            + " AND NOT EXISTS (SELECT 1 FROM backlog WHERE kind = 'CLEAR' AND subject = ?1)";

    @Override
    public Optional<LeaderboardScore> find(LeaderboardKey board, long playerId) {
        return database.first(
                "SELECT * FROM standing" + ON_BOARD + " AND player_id = ?4",
                StandingTable::read,
                board.pool(),
                board.kind(),
                board.period(),
                playerId);
    }

    @Override
    public List<RankedPlayer> lines(LeaderboardKey board, long offset, int limit) {
        return database.list(
                "SELECT * FROM standing" + ON_BOARD + " ORDER BY score DESC, tiebreak, player_id LIMIT ?4 OFFSET ?5",
                row -> new RankedPlayer(players.byId(row.number("player_id"), board.pool()), read(row)),
                board.pool(),
                board.kind(),
                board.period(),
                limit,
                offset);
    }

    @Override
    public int size(LeaderboardKey board) {
        return database.count(
                "SELECT sum(players) AS n FROM score_count" + ON_BOARD, board.pool(), board.kind(), board.period());
    }

    @Override
    public int place(LeaderboardKey board, LeaderboardScore score) {
        return database.count(
                "SELECT 1 + (SELECT coalesce(sum(players), 0) FROM score_count" + ON_BOARD + " AND score > ?4)"
                        + " + (SELECT count(*) FROM standing" + ON_BOARD + " AND score = ?4 AND tiebreak < ?5) AS n",
                board.pool(),
                board.kind(),
                board.period(),
                score.sortKey(),
                score.tiebreak());
    }

    public void save(LeaderboardKey board, long playerId, LeaderboardScore score) {
        delete(board, playerId);
        Map<String, @Nullable Object> row = columns(board.kind(), score);
        row.put("player_id", playerId);
        row.put("pool", board.pool());
        row.put("ladder", board.kind());
        row.put("period", board.period());
        row.put("score", score.sortKey());
        row.put("tiebreak", score.tiebreak());
        database.update(
                "INSERT INTO standing (" + String.join(", ", row.keySet()) + ") VALUES (?"
                        + ", ?".repeat(row.size() - 1) + ")",
                row.values().toArray());
    }

    public void delete(LeaderboardKey board, long playerId) {
        database.update(
                "DELETE FROM standing WHERE player_id = ? AND pool = ? AND ladder = ?",
                playerId,
                board.pool(),
                board.kind());
    }

    public void deleteOf(long playerId) {
        database.update("DELETE FROM standing WHERE player_id = ?", playerId);
    }

    /** Deletes the player's lines on the boards of wins, of the AI and of the ladder. */
    public void deleteUnratedOf(long playerId) {
        database.update("DELETE FROM standing WHERE player_id = ? AND value IS NULL", playerId);
    }

    /** Deletes the player's lines in one pool. */
    public void deleteOf(long playerId, long pool) {
        database.update("DELETE FROM standing WHERE player_id = ? AND pool = ?", playerId, pool);
    }

    /** Deletes up to so many of a pool's lines, and returns how many that were. */
    public int deleteSome(long pool, int limit) {
        return database.update("""
                DELETE FROM standing WHERE (player_id, pool, ladder) IN (
                    SELECT player_id, pool, ladder FROM standing WHERE pool = ? LIMIT ?)
                """, pool, limit);
    }

    /** What {@link #read} needs to make the score again. */
    private static Map<String, @Nullable Object> columns(RankingKind kind, LeaderboardScore score) {
        return switch (kind) {
            case WINS, WINS_OF_MONTH, WINS_OF_WEEK -> {
                WinLoss games = ((LeaderboardScore.Wins) score).games();
                yield named("wins losses", games.wins(), games.losses());
            }
            case OVERALL, ORDER, CHAOS, MATCH -> {
                LeaderboardScore.Rated rated = (LeaderboardScore.Rated) score;
                Rating rating = rated.rating();
                yield named(
                        "value deviation volatility placing",
                        rating.value(),
                        rating.deviation(),
                        rating.volatility(),
                        rated.placing());
            }
            case RUNGS -> {
                LeaderboardScore.HighestRung highest = (LeaderboardScore.HighestRung) score;
                yield named("rung attempts", highest.rung(), highest.attempts());
            }
            case AI -> {
                LeaderboardScore.BestAiWins aiWins = (LeaderboardScore.BestAiWins) score;
                yield named(
                        "order_level order_moves chaos_level old_perfect",
                        aiWins.asOrder(),
                        aiWins.orderMoves(),
                        aiWins.asChaos(),
                        aiWins.oldPerfect());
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

    private static LeaderboardScore read(Row row) {
        return switch (row.constant("ladder", RankingKind.class)) {
            case WINS, WINS_OF_MONTH, WINS_OF_WEEK ->
                new LeaderboardScore.Wins(new WinLoss(row.integer("wins"), row.integer("losses")));
            case OVERALL, ORDER, CHAOS, MATCH ->
                new LeaderboardScore.Rated(
                        new Rating(row.real("value"), row.real("deviation"), row.real("volatility")),
                        row.flag("placing"));
            case RUNGS -> new LeaderboardScore.HighestRung(row.integer("rung"), row.integer("attempts"));
            case WINS_OF_SEASON, MATCH_POINTS, PUZZLES ->
                throw new IllegalStateException("those lines are in club_line");
            case AI ->
                new LeaderboardScore.BestAiWins(
                        row.constantOrNull("order_level", Level.class),
                        row.integer("order_moves"),
                        row.constantOrNull("chaos_level", Level.class),
                        row.number("tiebreak"),
                        row.flag("old_perfect"));
        };
    }
}
