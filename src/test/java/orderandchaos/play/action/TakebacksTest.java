package orderandchaos.play.action;

import static org.assertj.core.api.Assertions.assertThat;

import orderandchaos.play.Pace;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.WithPlay;
import orderandchaos.play.board.Click;
import orderandchaos.play.game.Game;
import orderandchaos.rules.Notation;
import org.junit.jupiter.api.Test;

class TakebacksTest extends WithPlay {
    @Test
    void aRatedGameHasNone() {
        Game game = play(game(ann, bob), "a1X");

        assertThat(refusal(undos.undo(click(ann, game)))).isEqualTo(Because.RATED_UNDO);
    }

    @Test
    void onlyAPlayerWhoHasMovedCanAsk() {
        assertThat(refusal(undos.undo(click(bob, unrated("a1X"))))).isEqualTo(Because.NOTHING_TO_UNDO);
    }

    @Test
    void onlyTheOpponentCanAllowItAndOnlyOnce() {
        Game game = unrated("a1X b2O c3X d4O");
        assertThat(ok(undos.undo(click(ann, game))).moves()).hasSize(4);
        assertThat(refusal(undos.answer(click(ann, game), true))).isEqualTo(Because.OWN_TAKEBACK);

        Click allow = click(bob, game);
        ok(undos.answer(allow, true));

        assertThat(refusal(undos.answer(allow, true))).isEqualTo(Because.OLD_BOARD);
        assertThat(stored(game).moves()).isEqualTo(Notation.game("a1X b2O"));
    }

    @Test
    void turningItDownKeepsThePositionAndEndsTheRequest() {
        Game game = unrated("a1X b2O c3X");
        ok(undos.undo(click(ann, game)));

        assertThat(ok(undos.answer(click(bob, game), false)).moves()).hasSize(3);
        assertThat(refusal(undos.answer(click(bob, game), true))).isEqualTo(Because.NO_TAKEBACK_ASKED);
    }

    private Game unrated(String moves) {
        return play(game(ann, bob, Pace.FIVE_MINUTES, false), moves);
    }
}
