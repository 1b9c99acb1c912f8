package orderandchaos.play.referee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import orderandchaos.engine.Level;
import orderandchaos.play.Pace;
import orderandchaos.play.Rebuild;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.WithPlay;
import orderandchaos.play.admin.Correction;
import orderandchaos.play.game.EndingListener;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.Lineup;
import orderandchaos.play.game.RatingPool;
import orderandchaos.play.game.Score;
import orderandchaos.play.game.Setup;
import orderandchaos.play.player.SideChoice;
import orderandchaos.rules.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EndingsTest extends WithPlay {
    @Test
    void listenersHearOfEveryEndingAndEveryVoid() {
        List<String> heard = new ArrayList<>();
        referee.addListener(new EndingListener() {
            @Override
            public void ended(Game game) {
                heard.add(game.over().ending().name());
            }

            @Override
            public void voided(Game game) {
                heard.add("void " + game.id());
            }
        });

        Game won = play(game(ann, bob), ORDER_WINS);
        beat(ann, bob);
        ok(games.abort(ann.userId(), game(ann, bob).id()));
        ok(management.apply(Correction.STOP, CLUB, game(ann, bob).id()));
        ok(management.apply(Correction.VOID, CLUB, won.id()));
        play(game(ann, bob), "a1X b2O");
        pass(Duration.ofMinutes(15));
        ok(solo.passAndPlay(ann, ref()));
        pass(Setup.IDLE_LIMIT);

        assertThat(heard).containsExactly("FIVE", "RESIGNATION", "ABORTED", "STOPPED", "void 1", "TIMEOUT", "DROPPED");
    }

    @Test
    void aListenerStartsTheNextGameInTheSameWrite() {
        AtomicBoolean failing = new AtomicBoolean(true);
        referee.addListener(game -> {
            starter.start(game.setup(), ref());
            if (failing.get()) {
                throw new IllegalStateException("the listener fails");
            }
        });
        Game game = play(game(ann, bob), "a1X b2O");

        assertThatThrownBy(() -> games.resign(bob.userId(), game.id())).hasMessage("the listener fails");
        assertThat(rows("SELECT id, ending FROM game")).containsExactly("1 null");
        assertThat(rows("SELECT * FROM rating")).isEmpty();

        failing.set(false);
        ok(games.resign(bob.userId(), game.id()));
        assertThat(rows("SELECT id, ending FROM game")).containsExactly("1 RESIGNATION", "2 null");
    }

    @Test
    void forgetMeAlsoEndsAGameThatAnEndingHasStarted() {
        Game first = play(game(ann, bob), "a1X b2O");
        referee.addListener(game -> {
            if (game.id() == first.id()) {
                starter.start(game.setup(), ref());
            }
        });

        ok(erasures.forget(ann.userId()));

        assertThat(rows("SELECT ending FROM game")).containsExactly("RESIGNATION", "ABORTED");
    }

    @Test
    void aRatedGameWithoutAPoolAllowsNoUndoAndMovesNoRating() {
        Lineup lineup = beat(ann, bob).lineup();
        List<String> ratings = rows("SELECT * FROM rating");
        Setup setup = new Setup(
                GameKind.CHALLENGE, lineup, CLUB, Pace.ONE_DAY, true, null, Score.NONE, RatingPool.NONE, null);
        Game game = play(database.write(() -> starter.start(setup, ref())), "a1X b2O");

        assertThat(refusal(undos.undo(click(ann, game)))).isEqualTo(Because.RATED_UNDO);
        ok(games.resign(bob.userId(), game.id()));

        assertThat(rows("SELECT * FROM rating")).hasSize(2).isEqualTo(ratings);
        Rebuild.standings(play);
        assertThat(rows("SELECT * FROM rating")).isEqualTo(ratings);
        assertThat(rows("SELECT order_wins, chaos_losses FROM tally")).containsExactly("2 0", "0 2");
    }

    @ParameterizedTest
    @EnumSource(names = {"ORDER", "CHAOS"})
    void undoingToTheStartDoesNotEraseALossToTheAi(SideChoice side) {
        Game game = againstAi(ann, Level.EASY, side);
        think();
        play(game, stored(game).board().legalMoves().get(0).toString());
        think();
        ok(undos.undo(click(ann, game)));
        assertThat(stored(game).hasMoved(Side.CHAOS)).isFalse();

        assertThat(refusal(games.abort(ann.userId(), game.id()))).isEqualTo(Because.TOO_LATE_TO_ABORT);
        ok(games.resign(ann.userId(), game.id()));

        assertThat(rows("SELECT opposition, order_losses + chaos_losses FROM tally"))
                .containsExactly("EASY 1");
    }
}
