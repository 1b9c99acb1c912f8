package orderandchaos.play.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import orderandchaos.play.WithPlay;
import orderandchaos.play.grid.Gesture;
import orderandchaos.play.player.Person;
import orderandchaos.rules.Move;
import org.junit.jupiter.api.Test;

class SharedJudgementsTest extends WithPlay {
    @Test
    void aMoveThatSomeoneElseHasTriedIsJudgedAtOnce() {
        assertThat(tryTheKey(ann)).isNotDone();
        think();

        assertThat(tryTheKey(bob)).isCompleted();
        assertThat(play.puzzleAttempts.daily(bob, GENERAL).attempt().board())
                .isEqualTo(play.puzzleAttempts.daily(ann, GENERAL).attempt().board());
    }

    private CompletableFuture<Void> tryTheKey(Person person) {
        PuzzleAttempt attempt = play.puzzleAttempts.daily(person, GENERAL).attempt();
        Move key = ((PuzzleTask.Proven) attempt.task()).puzzle().key();
        PuzzleMoves.Claim claim = new PuzzleMoves.Claim(person.userId(), GENERAL, attempt.id(), attempt.revision());
        return ok(play.puzzleMoves.gesture(claim, new Gesture.Put(key)));
    }
}
