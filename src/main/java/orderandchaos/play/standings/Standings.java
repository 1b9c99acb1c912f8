package orderandchaos.play.standings;

import java.util.List;
import orderandchaos.play.game.EndingListener;
import orderandchaos.play.game.Game;
import orderandchaos.play.rating.MatchRatings;
import orderandchaos.play.rating.Ratings;
import orderandchaos.play.result.BacklogTable;
import orderandchaos.play.result.GameResult;
import orderandchaos.play.result.MostWins;
import orderandchaos.play.result.Pools;

/**
 * Keeps tallies, ratings and leaderboards in step with the games, inside the write that ends or voids one. Work that
 * is too long for that write is left to {@link BacklogJobs}.
 */
public record Standings(
        Pools pools,
        MostWins mostWins,
        PlayerTotals totals,
        LadderLeaderboard ladder,
        Ratings ratings,
        MatchRatings matchRatings,
        BacklogJobs jobs)
        implements EndingListener {

    @Override
    public void ended(Game game) {
        if (game.counts()) {
            mostWins.judge(game);
            count(game);
        }
        if (game.matchOutcome().isPresent()) {
            matchRatings.endedBy(game.id()).ifPresent(matchRatings::rate);
        }
        ladder.follow(game);
    }

    /** Takes a game that {@link Game#counts}. */
    public void count(Game game) {
        GameResult result = pools.results().find(game.id()).orElseThrow();
        result.playerIds().stream()
                .filter(playerId -> pools.backlog()
                        .find(BacklogTable.Kind.RECOUNT, playerId)
                        .isEmpty())
                .forEach(playerId -> totals.add(playerId, List.of(result)));
        ratings.add(result);
    }

    @Override
    public void voided(Game game) {
        ladder.follow(game);
        pools.results().find(game.id()).ifPresent(result -> {
            result.playerIds().forEach(jobs::recount);
            pools.ofRatings(result).ifPresent(pool -> {
                ratings.remove(pool, result);
                jobs.rerate(BacklogTable.Kind.RERATE, pool, result.endOrder());
            });
        });
        matchRatings.endedBy(game.id()).ifPresent(match -> {
            matchRatings.remove(match);
            jobs.rerate(BacklogTable.Kind.RERATE_MATCHES, match.serverId(), match.endOrder());
        });
    }

    /** Empties a server's boards and ratings. Its games stay, and so do the players' own tallies. */
    public void startAfresh(long serverId) {
        pools.results().startAfresh(serverId);
        jobs.clear(serverId);
    }

    /** Takes a player off every leaderboard. Their ratings stay, since their opponents' ratings rest on them. */
    public void forget(long playerId) {
        pools.unlisted().removeOf(playerId);
        jobs.forget(playerId);
    }
}
