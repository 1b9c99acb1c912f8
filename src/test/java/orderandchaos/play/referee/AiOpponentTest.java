package orderandchaos.play.referee;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import orderandchaos.engine.Level;
import orderandchaos.play.WithPlay;
import orderandchaos.play.game.Game;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.SideChoice;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AiOpponentTest extends WithPlay {
    private final Queue<Runnable> quick = new ArrayDeque<>();
    private final Queue<Runnable> deep = new ArrayDeque<>();
    private AiOpponent opponent;

    @BeforeEach
    void giveEachKindOfMoveItsOwnThread() {
        opponent = new AiOpponent(
                database,
                gameTable,
                referee,
                play.searches,
                AiOpponent.Thinker.on(quick::add, engine),
                AiOpponent.Thinker.on(deep::add, engine),
                Runnable::run,
                gameId -> {});
    }

    @Test
    void easyAnswersWhilePerfectIsBusyAndEachPersonHasOneSearchQueued() {
        for (Person person : List.of(ann, ann, ann, bob)) {
            opponent.consider(againstAi(person, Level.PERFECT, SideChoice.CHAOS));
        }
        Game easy = againstAi(ann, Level.EASY, SideChoice.CHAOS);
        opponent.consider(easy);

        quick.remove().run();

        assertThat(stored(easy).moves()).hasSize(1);
        assertThat(deep).hasSize(2);
    }

    @Test
    void perfectBlocksAFourWithoutWaiting() {
        Game game = againstAi(ann, Level.PERFECT, SideChoice.ORDER);
        sql.run("UPDATE game SET moves = 'c1X c2X c3X a6O c4X'");
        opponent.consider(stored(game));

        quick.remove().run();

        assertThat(stored(game).lastMove()).contains(Notation.move("c5O"));
    }

    @Test
    void aMoveThatIsUndoneAndMadeAgainIsAnsweredWithoutASearch() {
        Game game = againstAi(ann, Level.EASY, SideChoice.ORDER);
        opponent.consider(play(game, "c3X"));
        quick.remove().run();
        List<Move> answered = stored(game).moves();
        sql.run("UPDATE game SET moves = '', revision = revision + 1");

        opponent.consider(play(game, "c3X"));

        assertThat(stored(game).moves()).hasSize(2).isEqualTo(answered);
    }
}
