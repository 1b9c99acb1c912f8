package orderandchaos.engine.book;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import orderandchaos.engine.SeededBoards;
import orderandchaos.engine.book.Book.Entry;
import orderandchaos.engine.solver.Proof;
import orderandchaos.engine.solver.Solver;
import orderandchaos.engine.solver.Weights;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Side;
import orderandchaos.rules.Symmetry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BookTest {
    private static final Book BOOK = Book.bundled();
    private static final Weights WEIGHTS = Weights.bundled();
    private static final List<Board> THREE_STONES = BOOK.boards(3);

    /** Late enough to be solved at once, and with no five in one move. */
    private static final Board LATE = Notation.board("XX.XOXX.O..OX...X..OOXO..X..OO.X.X..");

    @Test
    void aSampleIsProvenAgainInAnotherOrientation() {
        Random random = new Random(1);
        List<Board> sample = new ArrayList<>(List.of(Board.after(Notation.game("c3X d4O"))));
        for (int seed = 0; seed < 20; seed++) {
            sample.add(SeededBoards.random(4, seed));
        }
        sample.addAll(THREE_STONES.stream()
                .filter(board -> winner(board) == Side.CHAOS)
                .limit(2)
                .toList());

        for (Board chosen : sample) {
            Board board = Symmetry.ALL.get(random.nextInt(16)).apply(chosen);
            Entry entry = BOOK.find(board).orElseThrow();
            Solver solver = new Solver(WEIGHTS, 16 << 20);
            Optional<Proof> proof = entry.moves().isEmpty()
                    ? solver.solve(board, Long.MAX_VALUE)
                    : solver.solveAfter(board, entry.moves().get(0), Long.MAX_VALUE);

            assertThat(proof.map(Proof::winner)).as("%s", board).contains(entry.winner());
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "1, 6", "2, 186", "3, 3635", "4, 59499"})
    void everyCanonicalBoardIsThereWithALegalMove(int stones, int count) {
        List<Board> boards = BOOK.boards(stones);

        assertThat(Set.copyOf(boards)).hasSize(count);
        assertThat(boards)
                .allMatch(board -> board.equals(Symmetry.canonical(board)))
                .allMatch(board ->
                        BOOK.find(board).orElseThrow().moves().stream().allMatch(move -> board.isEmpty(move.cell())));
    }

    @Test
    void chaosWinsAtThreeStonesExactlyWhereHeCanReachAWinAtFour() {
        Set<Board> beforeAWin = new HashSet<>();
        for (Board board : BOOK.boards(4)) {
            if (winner(board) == Side.CHAOS) {
                for (Cell cell : Cell.in(~board.emptyBits())) {
                    beforeAWin.add(Symmetry.canonical(new Board(board.xs() & ~cell.bit(), board.os() & ~cell.bit())));
                }
            }
        }

        assertThat(THREE_STONES)
                .filteredOn(board -> winner(board) == Side.CHAOS)
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(beforeAWin);
    }

    @Test
    void orderWinsEveryBoardOfUpToTwoStones() {
        for (Move opening : Board.EMPTY.legalMoves()) {
            Board board = Board.EMPTY.play(opening);
            assertThat(winner(board)).isEqualTo(Side.ORDER);
            for (Move reply : board.legalMoves()) {
                Board after = board.play(reply);
                assertThat(BOOK.find(after).orElseThrow().moves())
                        .isNotEmpty()
                        .allMatch(move -> winner(after.play(move)) == Side.ORDER);
            }
        }
    }

    @Test
    void aSplitSearchAgreesWithTheSolver() {
        SplitSearch split = new SplitSearch(WEIGHTS, 1);
        Solver solver = new Solver(WEIGHTS, 16 << 20);
        Set<Side> winners = new HashSet<>();
        for (int seed = 0; seed < 20; seed++) {
            Board board = SeededBoards.random(12 + seed % 2, seed);
            Optional<Move> win = split.win(board);
            Optional<Proof> proof = win.isEmpty()
                    ? solver.solve(board, Long.MAX_VALUE)
                    : solver.solveAfter(board, win.get(), Long.MAX_VALUE);
            Side winner = win.isEmpty() ? board.mover().opponent() : board.mover();

            assertThat(proof.map(Proof::winner)).as("%s", board).contains(winner);
            winners.add(winner);
        }
        assertThat(winners).hasSize(2);
    }

    @Test
    void theBuilderFindsTheOnlyWinFromTheBoardsAfterIt(@TempDir Path folder) throws IOException {
        Board canonical = Symmetry.canonical(LATE);
        Symmetry toCanonical = Symmetry.ALL.stream()
                .filter(symmetry -> symmetry.apply(LATE).equals(canonical))
                .findFirst()
                .orElseThrow();

        assertThat(build(folder.resolve("journal")))
                .contains(canonical + " " + toCanonical.apply(Notation.move("c3X")) + "\n");
    }

    @Test
    void anInterruptedBuildResumesToTheSameBook(@TempDir Path folder) throws IOException {
        Path journal = folder.resolve("journal");
        String whole = build(journal);
        String lines = Files.readString(journal);

        Files.writeString(journal, lines.substring(0, 5 * Book.LINE_LENGTH + 9));

        assertThat(build(journal)).isEqualTo(whole);
        assertThat(Files.readString(journal)).isEqualTo(lines);
    }

    @Test
    void aBoardInTheJournalIsNotSearchedAgain(@TempDir Path folder) throws IOException {
        Path journal = folder.resolve("journal");
        build(journal);
        String planted = Files.readString(journal).substring(0, Cell.COUNT) + " a1X\n";
        assertThat(build(journal)).doesNotContain(planted);

        Files.writeString(journal, planted);

        assertThat(build(journal)).contains(planted);
    }

    private static String build(Path journal) throws IOException {
        return new BookBuilder(WEIGHTS, journal, line -> {}).text(LATE, 1);
    }

    private static Side winner(Board board) {
        return BOOK.find(board).orElseThrow().winner();
    }
}
