package orderandchaos.play.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.coach.JobLimiter;
import orderandchaos.play.coach.WithCoach;
import orderandchaos.play.player.Person;
import orderandchaos.rules.Board;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Outcome;
import org.junit.jupiter.api.Test;

class AnalysesTest extends WithCoach {
    /** Few cells are left, so a search here is over at once. */
    private static final Board LATE = Notation.board("XXOOXX OOXXOO XXOOXX OOXXOO ...... ......");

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
    void onePersonCannotFillTheQueue() {
        List<Result<?>> asked =
                boards(40).stream().<Result<?>>map(board -> analyse(ann, board)).toList();

        assertThat(asked.subList(JobLimiter.JOBS_PER_USER, 40)).containsOnly(Result.refused(Because.STILL_SEARCHING));
        ok(analyse(bob, LATE));
        assertThat(searches).hasSize(2);
    }

    @Test
    void askingAgainForTheSamePositionTakesNoMoreOfOnesShare() {
        for (int tap = 0; tap <= JobLimiter.JOBS_PER_USER; tap++) {
            ok(analyse(ann, LATE));
        }

        assertThat(searches).hasSize(1);
    }

    @Test
    void theQueueIsBounded() {
        List<Board> boards = boards(JobLimiter.LONGEST_QUEUE);
        for (int user = 0; user < boards.size(); user++) {
            ok(analyse(new Person(1_000 + user, "someone", null, null), boards.get(user)));
        }

        assertThat(refusal(analyse(cat, LATE))).isEqualTo(Because.ANALYSIS_QUEUE_FULL);
        think();
        ok(analyse(cat, LATE));
    }

    /** Different positions in which a five can still be made. */
    private static List<Board> boards(int count) {
        return LATE.legalMoves().stream()
                .map(LATE::play)
                .flatMap(board -> board.legalMoves().stream().map(board::play))
                .filter(board -> board.outcome() == Outcome.OPEN)
                .distinct()
                .limit(count)
                .toList();
    }
}
