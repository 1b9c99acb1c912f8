package orderandchaos.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RatingTest {
    private static final Rating SETTLED = rating(1700, 60);

    @Test
    void matchesGlickmansExample() {
        Rating after = rating(1500, 200)
                .afterPeriod(List.of(
                        new RatedResult(rating(1400, 30), true, false),
                        new RatedResult(rating(1550, 100), false, false),
                        new RatedResult(rating(1700, 300), false, false)));

        assertThat(after.value()).isCloseTo(1464.06, within(0.02));
        assertThat(after.deviation()).isCloseTo(151.52, within(0.02));
        assertThat(after.volatility()).isCloseTo(0.05999, within(0.00001));
    }

    @Test
    void aGameBetweenNewcomersMovesBothAlike() {
        Rating winner = Rating.NEW.afterGame(Rating.NEW, true);
        Rating loser = Rating.NEW.afterGame(Rating.NEW, false);

        assertThat(winner.value()).isCloseTo(1662.3, within(0.1));
        assertThat(loser.value()).isCloseTo(1337.7, within(0.1));
        assertThat(winner.deviation()).isEqualTo(loser.deviation()).isCloseTo(290.3, within(0.1));
    }

    @Test
    void twoDrawsAreWorthAWinAndALoss() {
        Rating weak = rating(1400, 80);
        Rating drawn =
                SETTLED.afterPeriod(List.of(new RatedResult(weak, false, true), new RatedResult(weak, false, true)));
        Rating split =
                SETTLED.afterPeriod(List.of(new RatedResult(weak, true, false), new RatedResult(weak, false, false)));

        assertThat(drawn.value()).isCloseTo(split.value(), within(1e-9)).isLessThan(SETTLED.value());
        assertThat(drawn.deviation()).isCloseTo(split.deviation(), within(1e-9));
    }

    @Test
    void anUpsetRaisesVolatilityAndAnExpectedResultLowersIt() {
        Rating weak = rating(1200, 60);

        assertThat(SETTLED.afterGame(weak, false).volatility()).isGreaterThan(SETTLED.volatility());
        assertThat(SETTLED.afterGame(weak, true).volatility()).isLessThan(SETTLED.volatility());
    }

    @Test
    void aWinNeverCostsAndALossNeverPaysHoweverLopsidedTheGame() {
        Random random = new Random(1);
        for (int game = 0; game < 5_000; game++) {
            Rating player = new Rating(
                    random.nextDouble(-3000, 6000), random.nextDouble(30, 350), random.nextDouble(0.03, 0.1));
            Rating opponent = rating(random.nextDouble(-3000, 6000), random.nextDouble(30, 350));
            Rating won = player.afterGame(opponent, true);
            Rating lost = player.afterGame(opponent, false);

            assertThat(player.value()).isBetween(lost.value(), won.value());
            assertThat(Math.max(won.deviation(), lost.deviation())).isLessThanOrEqualTo(350);
        }
    }

    @Test
    void anEmptyPeriodOnlyWidensTheDeviation() {
        Rating after = rating(1500, 200).afterIdle(Duration.ofHours(112));

        assertThat(after.value()).isEqualTo(1500);
        assertThat(after.deviation()).isCloseTo(200.27, within(0.01));
    }

    @Test
    void anIdleYearTakesADeviationFrom60To110() {
        Rating after = SETTLED.afterIdle(Duration.ofDays(365));

        assertThat(after.deviation()).isCloseTo(110, within(0.5));
        assertThat(after).isEqualTo(rating(1700, after.deviation()));
    }

    @Test
    void idleTimesAddUp() {
        Rating twice = SETTLED.afterIdle(Duration.ofDays(30)).afterIdle(Duration.ofHours(12));

        assertThat(twice.deviation())
                .isCloseTo(SETTLED.afterIdle(Duration.ofHours(732)).deviation(), within(1e-9));
    }

    @Test
    void idlingStopsAtANewcomersDeviation() {
        assertThat(SETTLED.afterIdle(Duration.ofDays(36_500))).isEqualTo(rating(1700, 350));
    }

    @Test
    void aClockSetBackChangesNothing() {
        assertThat(SETTLED.afterIdle(Duration.ofDays(-400))).isEqualTo(SETTLED);
    }

    @Test
    void aRatingSettlesInAboutADozenEvenGames() {
        Rating rating = Rating.NEW;
        int games = 0;
        while (rating.deviation() > 110 && games < 100) {
            rating = rating.afterGame(rating(1500, 60), games++ % 2 == 0);
        }

        assertThat(games).isBetween(10, 14);
    }

    @Test
    void overallIsTheMeanOfBothSides() {
        assertThat(Rating.overall(rating(1700, 60), rating(1400, 80))).isEqualTo(rating(1550, 50));
    }

    @ParameterizedTest
    @CsvSource({"NaN, 60, 0.06", "1500, Infinity, 0.06", "1500, 0, 0.06", "1500, 60, -0.06"})
    void refusesNumbersThatAreNoRating(double value, double deviation, double volatility) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Rating(value, deviation, volatility))
                .withMessageContaining(value + " / " + deviation);
    }

    private static Rating rating(double value, double deviation) {
        return new Rating(value, deviation, 0.06);
    }
}
