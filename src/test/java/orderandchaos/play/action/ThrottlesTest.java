package orderandchaos.play.action;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import orderandchaos.play.PlaySettings;
import orderandchaos.play.Refusal;
import orderandchaos.play.Result;
import orderandchaos.play.WithPlay;
import orderandchaos.play.game.Game;
import org.junit.jupiter.api.Test;

class ThrottlesTest extends WithPlay {
    @Override
    protected PlaySettings limits() {
        return new PlaySettings(25, 5, 2, 3, 1);
    }

    @Test
    void rematchesAreThrottledAndARefusedOneIsNotCounted() {
        Game game = play(ok(solo.passAndPlay(ann, ref())), ORDER_WINS);
        management.allowChannels(CLUB, List.of(99L));
        for (int count = 0; count < 3; count++) {
            assertThat(refusal(rematch(game))).isInstanceOf(Refusal.WrongChannel.class);
        }
        management.allowChannels(CLUB, List.of());
        for (int count = 0; count < 2; count++) {
            game = play(ok(rematch(game)).next().orElseThrow(), ORDER_WINS);
        }

        assertThat(refusal(rematch(game)))
                .isEqualTo(new Refusal.TooOften(
                        Refusal.Rate.REMATCHES, clock.instant().plusSeconds(60)));

        clock.advance(Duration.ofMinutes(1));
        ok(rematch(game));
    }

    @Test
    void resignationsAndAbortsShareOneLimit() {
        beat(bob, ann);
        ok(games.abort(ann.userId(), game(ann, bob).id()));
        Game third = game(ann, bob);
        Refusal tooOften =
                new Refusal.TooOften(Refusal.Rate.RESIGNATIONS, clock.instant().plusSeconds(60));

        assertThat(refusal(games.resign(ann.userId(), third.id()))).isEqualTo(tooOften);
        assertThat(refusal(games.abort(ann.userId(), third.id()))).isEqualTo(tooOften);

        clock.advance(Duration.ofMinutes(1));
        ok(games.resign(ann.userId(), third.id()));
    }

    private Result<Rematches.Answer> rematch(Game game) {
        return rematches.ask(click(ann, game), Rematches.Change.SAME);
    }
}
