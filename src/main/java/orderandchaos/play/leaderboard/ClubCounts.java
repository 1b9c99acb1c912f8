package orderandchaos.play.leaderboard;

import java.util.Optional;
import orderandchaos.play.game.Game;
import orderandchaos.play.result.ResultTable;
import orderandchaos.rules.Side;

/**
 * Counts results for the tables of seasons and for the puzzle leaderboards, inside the caller's write. Their lines are
 * counters, so a result or a void is one step, whatever came after it.
 */
public record ClubCounts(ClubLineTable lines, ResultTable results) {
    /** Adds a server's game, and any match that it has ended, to the season that starts after {@code seasonStart}. */
    public void add(Game game, long seasonStart) {
        count(game, seasonStart, 1);
    }

    /** Takes a voided game out again. */
    public void subtract(Game game, long seasonStart) {
        count(game, seasonStart, -1);
    }

    /** Adds a daily puzzle that was solved at the first try. */
    public void addPuzzle(long pool, long playerId) {
        lines.add(LeaderboardKey.of(pool, RankingKind.PUZZLES), playerId, 1, 0, 0);
    }

    private void count(Game game, long seasonStart, int times) {
        long serverId = game.setup().serverId();
        results.find(game.id())
                .filter(result -> result.kind().isBetweenPeople() && result.forWins())
                .ifPresent(result -> count(
                        new LeaderboardKey(serverId, RankingKind.WINS_OF_SEASON, seasonStart),
                        game,
                        Optional.of(result.winner()),
                        times));
        game.matchOutcome()
                .filter(any -> game.setup().rated())
                .ifPresent(outcome -> count(
                        new LeaderboardKey(serverId, RankingKind.MATCH_POINTS, seasonStart),
                        game,
                        outcome.winner(),
                        times));
    }

    /** There is no {@code winner} in a draw. */
    private void count(LeaderboardKey table, Game game, Optional<Side> winner, int times) {
        for (Side side : Side.values()) {
            long playerId = game.lineup().player(side).orElseThrow().id();
            if (!results.isForgotten(playerId)) {
                int won = winner.equals(Optional.of(side)) ? times : 0;
                int drawn = winner.isEmpty() ? times : 0;
                lines.add(table, playerId, won, drawn, times - won - drawn);
            }
        }
    }
}
