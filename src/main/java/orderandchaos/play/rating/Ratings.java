package orderandchaos.play.rating;

import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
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

/** Keeps the ratings, and the boards that rank by them. A game sets an Order rating against a Chaos rating. */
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
            table.delete(pool, voided.playerId(side), side, voided.endOrder());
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
        return table.before(pool, result.playerId(side), side, result.endOrder() + 1)
                .filter(entry -> entry.endOrder() == result.endOrder())
                .map(entry -> change(side, goingInto(pool, result, side), entry.rating()));
    }

    static RatingChange change(Side side, Rating before, Rating after) {
        return new RatingChange(
                side, (int) Math.round(before.value()), (int) Math.round(after.value()), after.provisional());
    }

    private Optional<RatingTable.Entry> latest(long pool, long playerId, Side side) {
        return table.before(pool, playerId, side, Long.MAX_VALUE);
    }

    private void rate(long pool, GameResult result) {
        Rating order = goingInto(pool, result, Side.ORDER);
        Rating chaos = goingInto(pool, result, Side.CHAOS);
        save(pool, result, Side.ORDER, order.afterGame(chaos, result.winner() == Side.ORDER));
        save(pool, result, Side.CHAOS, chaos.afterGame(order, result.winner() == Side.CHAOS));
    }

    private Rating goingInto(long pool, GameResult result, Side side) {
        return table.before(pool, result.playerId(side), side, result.endOrder())
                .map(last -> last.rating().afterIdle(Duration.between(last.at(), result.at())))
                .orElse(Rating.NEW);
    }

    private void save(long pool, GameResult result, Side side, Rating rating) {
        table.save(pool, result.playerId(side), new RatingTable.Entry(side, result.endOrder(), result.at(), rating));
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
        Map<Side, Rating> held = new EnumMap<>(Side.class);
        for (Side side : Side.values()) {
            LeaderboardKey board = LeaderboardKey.of(pool, RankingKind.of(side));
            latest(pool, playerId, side)
                    .ifPresentOrElse(
                            entry -> {
                                held.put(side, entry.rating());
                                lines.save(board, playerId, new LeaderboardScore.Rated(entry.rating(), false));
                            },
                            () -> lines.delete(board, playerId));
        }
        LeaderboardKey board = LeaderboardKey.of(pool, RankingKind.OVERALL);
        if (held.isEmpty()) {
            lines.delete(board, playerId);
        } else {
            Rating overall = Rating.overall(
                    held.getOrDefault(Side.ORDER, Rating.NEW), held.getOrDefault(Side.CHAOS, Rating.NEW));
            lines.save(board, playerId, new LeaderboardScore.Rated(overall, held.size() == 1));
        }
    }
}
