package orderandchaos.play.rating;

import static orderandchaos.play.leaderboard.LeaderboardScore.Rated.GAMES_TO_PLACE;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import orderandchaos.play.leaderboard.LeaderboardKey;
import orderandchaos.play.leaderboard.LeaderboardScore;
import orderandchaos.play.leaderboard.RankingKind;
import orderandchaos.play.leaderboard.StandingTable;
import orderandchaos.play.result.GameResult;
import orderandchaos.play.result.Pools;
import orderandchaos.rating.Rating;
import orderandchaos.rules.Side;

/**
 * Keeps the ratings, and the boards that rank by them. A game sets an Order rating against a Chaos rating. What is shown as
 * a player's rating is the mean of the sides that they have played.
 */
public record Ratings(RatingTable table, StandingTable lines, Pools pools) {
    public void add(GameResult result) {
        pools.ofRatings(result).ifPresent(pool -> {
            rate(pool, result);
            result.playerIds().forEach(playerId -> publish(pool, playerId));
        });
    }

    /** Deletes the ratings that a game gave. The later games of its pool then have to be rated again. */
    public void remove(long pool, GameResult voided) {
        for (Side side : Side.values()) {
            table.delete(pool, voided.playerId(side), RankingKind.of(side), voided.endOrder());
            publish(pool, voided.playerId(side));
        }
    }

    /** Rates a game again. A player's lines change if it is their latest on that side; returns how many players' did. */
    public int replay(long pool, GameResult result) {
        rate(pool, result);
        List<Long> upToDate = Stream.of(Side.values())
                .filter(side ->
                        latest(pool, result.playerId(side), side).orElseThrow().endOrder() == result.endOrder())
                .map(result::playerId)
                .toList();
        upToDate.forEach(playerId -> publish(pool, playerId));
        return upToDate.size();
    }

    List<RatingChange> changes(GameResult result) {
        return pools.ofRatings(result).stream()
                .flatMap(pool -> Stream.of(Side.values()).flatMap(side -> change(pool, result, side).stream()))
                .toList();
    }

    private Optional<RatingChange> change(long pool, GameResult result, Side side) {
        long playerId = result.playerId(side);
        List<Rating> before = sidesBefore(pool, playerId, result.endOrder());
        List<Rating> after = sidesBefore(pool, playerId, result.endOrder() + 1);
        // They are equal while the game waits in the backlog to be rated.
        return after.equals(before)
                ? Optional.empty()
                : Optional.of(change(side, mean(before), mean(after), before.size() == 1 && after.size() == 2));
    }

    static RatingChange change(Side side, Rating before, Rating after, boolean addsSide) {
        return new RatingChange(side, (int) Math.round(before.value()), (int) Math.round(after.value()), addsSide);
    }

    private List<Rating> sidesBefore(long pool, long playerId, long endOrder) {
        return Stream.of(Side.values())
                .flatMap(side -> table.before(pool, playerId, RankingKind.of(side), endOrder).stream())
                .map(RatingTable.Entry::rating)
                .toList();
    }

    private static Rating mean(List<Rating> sides) {
        return sides.stream().reduce(Rating::overall).orElse(Rating.NEW);
    }

    private Optional<RatingTable.Entry> latest(long pool, long playerId, Side side) {
        return table.before(pool, playerId, RankingKind.of(side), Long.MAX_VALUE);
    }

    private void rate(long pool, GameResult result) {
        Rating order = goingInto(pool, result, Side.ORDER);
        Rating chaos = goingInto(pool, result, Side.CHAOS);
        save(pool, result, Side.ORDER, order.afterGame(chaos, result.winner() == Side.ORDER));
        save(pool, result, Side.CHAOS, chaos.afterGame(order, result.winner() == Side.CHAOS));
    }

    private Rating goingInto(long pool, GameResult result, Side side) {
        return table.before(pool, result.playerId(side), RankingKind.of(side), result.endOrder())
                .map(last -> last.rating().afterIdle(Duration.between(last.at(), result.at())))
                .orElse(Rating.NEW);
    }

    private void save(long pool, GameResult result, Side side, Rating rating) {
        table.save(
                pool,
                result.playerId(side),
                new RatingTable.Entry(RankingKind.of(side), result.endOrder(), result.at(), rating));
    }

    /** Deletes up to so many of a pool's ratings, those of matches too, and returns how many that were. */
    public int deleteSome(long pool, int limit) {
        return table.deleteSome(pool, limit);
    }

    /** Puts a player's latest ratings on the pool's boards, unless they are to be on none. */
    public void publish(long pool, long playerId) {
        if (!pools.isListed(pool, playerId)) {
            return;
        }
        List<Rating> sides = new ArrayList<>();
        int games = 0;
        for (Side side : Side.values()) {
            LeaderboardKey board = LeaderboardKey.of(pool, RankingKind.of(side));
            List<RatingTable.Entry> latest = table.latest(pool, playerId, RankingKind.of(side), GAMES_TO_PLACE);
            if (latest.isEmpty()) {
                lines.delete(board, playerId);
            } else {
                Rating rating = latest.get(0).rating();
                lines.save(board, playerId, new LeaderboardScore.Rated(rating, latest.size() < GAMES_TO_PLACE));
                sides.add(rating);
                games += latest.size();
            }
        }
        LeaderboardKey board = LeaderboardKey.of(pool, RankingKind.OVERALL);
        if (sides.isEmpty()) {
            lines.delete(board, playerId);
        } else {
            // Order is the stronger side, so a player who avoids Chaos would rank too high.
            boolean placing = games < GAMES_TO_PLACE || sides.size() == 1;
            lines.save(board, playerId, new LeaderboardScore.Rated(mean(sides), placing));
        }
    }
}
