package orderandchaos.play.clock;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import orderandchaos.engine.Level;
import orderandchaos.play.Pace;
import orderandchaos.play.WithPlay;
import orderandchaos.play.game.Ending;
import orderandchaos.play.game.Game;
import orderandchaos.play.player.SideChoice;
import orderandchaos.rules.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeoutsTest extends WithPlay {
    private static final Duration SECOND = Duration.ofSeconds(1);

    @ParameterizedTest
    @CsvSource({"ONE_MINUTE, PT1M", "FIVE_MINUTES, PT5M", "FIFTEEN_MINUTES, PT15M", "ONE_DAY, PT24H"})
    void runningOutLosesAndLeavesThePosition(Pace pace, Duration perMove) {
        Game game = play(game(ann, bob, pace, true), "a1X b2O");

        assertEndsAfter(perMove, game, Ending.TIMEOUT, Side.CHAOS);
        assertThat(stored(game).moves()).isEqualTo(game.moves());
    }

    @Test
    void runningOutBeforeBothHaveMovedAborts() {
        assertEndsAfter(Duration.ofMinutes(15), play(game(ann, bob), "a1X"), Ending.ABORTED, null);
    }

    @Test
    void aWinJustBeforeTheDeadlineStands() {
        Game game = play(game(ann, bob, Pace.ONE_MINUTE, true), "a1X a6O b1X c6O c1X e6O d1X f4O");
        pass(Duration.ofSeconds(59));

        play(game, "e1X");
        pass(Duration.ofMinutes(5));

        assertThat(rows("SELECT ending, winner, end_order FROM game")).containsExactly("FIVE ORDER 1");
    }

    @Test
    void downtimeIsGivenBack() {
        Game game = play(game(ann, bob), "a1X b2O");
        pass(Duration.ofMinutes(5));

        clock.advance(Duration.ofHours(3));
        restart();

        assertEndsAfter(Duration.ofMinutes(10), game, Ending.TIMEOUT, Side.CHAOS);
    }

    @Test
    void aGameAgainstTheAiIsDroppedAfterAWeek() {
        Game game = play(againstAi(ann, Level.EASY, SideChoice.ORDER), "c3X");
        think();

        assertEndsAfter(Duration.ofDays(7), game, Ending.DROPPED, null);
    }

    @Test
    void chaosCannotLoseOnTimeOnceNoFiveIsLeft() {
        assertEndsAfter(Duration.ofMinutes(15), play(game(ann, bob), NO_FIVE_LEFT), Ending.BLOCKED, Side.CHAOS);
    }

    private void assertEndsAfter(Duration time, Game game, Ending ending, Side winner) {
        pass(time.minus(SECOND));
        assertThat(stored(game).isLive()).isTrue();
        pass(SECOND);
        assertThat(stored(game).over().ending()).isEqualTo(ending);
        assertThat(stored(game).over().winner()).isEqualTo(winner);
    }
}
