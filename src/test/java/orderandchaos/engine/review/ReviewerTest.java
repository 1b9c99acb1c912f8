package orderandchaos.engine.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewerTest {
    private static final Reviewer.Progress UNHEARD = (settled, of) -> {};

    @ParameterizedTest
    @ValueSource(longs = {0, 2, 20, 200})
    void whateverIsClaimedOnAnyBudgetIsTrue(long nodes) {
        int mistakes = 0;
        for (long seed = 0; seed < 20; seed++) {
            Review review = new Reviewer(SeededGames.ENGINE, List.of(nodes), Long.MAX_VALUE, nodes)
                    .review(SeededGames.random(seed), UNHEARD);
            for (Step step : review.steps().stream().skip(SeededGames.LATE).toList()) {
                Board board = step.before().board();
                step.before()
                        .winner()
                        .ifPresent(winner -> assertThat(winner).as("%s", board).isEqualTo(SeededGames.winner(board)));
                step.improvement()
                        .filter(any -> step.isMistake())
                        .ifPresent(better -> assertThat(SeededGames.winner(board.play(better.move())))
                                .isEqualTo(step.mover()));
                step.punishment()
                        .ifPresent(reply -> assertThat(
                                        SeededGames.winner(step.after().board().play(reply.move())))
                                .isEqualTo(step.mover().opponent()));
                mistakes += step.isMistake() && step.improvement().isPresent() ? 1 : 0;
            }
        }
        assertThat(mistakes).isPositive();
    }

    @Test
    void aMistakeIsPunishedByTheFiveThatTheOpponentOverlooked() {
        Board board = Notation.board("....../.OOO../....../....../XXXX../.....O");
        Finding slowWin = Finding.wonBy(Side.ORDER, board, Optional.of(Notation.move("e2O")));

        assertThat(slowWin.advice().map(Advice::move)).contains(Notation.move("e5X"));
    }

    @Test
    void provesEveryLatePositionAndNamesABetterMoveForEachLateMistake() {
        Review review = new Reviewer(SeededGames.ENGINE, List.of(5_000L), Reviewer.NODES, 0)
                .review(SeededGames.random(0), UNHEARD);

        assertThat(review.steps().stream().skip(SeededGames.LATE)).isNotEmpty().allSatisfy(step -> {
            assertThat(step.effect()).isNotEqualTo(Step.Effect.UNKNOWN);
            assertThat(step.improvement().isPresent()).isEqualTo(step.mark().isFault());
        });
    }

    @Test
    void knowsTheWinnerOfTheFirstFourMovesWithoutASearch() {
        for (long seed = 0; seed < 20; seed++) {
            Review review = new Reviewer(SeededGames.ENGINE, List.of(1L), 1_000, 0)
                    .review(SeededGames.random(seed).subList(0, 4), UNHEARD);

            assertThat(review.winners()).hasSize(4).allMatch(Optional::isPresent);
        }
    }

    @Test
    void reportsProgressOnlyWhenARoundLeavesWork() {
        List<Move> moves = Notation.game("a1X f1O a6O f6X a2O");
        List<Integer> totals = new ArrayList<>();

        Review review = new Reviewer(SeededGames.ENGINE, List.of(1L, 2L, 3L), 1_000, 0)
                .review(moves, (settled, of) -> totals.add(of));

        assertThat(totals).containsExactly(6, 6);
        assertThat(review.lastStep().effect()).isEqualTo(Step.Effect.UNKNOWN);
    }

    @Test
    void stopsWhenTheBudgetForTheGameIsSpent() {
        List<Integer> reports = new ArrayList<>();

        new Reviewer(SeededGames.ENGINE, List.of(10L, 20L), 10, 0)
                .review(Notation.game("a1X f1O a6O f6X a2O"), (settled, of) -> reports.add(settled));

        assertThat(reports).isEmpty();
    }
}
