package orderandchaos.rating;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Seasons in which every player's true strength is known, and Order wins 75% of the games between equals. */
class RatingSimulationTest {
    private static final int PLAYERS = 40;
    private static final int GAMES_EACH = 60;
    private static final int SEEDS = 20;
    private static final double ORDER_ODDS = 3;

    @Test
    void theRankingFollowsTrueStrength() {
        double correlation = IntStream.range(0, SEEDS)
                .mapToDouble(seed -> rankCorrelation(season(new Random(seed))))
                .average()
                .orElseThrow();

        assertThat(correlation).isGreaterThanOrEqualTo(0.9);
    }

    @Test
    void mostlyTakingOrderGainsNothingOverAnEqualWhoAlternates() {
        double gain = IntStream.range(0, SEEDS)
                .mapToDouble(seed -> ratingWithChaosEvery(10, seed) - ratingWithChaosEvery(2, seed))
                .average()
                .orElseThrow();

        // Order's edge is worth 190 points.
        assertThat(gain).isLessThan(40);
    }

    private static double ratingWithChaosEvery(int games, int seed) {
        Random random = new Random(seed);
        List<Player> field = season(random);
        Player player = new Player(1500);
        for (int game = 0; game < GAMES_EACH; game++) {
            Player opponent = field.get(random.nextInt(PLAYERS));
            if (game % games == 0) {
                play(opponent, player, random);
            } else {
                play(player, opponent, random);
            }
        }
        return player.standing();
    }

    /** Each round pairs everyone at random, with random sides. */
    private static List<Player> season(Random random) {
        List<Player> players = new ArrayList<>();
        while (players.size() < PLAYERS) {
            players.add(new Player(1500 + 200 * random.nextGaussian()));
        }
        for (int round = 0; round < GAMES_EACH; round++) {
            Collections.shuffle(players, random);
            for (int i = 0; i < PLAYERS; i += 2) {
                play(players.get(i), players.get(i + 1), random);
            }
        }
        return players;
    }

    private static void play(Player order, Player chaos, Random random) {
        double odds = ORDER_ODDS * Math.pow(10, (order.strength - chaos.strength) / 400);
        boolean orderWins = random.nextDouble() < odds / (1 + odds);
        Rating before = order.asOrder;
        order.asOrder = before.afterGame(chaos.asChaos, orderWins);
        chaos.asChaos = chaos.asChaos.afterGame(before, !orderWins);
    }

    /** Spearman's, between strength and standing. */
    private static double rankCorrelation(List<Player> players) {
        double squares = players.stream()
                .mapToLong(player -> rank(player, players, p -> p.strength) - rank(player, players, Player::standing))
                .map(difference -> difference * difference)
                .sum();
        return 1 - 6 * squares / (PLAYERS * (PLAYERS * PLAYERS - 1));
    }

    private static long rank(Player player, List<Player> players, ToDoubleFunction<Player> measure) {
        return players.stream()
                .filter(other -> measure.applyAsDouble(other) > measure.applyAsDouble(player))
                .count();
    }

    private static final class Player {
        final double strength;
        Rating asOrder = Rating.NEW;
        Rating asChaos = Rating.NEW;

        Player(double strength) {
            this.strength = strength;
        }

        double standing() {
            return Rating.overall(asOrder, asChaos).value();
        }
    }
}
