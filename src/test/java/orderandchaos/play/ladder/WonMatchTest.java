package orderandchaos.play.ladder;

import static org.assertj.core.api.Assertions.assertThat;

import orderandchaos.engine.Rung;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.WithPlay;
import orderandchaos.play.game.Game;
import orderandchaos.play.referee.Scripted;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Once a match on the ladder is won, nothing that its player presses can lose it. */
class WonMatchTest extends WithPlay {
    private Game won;

    @BeforeEach
    @Override
    protected void open() {
        super.open();
        Game first = ok(play.climbs.start(ann, new Rung(1), ref()));
        Scripted.play(database, referee, first.id(), ORDER_WINS);
        Game second = database.read(() -> gameTable.secondAfter(first.id())).orElseThrow();
        won = Scripted.play(database, referee, second.id(), "a1X b1O c1X d1O e1X f1O a2O b2X c2O");
    }

    @Test
    void anUndoIsRefused() {
        assertThat(refusal(undos.confirm(ann.userId(), won.id(), won.revision())))
                .isEqualTo(Because.MATCH_DECIDED);
    }

    @Test
    void aHintCostsNothing() {
        var unused = ok(play.hints.search(ann.userId(), won.id(), won.revision()));

        assertThat(AttemptResult.after(ok(games.endMatch(click(ann, won))))).contains(AttemptResult.PASSED);
    }
}
