package orderandchaos.play.standings;

import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import orderandchaos.play.game.RatingChange;
import orderandchaos.rating.Rating;
import orderandchaos.rules.Side;

/** Keeps the ratings, and the boards that rank by them. A game sets an Order rating against a Chaos rating. */
record Ratings(Books books) {
    /** Games read at a time in a replay, which bounds its memory. */
    private static final int BATCH = 1000;

    /** One of a player's two ratings. */
    private record Holder(long playerId, Side side) {
        static List<Holder> in(GameResult result) {
            return List.of(new Holder(result.orderId(), Side.ORDER), new Holder(result.chaosId(), Side.CHAOS));
        }
    }

    void add(GameResult result) {
        poolOf(result).ifPresent(pool -> {
            rate(pool, result);
            publish(pool, Holder.in(result));
        });
    }

    /** Takes a game out, and rates again those later games in which a rating that it had touched took part. */
    void remove(GameResult voided) {
        poolOf(voided).ifPresent(pool -> {
            Set<Holder> touched = new HashSet<>(Holder.in(voided));
            touched.forEach(
                    holder -> books.ratings().delete(pool, holder.playerId(), holder.side(), voided.endOrder()));
            replay(pool, voided.endOrder(), touched, result -> !Collections.disjoint(touched, Holder.in(result)));
        });
    }

    /** Rates all the games of a pool that has no ratings. */
    void rebuild(long pool) {
        replay(pool, books.results().freshStart(pool), new HashSet<>(), result -> true);
    }

    List<RatingChange> changes(GameResult result) {
        return poolOf(result).stream()
                .flatMap(pool -> Stream.of(Side.values()).flatMap(side -> change(pool, result, side).stream()))
                .toList();
    }

    private Optional<RatingChange> change(long pool, GameResult result, Side side) {
        return books.ratings()
                .before(pool, result.playerId(side), side, result.endOrder() + 1)
                .filter(entry -> entry.endOrder() == result.endOrder())
                .map(entry -> new RatingChange(
                        side,
                        (int) Math.round(goingInto(pool, result, side).value()),
                        (int) Math.round(entry.rating().value()),
                        entry.rating().provisional()));
    }

    private Optional<Long> poolOf(GameResult result) {
        return result.rated() ? books.poolOf(result) : Optional.empty();
    }

    private void replay(long pool, long after, Set<Holder> touched, Predicate<GameResult> wanted) {
        List<GameResult> batch = books.results().ratedAfter(pool, after, BATCH);
        while (!batch.isEmpty()) {
            for (GameResult result : batch) {
                if (wanted.test(result)) {
                    rate(pool, result);
                    touched.addAll(Holder.in(result));
                }
            }
            batch = books.results().ratedAfter(pool, batch.get(batch.size() - 1).endOrder(), BATCH);
        }
        publish(pool, touched);
    }

    private void rate(long pool, GameResult result) {
        Rating order = goingInto(pool, result, Side.ORDER);
        Rating chaos = goingInto(pool, result, Side.CHAOS);
        save(pool, result, Side.ORDER, order.afterGame(chaos, result.winner() == Side.ORDER));
        save(pool, result, Side.CHAOS, chaos.afterGame(order, result.winner() == Side.CHAOS));
    }

    private Rating goingInto(long pool, GameResult result, Side side) {
        return books.ratings()
                .before(pool, result.playerId(side), side, result.endOrder())
                .map(last -> last.rating().afterIdle(Duration.between(last.at(), result.at())))
                .orElse(Rating.NEW);
    }

    private void save(long pool, GameResult result, Side side, Rating rating) {
        books.ratings()
                .save(pool, result.playerId(side), new RatingStore.Entry(side, result.endOrder(), result.at(), rating));
    }

    private void publish(long pool, Collection<Holder> changed) {
        changed.stream()
                .map(Holder::playerId)
                .distinct()
                .sorted()
                .filter(playerId -> !books.results().isForgotten(playerId))
                .forEach(playerId -> publish(pool, playerId));
    }

    private void publish(long pool, long playerId) {
        Map<Side, Rating> held = new EnumMap<>(Side.class);
        for (Side side : Side.values()) {
            LeaderboardKey board = LeaderboardKey.of(pool, Ladder.of(side));
            books.ratings()
                    .before(pool, playerId, side, Long.MAX_VALUE)
                    .ifPresentOrElse(
                            entry -> {
                                held.put(side, entry.rating());
                                books.standings().save(board, playerId, new Merit.Rated(entry.rating(), false));
                            },
                            () -> books.standings().delete(board, playerId));
        }
        LeaderboardKey board = LeaderboardKey.of(pool, Ladder.OVERALL);
        if (held.isEmpty()) {
            books.standings().delete(board, playerId);
        } else {
            Rating overall = Rating.overall(
                    held.getOrDefault(Side.ORDER, Rating.NEW), held.getOrDefault(Side.CHAOS, Rating.NEW));
            books.standings().save(board, playerId, new Merit.Rated(overall, held.size() == 1));
        }
    }
}
