package orderandchaos.play.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import org.junit.jupiter.api.Test;

class AnalysesTest extends WithCoach {
    /** Order is one move from five, so a search here is over at once. */
    private static final Board NEARLY_WON =
            study("a1X a6O b1X c6O c1X e6O d1X f4O").board();

    @Test
    void eachUserMayStartOnlySoManySearchesAMinuteButMayRevisitPositions() {
        List<Board> boards = boards(Analyses.SEARCHES_PER_USER_PER_MINUTE + 1);
        for (Board board : boards.subList(1, boards.size())) {
            ok(analyse(ann, board));
            think();
        }

        assertThat(refusal(analyse(ann, boards.get(0)))).isInstanceOf(Refusal.TooOften.class);
        ok(analyse(ann, boards.get(1)));
        clock.advance(Duration.ofMinutes(1));
        ok(analyse(ann, boards.get(0)));
    }

    @Test
    void theQueueIsBoundedAndAPositionIsSearchedOnce() {
        List<Board> boards = boards(Analyses.LONGEST_QUEUE + 1);
        for (Board board : boards.subList(1, boards.size())) {
            ok(analyse(ann, board));
            ok(analyse(bob, board));
        }

        assertThat(searches).hasSize(Analyses.LONGEST_QUEUE);
        assertThat(refusal(analyse(cat, boards.get(0)))).isEqualTo(Because.ANALYSIS_QUEUE_FULL);
        think();
        ok(analyse(cat, boards.get(0)));
    }

    /** Different positions with Order still to move and win. */
    private static List<Board> boards(int count) {
        List<Move> spare = NEARLY_WON.legalMoves().stream()
                .filter(move -> move.cell().row() > 0)
                .toList();
        return spare.stream()
                .limit(count)
                .map(move -> NEARLY_WON.play(move).play(Notation.move("f1O")))
                .toList();
    }
}
