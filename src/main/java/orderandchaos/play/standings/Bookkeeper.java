package orderandchaos.play.standings;

import java.util.List;
import orderandchaos.play.game.EndingListener;
import orderandchaos.play.game.Game;

/**
 * Keeps tallies, ratings and leaderboards in step with the games, inside the write that ends or voids one. Work that
 * is too long for that write is left to {@link Repairs}.
 */
public record Bookkeeper(
        Pools pools,
        MostWins mostWins,
        Credits credits,
        Heights heights,
        Ratings ratings,
        MatchRatings matchRatings,
        Repairs repairs)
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
        heights.follow(game);
    }

    /** Takes a game that {@link Game#counts}. */
    public void count(Game game) {
        GameResult result = pools.results().find(game.id()).orElseThrow();
        result.playerIds().stream()
                .filter(playerId ->
                        pools.backlog().find(Backlog.Kind.RECOUNT, playerId).isEmpty())
                .forEach(playerId -> credits.add(playerId, List.of(result)));
        ratings.add(result);
    }

    @Override
    public void voided(Game game) {
        heights.follow(game);
        pools.results().find(game.id()).ifPresent(result -> {
            result.playerIds().forEach(repairs::recount);
            pools.ofRatings(result).ifPresent(pool -> {
                ratings.remove(pool, result);
                repairs.rerate(Backlog.Kind.RERATE, pool, result.endOrder());
            });
        });
        matchRatings.endedBy(game.id()).ifPresent(match -> {
            matchRatings.remove(match);
            repairs.rerate(Backlog.Kind.RERATE_MATCHES, match.serverId(), match.endOrder());
        });
    }

    /** Empties a server's boards and ratings. Its games stay, and so do the players' own tallies. */
    public void startAfresh(long serverId) {
        pools.results().startAfresh(serverId);
        repairs.clear(serverId);
    }

    /** Takes a player off every leaderboard. Their ratings stay, since their opponents' ratings rest on them. */
    public void forget(long playerId) {
        pools.unlisted().removeOf(playerId);
        repairs.forget(playerId);
    }
}
