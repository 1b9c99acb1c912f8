package orderandchaos.engine.book;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import orderandchaos.engine.book.Book.Entry;
import orderandchaos.engine.solver.Solver;
import orderandchaos.engine.solver.Weights;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Side;
import orderandchaos.rules.Symmetry;
import org.junit.jupiter.api.Test;

class BookTest {
    private static final Book BOOK = Book.bundled();
    private static final Weights WEIGHTS = Weights.bundled();

    @Test
    void aSampleIsProvenAgainInAnotherOrientation() {
        Random random = new Random(1);
        List<Board> boards = new ArrayList<>(BOOK.boards());
        boards.removeIf(board -> board.stones() < 4);
        Collections.shuffle(boards, random);
        List<Board> sample = new ArrayList<>(boards.subList(0, 20));
        sample.add(Board.after(Notation.game("c3X d4O")));
        sample.add(Board.after(Notation.game("b2O e5X")));

        for (Board canonical : sample) {
            Board board = Symmetry.ALL.get(random.nextInt(16)).apply(canonical);
            Entry entry = BOOK.find(board).orElseThrow();
            Solver solver = new Solver(WEIGHTS, 16 << 20);
            Side proven = entry.moves().isEmpty()
                    ? solver.solve(board, Long.MAX_VALUE).orElseThrow().winner()
                    : solver.solveAfter(board, entry.moves().get(0), Long.MAX_VALUE)
                            .orElseThrow()
                            .winner();
            assertThat(proven).as("%s", board).isEqualTo(entry.winner());
        }
    }

    @Test
    void everyEntryIsCanonicalAndHasLegalMovesExactlyIfTheMoverWins() {
        assertThat(BOOK.text().length()).isLessThan(1_000_000);
        assertThat(BOOK.boards()).isNotEmpty().allSatisfy(board -> {
            Entry entry = BOOK.find(board).orElseThrow();
            assertThat(board).isEqualTo(Symmetry.canonical(board));
            assertThat(entry.moves()).allMatch(move -> board.isEmpty(move.cell()));
            assertThat(entry.moves().isEmpty()).isEqualTo(entry.winner() != board.mover());
        });
    }

    @Test
    void orderWinsEveryBoardOfUpToTwoStones() {
        assertThat(BOOK.find(Board.EMPTY).orElseThrow().moves()).hasSize(32);
        for (Move opening : Board.EMPTY.legalMoves()) {
            Board board = Board.EMPTY.play(opening);
            assertThat(BOOK.find(board).map(Entry::winner)).contains(Side.ORDER);
            for (Move reply : board.legalMoves()) {
                assertThat(BOOK.find(board.play(reply)).map(Entry::winner)).contains(Side.ORDER);
            }
        }
    }

    @Test
    void theBuilderCountsBlockingAFourAsAWinAndCompletingItAsALoss() {
        Board board = Notation.board(".XOOX./OOXXOO/XXOOXX/OOXXOO/OXXOXX/X.OOOO");
        BookBuilder builder = new BookBuilder(WEIGHTS, line -> {});

        assertThat(builder.addWithReplies(board)).contains(Side.CHAOS);
        assertThat(builder.book().text()).contains(board + " chaos b6X\n");
    }
}
