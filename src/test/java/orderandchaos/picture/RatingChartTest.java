package orderandchaos.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.awt.Rectangle;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import orderandchaos.picture.RatingChart.Point;
import orderandchaos.rules.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RatingChartTest {
    @Test
    void laterIsFurtherRightAndBetterIsHigher() {
        Pixels plot = plot(List.of(new Point(Side.CHAOS, 1340), new Point(Side.ORDER, 1660)));

        assertThat(plot.extent(Ink.GOLD).getMinX())
                .isGreaterThan(plot.extent(Ink.VIOLET).getMaxX());
        assertThat(plot.extent(Ink.GOLD).getMaxY())
                .isLessThan(plot.extent(Ink.VIOLET).getMinY());
    }

    @Test
    void aSingleGameIsAMarkerAndTheOtherSideIsLeftOut() {
        List<Point> games = List.of(new Point(Side.ORDER, 1500));

        assertThat(plot(games).extent(Ink.GOLD).width).isBetween(10, 20);
        assertThat(Pixels.of(new RatingChart(games).png()).has(Ink.VIOLET)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 41, 200, 2000})
    void aLineSpansTheChartAndStaysInsideIt(int games) {
        Random random = new Random(games);
        Pixels plot = plot(IntStream.range(0, games)
                .mapToObj(game -> new Point(Side.CHAOS, random.nextDouble(-200, 2900)))
                .toList());
        Rectangle line = plot.extent(Ink.VIOLET);

        assertThat(line.width).isGreaterThan(Plot.WIDTH * 2 / 3);
        assertThat(new Rectangle(104, 11, 590, 262).contains(line))
                .as("%s", line)
                .isTrue();
    }

    @Test
    void ticksAreRoundNumbers() {
        assertThat(Axis.covering(1432, 1688).ticks()).containsExactly(1400L, 1500L, 1600L, 1700L);
        assertThat(Axis.covering(-15, 15).ticks()).containsExactly(-20L, -10L, 0L, 10L, 20L);
        assertThat(Axis.exactly(1, 1).ticks()).containsExactly(1L);
        assertThat(Axis.exactly(1, 200).ticks()).containsExactly(50L, 100L, 150L, 200L);
    }

    @Test
    void refusesWhatItCannotDraw() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new RatingChart(List.of()))
                .withMessageContaining("at least one game");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Point(Side.ORDER, Double.NaN))
                .withMessageContaining("NaN");
    }

    private static Pixels plot(List<Point> games) {
        return Pixels.of(new RatingChart(games).png());
    }
}
