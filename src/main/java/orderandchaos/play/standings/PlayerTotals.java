package orderandchaos.play.standings;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.leaderboard.LeaderboardKey;
import orderandchaos.play.leaderboard.LeaderboardScore;
import orderandchaos.play.leaderboard.Period;
import orderandchaos.play.leaderboard.RankingKind;
import orderandchaos.play.leaderboard.StandingTable;
import orderandchaos.play.result.GameResult;
import orderandchaos.play.result.Pools;

/** Keeps what depends on one player's own results alone: their tallies, their wins and their best wins against the AI. */
public record PlayerTotals(TallyTable tallies, StandingTable lines, Pools pools) {
    /** Adds results, in the order of their ends, to what the player has.  */
    void add(long playerId, List<GameResult> results) {
        Map<Opposition, Tally> stored = tallies.of(playerId);
        Map<Opposition, Tally> changed = new EnumMap<>(Opposition.class);
        Map<LeaderboardKey, LeaderboardScore> scores = new HashMap<>();
        for (GameResult result : results) {

            Opposition opposition = Opposition.in(result);
            Tally tally = changed.getOrDefault(opposition, stored.getOrDefault(opposition, Tally.NONE));
            changed.put(opposition, tally.after(result, playerId));
            for (LeaderboardKey board : boardsFor(result, playerId)) {
                Optional<LeaderboardScore> before =
                        Optional.ofNullable(scores.get(board)).or(() -> lines.find(board, playerId));
                // A new period replaces the one before it.
                scores.keySet().removeIf(other -> other.pool() == board.pool() && other.kind() == board.kind());
                scores.put(board, after(board.kind(), before, result, playerId));
            }
        }
        changed.forEach((opposition, tally) -> tallies.save(playerId, opposition, tally));
        Set<Long> unlistedIn = scores.keySet().stream()
                .map(LeaderboardKey::pool)
                .distinct()
                .filter(pool -> pools.isUnlisted(pool, playerId))
                .collect(Collectors.toSet());
        scores.keySet().removeIf(board -> unlistedIn.contains(board.pool()));
        scores.forEach((board, score) -> lines.save(board, playerId, score));
    }

    /** Deletes a player's tallies and unrated lines. Those include the ladder's, which the caller must publish again. */
    void clear(long playerId) {
        tallies.deleteOf(playerId);
        lines.deleteUnratedOf(playerId);
    }

    private List<LeaderboardKey> boardsFor(GameResult result, long playerId) {
        if (result.kind().isBetweenPeople()) {
            return pools.ofWins(result).stream()
                    .flatMap(pool -> Period.BY_CALENDAR.stream().map(period -> period.board(pool, result.at())))
                    .toList();
        }
        // The ladder has a leaderboard of its own.
        if (result.kind() == GameKind.LADDER || !result.wonBy(playerId) || result.assisted()) {
            return List.of();
        }
        return Stream.concat(Stream.of(Pools.GLOBAL), pools.serverOf(result).stream())
                .map(pool -> LeaderboardKey.of(pool, RankingKind.AI))
                .toList();
    }

    private static LeaderboardScore after(
            RankingKind kind, Optional<LeaderboardScore> before, GameResult result, long playerId) {
        return switch (kind) {
            case WINS, WINS_OF_MONTH, WINS_OF_WEEK ->
                new LeaderboardScore.Wins(((LeaderboardScore.Wins) before.orElse(LeaderboardScore.Wins.NONE))
                        .games()
                        .after(result.wonBy(playerId)));
            case AI -> ((LeaderboardScore.BestAiWins) before.orElse(LeaderboardScore.BestAiWins.NONE)).after(result);
            case WINS_OF_SEASON, MATCH_POINTS, OVERALL, ORDER, CHAOS, MATCH, RUNGS, PUZZLES ->
                throw new IllegalArgumentException(kind + " is kept elsewhere");
        };
    }
}
