package orderandchaos.play.action;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import orderandchaos.play.WithPlay;
import orderandchaos.play.game.Game;
import orderandchaos.play.lobby.Challenges;
import orderandchaos.play.lobby.Offer;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.player.SideChoice;
import org.junit.jupiter.api.Test;

class RematchesTest extends WithPlay {
    @Test
    void aChainOfRematchesIsRatedAgainOnceTheDailyCapAllows() {
        Game game = beat(ann, bob);
        for (int count = 0; count < 4; count++) {
            game = rematch(game);
        }
        clock.advance(Duration.ofDays(1));
        rematch(game);

        assertThat(rows("SELECT rated FROM game")).containsExactly("1", "1", "1", "0", "0", "1");
        assertThat(rows("SELECT DISTINCT end_order FROM rating ORDER BY 1")).containsExactly("1", "2", "3", "6");
    }

    @Test
    void soIsOneThatBeganWithAChallengeOverTheCap() {
        IntStream.range(0, 3).forEach(count -> beat(ann, bob));
        Game capped = beat(ann, bob);
        assertThat(capped.setup().rated()).isFalse();

        clock.advance(Duration.ofDays(1));

        ok(rematches.ask(click(ann, capped), Rematches.Change.SAME));
        assertThat(boardMessages.toShow(capped.id()).get(0).rematchRated())
                .as("the board says so")
                .isTrue();
        assertThat(ok(rematches.ask(click(bob, capped), Rematches.Change.SAME))
                        .next()
                        .orElseThrow()
                        .setup()
                        .rated())
                .isTrue();
    }

    @Test
    void aChainThatWasNeverMeantToBeRatedStaysUnrated() {
        MessageRef ref = ref();
        Offer offer = ok(challenges.issue(ann, new Challenges.Request(bob, SideChoice.ORDER, null, false, false), ref));
        Game game = play(ok(challenges.accept(bob, offer.id(), ref)), ORDER_WINS);

        assertThat(rematch(game).setup().rated()).isFalse();
    }

    private Game rematch(Game game) {
        ok(rematches.ask(click(ann, game), Rematches.Change.SAME));
        return play(
                ok(rematches.ask(click(bob, game), Rematches.Change.SAME))
                        .next()
                        .orElseThrow(),
                ORDER_WINS);
    }
}
