package orderandchaos.engine.puzzle;

import static orderandchaos.engine.puzzle.PuzzleBookTest.ALL;
import static orderandchaos.engine.puzzle.PuzzleBookTest.ENGINE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import orderandchaos.engine.puzzle.Judgement.Kind;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;
import org.junit.jupiter.api.Test;

class JudgeTest {
    private final Judge judge = new Judge(ENGINE);
    private final Prover prover = new Prover(ENGINE);
    private final Random random = new Random(3);

    @Test
    void orderNeedsExactlyTheAnnouncedNumberOfMoves() {
        for (Puzzle puzzle : sample(Side.ORDER)) {
            Board board = puzzle.board();
            for (int made = 1; made <= puzzle.depth(); made++) {
                Move move = made == 1 ? puzzle.key() : Judge.FAR.best(board);
                Judgement judgement = judge.judge(puzzle, board, move);
                assertThat(judgement.kind())
                        .as("%s", puzzle)
                        .isEqualTo(made < puzzle.depth() ? Kind.RIGHT : Kind.SOLVED);
                board = after(board.play(move), judgement.sequel());
            }
            assertThat(board.outcome()).isEqualTo(Outcome.FIVE);
            assertThat(judge.solution(puzzle)).hasSize(2 * puzzle.depth() - 1);
        }
    }

    @Test
    void anyMoveThatStillWinsIsAcceptedHoweverSlow() {
        int slower = 0;
        for (Puzzle puzzle : sample(Side.ORDER)) {
            Board board = puzzle.board();
            int made = 0;
            for (; !board.outcome().isOver(); made++) {
                Move move = pick(prover.winningMoves(board));
                Judgement judgement = judge.judge(puzzle, board, move);
                board = after(board.play(move), judgement.sequel());
                assertThat(judgement.kind()).isEqualTo(board.outcome() == Outcome.FIVE ? Kind.SOLVED : Kind.RIGHT);
            }
            slower += made > puzzle.depth() ? 1 : 0;
        }
        assertThat(slower).isPositive();
    }

    @Test
    void aWrongMoveOfOrdersIsAnsweredByOneThatWinsForChaos() {
        for (Puzzle puzzle : sample(Side.ORDER)) {
            Move wrong = wrongMove(puzzle.board()).orElseThrow();
            Judgement judgement = judge.judge(puzzle, puzzle.board(), wrong);

            assertThat(judgement.kind()).isEqualTo(Kind.WRONG);
            assertThat(judgement.sequel()).hasSize(1);
            assertThat(prover.winner(after(puzzle.board().play(wrong), judgement.sequel())))
                    .isEqualTo(Side.CHAOS);
        }
    }

    @Test
    void chaosSolvesWithinThreeMovesAndEachWrongOneIsPlayedOutToFive() {
        Set<Integer> lengths = new HashSet<>();
        for (Puzzle puzzle : sample(Side.CHAOS)) {
            Board board = puzzle.board();
            Kind kind = Kind.RIGHT;
            int made = 0;
            for (; kind == Kind.RIGHT; made++) {
                assertRefuted(puzzle, board, made == 0 ? puzzle.depth() : 3);
                Move move = pick(prover.winningMoves(board));
                Judgement judgement = judge.judge(puzzle, board, move);
                kind = judgement.kind();
                board = after(board.play(move), judgement.sequel());
            }
            assertThat(kind).isEqualTo(Kind.SOLVED);
            lengths.add(made);
        }
        assertThat(lengths).contains(Judge.MOVES_TO_HOLD).isSubsetOf(1, 2, 3);
    }

    private void assertRefuted(Puzzle puzzle, Board board, int withinMoves) {
        wrongMove(board).ifPresent(wrong -> {
            Judgement judgement = judge.judge(puzzle, board, wrong);
            assertThat(judgement.kind()).isEqualTo(Kind.WRONG);
            assertThat(judgement.sequel()).hasSizeLessThan(2 * withinMoves);
            assertThat(after(board.play(wrong), judgement.sequel()).outcome()).isEqualTo(Outcome.FIVE);
        });
    }

    private Optional<Move> wrongMove(Board board) {
        List<Move> wrong = new ArrayList<>(board.legalMoves());
        wrong.removeAll(prover.winningMoves(board));
        return wrong.isEmpty() ? Optional.empty() : Optional.of(pick(wrong));
    }

    private Move pick(List<Move> moves) {
        return moves.get(random.nextInt(moves.size()));
    }

    private static List<Puzzle> sample(Side side) {
        return ALL.stream().filter(puzzle -> puzzle.side() == side).limit(21).toList();
    }

    private static Board after(Board board, List<Move> moves) {
        return moves.isEmpty() ? board : after(board.play(moves.get(0)), moves.subList(1, moves.size()));
    }
}
