package orderandchaos.play.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import orderandchaos.bench.Slides;
import orderandchaos.engine.Level;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Outcome;
import org.junit.jupiter.api.Test;

class GridTest {
    private static final List<Grid> PLACES =
            List.of(Grid.START, new Grid(Grid.Columns.MIDDLE, null), new Grid(Grid.Columns.RIGHT, null));

    @Test
    void restsOnAnyOfThreePlaces() {
        assertThat(new Grid(Grid.Columns.RIGHT, null)
                        .restingOn(Board.after(Notation.game("a2X a3X")))
                        .firstColumn())
                .isZero();
        assertThat(Grid.START.restingOn(Board.after(Notation.game("c3X d3X"))).firstColumn())
                .isEqualTo(1);
        assertThat(Grid.START.restingOn(Board.after(Notation.game("f2X f3X"))).firstColumn())
                .isEqualTo(2);
    }

    @Test
    void staysWhereItIsWhileNoColumnsStandOut() {
        Board blocked = Notation.board("XXOOXX/OOXXOO/XX..XX/OOXXOO/XXOOXX/OOXXOO");

        assertThat(PLACES).allMatch(grid -> grid.restingOn(blocked).equals(grid));
    }

    @Test
    void showsEveryCellThatCompletesAFourIfOnePlaceCanAndAlwaysAnEmptyCell() {
        Random random = new Random(1);
        int withFours = 0;
        for (int game = 0; game < 300; game++) {
            Board board = Board.EMPTY;
            while (!board.outcome().isOver()) {
                Board now = board;
                List<Cell> ends = now.legalMoves().stream()
                        .filter(move -> now.play(move).outcome() == Outcome.FIVE)
                        .map(Move::cell)
                        .toList();
                boolean fit = PLACES.stream().anyMatch(grid -> ends.stream().allMatch(grid::shows));
                withFours += ends.isEmpty() ? 0 : 1;
                for (Grid before : PLACES) {
                    Grid grid = before.restingOn(now);
                    assertThat(now.emptyCells()).anyMatch(grid::shows);
                    assertThat(
                                    fit
                                            ? ends.stream().allMatch(grid::shows)
                                            : ends.stream().anyMatch(grid::shows))
                            .as("%s on %s", grid, now)
                            .isTrue();
                }
                board = now.play(
                        now.legalMoves().get(random.nextInt(now.legalMoves().size())));
            }
        }
        assertThat(withFours).isGreaterThan(500);
    }

    @Test
    void markingACellNeverMovesItAndAlwaysShowsIt() {
        for (Grid grid : PLACES) {
            for (Cell cell : Cell.ALL) {
                Grid marked = grid.marking(cell);
                assertThat(marked.shows(cell)).isTrue();
                assertThat(marked.unmarked().equals(grid)).isEqualTo(grid.shows(cell));
            }
        }
    }

    @Test
    void needsFarFewerSlidesThanFollowingTheLastMove() {
        Slides slides = Slides.between(List.of(Level.MEDIUM), 40);

        assertThat(slides.perMove(Slides.Rule.WHERE_THE_PLAY_IS)).isLessThan(0.2);
        assertThat(slides.perMove(Slides.Rule.TO_THE_LAST_MOVE)).isGreaterThan(0.25);
        assertThat(slides.tapsWithASymbol(1))
                .as("with one tap to change the symbol")
                .isLessThan(1.6);
    }
}
