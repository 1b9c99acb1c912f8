package orderandchaos.play.rating;

import static orderandchaos.play.leaderboard.LeaderboardScore.Rated.GAMES_TO_PLACE;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import orderandchaos.play.leaderboard.LeaderboardKey;
import orderandchaos.play.leaderboard.LeaderboardScore;
import orderandchaos.play.leaderboard.RankingKind;
import orderandchaos.play.leaderboard.StandingTable;
import orderandchaos.play.result.Pools;
import orderandchaos.rating.Rating;
import orderandchaos.rules.Side;

/** Keeps each server's match rating and its board. A match is one result: a win, a draw or a loss. */
public record MatchRatings(MatchTable matches, RatingTable ratings, StandingTable lines, Pools pools) {
    /** The match that this game ended, if it belongs in its server's rating. */
    public Optional<MatchTable.Rated> endedBy(long gameId) {
        return matches.endedBy(gameId).filter(match -> pools.countsForServer(match.serverId(), match.endOrder()));
    }

    /** Rates a match, for the first time or again. A player's line changes only if it is their latest. */
    public void rate(MatchTable.Rated match) {
        for (Side side : Side.values()) {
            Rating own = goingInto(match, side);
            Rating other = goingInto(match, side.opponent());
            Rating after = match.outcome()
                    .winner()
                    .map(winner -> own.afterGame(other, winner == side))
                    .orElseGet(() -> own.afterDraw(other));
            long playerId = match.playerId(side);
            ratings.save(
                    match.serverId(),
                    playerId,
                    new RatingTable.Entry(RankingKind.MATCH, match.endOrder(), match.at(), after));
            if (ratings.latest(match.serverId(), playerId, RankingKind.MATCH, 1)
                            .get(0)
                            .endOrder()
                    == match.endOrder()) {
                publish(match.serverId(), playerId);
            }
        }
    }

    /** Deletes the ratings that a match gave. The later matches of its server then have to be rated again. */
    public void remove(MatchTable.Rated voided) {
        for (Side side : Side.values()) {
            ratings.delete(voided.serverId(), voided.playerId(side), RankingKind.MATCH, voided.endOrder());
            publish(voided.serverId(), voided.playerId(side));
        }
    }

    List<RatingChange> changes(MatchTable.Rated match) {
        return Stream.of(Side.values())
                .flatMap(side -> before(match, side, match.endOrder() + 1)
                        .filter(entry -> entry.endOrder() == match.endOrder())
                        .map(entry -> Ratings.change(side, goingInto(match, side), entry.rating(), false))
                        .stream())
                .toList();
    }

    /** Puts a player's latest rating on the server's board, unless they are to be on none. */
    public void publish(long serverId, long playerId) {
        if (pools.isListed(serverId, playerId)) {
            LeaderboardKey board = LeaderboardKey.of(serverId, RankingKind.MATCH);
            List<RatingTable.Entry> latest = ratings.latest(serverId, playerId, RankingKind.MATCH, GAMES_TO_PLACE);
            if (latest.isEmpty()) {
                lines.delete(board, playerId);
            } else {
                lines.save(
                        board,
                        playerId,
                        new LeaderboardScore.Rated(latest.get(0).rating(), latest.size() < GAMES_TO_PLACE));
            }
        }
    }

    private Optional<RatingTable.Entry> before(MatchTable.Rated match, Side side, long endOrder) {
        return ratings.before(match.serverId(), match.playerId(side), RankingKind.MATCH, endOrder);
    }

    private Rating goingInto(MatchTable.Rated match, Side side) {
        return before(match, side, match.endOrder())
                .map(last -> last.rating().afterIdle(Duration.between(last.at(), match.at())))
                .orElse(Rating.NEW);
    }
}
