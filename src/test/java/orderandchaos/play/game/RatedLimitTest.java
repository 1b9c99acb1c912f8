package orderandchaos.play.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import orderandchaos.play.WithPlay;
import org.junit.jupiter.api.Test;

class RatedLimitTest extends WithPlay {
    @Test
    void onlyThreeGamesADayBetweenOnePairAreRated() {
        for (int count = 0; count < 3; count++) {
            assertThat(beat(ann, bob).setup().rated()).isTrue();
        }

        assertThat(game(bob, ann).setup().rated()).isFalse();
        assertThat(game(ann, cat).setup().rated()).isTrue();
        clock.advance(Duration.ofDays(1).minusSeconds(1));
        assertThat(game(ann, bob).setup().rated()).isFalse();
        clock.advance(Duration.ofSeconds(1));
        assertThat(game(ann, bob).setup().rated()).isTrue();
    }
}
