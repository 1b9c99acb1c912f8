package orderandchaos.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.awt.Rectangle;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Line;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Side;
import org.junit.jupiter.api.Test;

class BoardPictureTest {
    private static final Board BOARD = Notation.board("""
            O.....
            ......
            .XXXX.
            ......
            ..O...
            .....O
            """);
    private static final BoardPicture PLAIN = BoardPicture.of(BOARD);
    private static final Optional<Side> ORDER = Optional.of(Side.ORDER);
    private static final Optional<Side> CHAOS = Optional.of(Side.CHAOS);

    @Test
    void stonesStandOnTheirCells() {
        assertThat(cellsWith(Ink.ORANGE, PLAIN)).containsExactly("B3", "C3", "D3", "E3");
        assertThat(cellsWith(Ink.BLUE, PLAIN)).containsExactly("A1", "C5", "F6");
    }

    @Test
    void theLastMoveOfAGameIsMarked() {
        assertThat(cellsWith(Ink.WHITE, BoardPicture.after(Notation.game("a1X e2O"))))
                .containsExactly("E2");
        assertThat(cellsWith(Ink.WHITE, BoardPicture.after(List.of()))).isEmpty();
    }

    @Test
    void aFiveIsMarkedAndSoIsTheMoveThatMadeIt() {
        BoardPicture won = BoardPicture.of(BOARD.play(Notation.move("f3X"))).withPlayed(cell("f3"));

        assertThat(cellsWith(Ink.GOLD, won)).containsExactly("B3", "C3", "D3", "E3");
        assertThat(cellsWith(Ink.WHITE, won)).containsExactly("F3");
    }

    @Test
    void aBetterMoveShowsItsSymbol() {
        BoardPicture withO = PLAIN.withBetter(List.of(Notation.move("a3O")));
        BoardPicture withX = PLAIN.withBetter(List.of(Notation.move("a3X")));

        assertThat(cellsWith(Ink.GREEN, withO)).containsExactly("A3");
        assertThat(look(withO, "a3").greyDifference(look(withX, "a3"), 0)).isGreaterThan(0.15);
    }

    @Test
    void theOtherSymbolOnTheCellOfAMistakeLeavesBothVisible() {
        Pixels cell = look(PLAIN.withMistake(Notation.move("f3X")).withBetter(Notation.game("f3O")), "f3");

        assertThat(List.of(Ink.DEEP_ORANGE, Ink.GREEN)).allMatch(cell::has);
    }

    @Test
    void aMistakeLooksLikeNoStone() {
        Pixels mistake = look(PLAIN.withMistake(Notation.move("f3X")), "f3");

        assertThat(mistake.has(Ink.ORANGE)).isFalse();
        assertThat(mistake.greyDifference(look(PLAIN, "e3"), 0)).isGreaterThan(0.15);
    }

    @Test
    void aLineHasTheMoversStonesGreenAndTheAnswersGrey() {
        BoardPicture line = PLAIN.withBetter(Notation.game("a5O c1X e5O"));

        assertThat(cellsWith(Ink.GREEN, line)).containsExactly("A5", "E5");
        assertThat(look(line, "c1").has(Ink.GREY)).isTrue();
    }

    @Test
    void aWarningSignHidesNeitherAStoneNorABetterMove() {
        BoardPicture picture = PLAIN.withBetter(List.of(Notation.move("a3O")))
                .withThreatCells(List.of(cell("a3"), cell("f3"), cell("c5")));

        assertThat(cellsWith(Ink.PINK, picture)).containsExactly("A3", "F3", "C5");
        assertThat(cellsWith(Ink.GREEN, picture)).containsExactly("A3");
        assertThat(cellsWith(Ink.BLUE, picture)).contains("C5");
    }

    @Test
    void aThreatLineIsLoopedFromEndToEnd() {
        for (Line line : Line.ALL) {
            Rectangle loop = Pixels.of(PLAIN.withThreatLines(List.of(line)).png())
                    .part(0, 0, Cells.SIZE, Cells.END + 10)
                    .extent(Ink.PINK);

            assertThat(Cell.ALL)
                    .filteredOn(cell -> loop.contains(Cells.centre(cell.column()), Cells.centre(cell.row())))
                    .containsAll(Cell.in(line.bits()))
                    .hasSize(loop.width > 400 && loop.height > 400 ? 25 : 5);
        }
    }

    @Test
    void marksDifferInGreyscale() {
        List<Pixels> looks = List.of(
                look(PLAIN, "a3"),
                look(PLAIN, "b3"),
                look(PLAIN.withPlayed(cell("b3")), "b3"),
                look(PLAIN.withBetter(List.of(Notation.move("a3X"))), "a3"),
                look(PLAIN.withThreatCells(List.of(cell("a3"))), "a3"),
                look(BoardPicture.of(BOARD.play(Notation.move("f3X"))), "b3"));

        for (int i = 0; i < looks.size(); i++) {
            for (int j = 0; j < i; j++) {
                assertThat(looks.get(i).greyDifference(looks.get(j), 0))
                        .as("look %d against %d", i, j)
                        .isGreaterThan(0.15);
            }
        }
    }

    @Test
    void theStripHasOrderAboveChaosInTheOrderOfTheMoves() {
        Pixels strip = strip(Timelines.withoutDistances(List.of(ORDER, Optional.empty(), CHAOS), 0));
        Rectangle order = strip.extent(Ink.GOLD);
        Rectangle unknown = strip.extent(Ink.GREY);
        Rectangle chaos = strip.extent(Ink.VIOLET);

        assertThat(unknown.getCenterX()).isStrictlyBetween(order.getMaxX(), chaos.getMinX());
        assertThat(unknown.getCenterY()).isStrictlyBetween(order.getMaxY(), chaos.getMinY());
        assertThat(strip.has(Ink.WHITE)).isFalse();
    }

    @Test
    void ordersBarGrowsAsTheFiveComesNearerAndClaimsOnlyWhatIsProven() {
        assertThat(IntStream.of(7, 4, 2, 1).mapToObj(moves -> ordersBar(moves, moves).height))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(ordersBar(2, 7)).isEqualTo(ordersBar(5, 7));
        assertThat(ordersBar(2, 7).height).isLessThan(ordersBar(7, 7).height);
    }

    private static Rectangle ordersBar(int atLeast, int atMost) {
        return strip(new Timeline(List.of(ORDER), 0, List.of(new Timeline.Bounds(atLeast, atMost))))
                .extent(Ink.GOLD);
    }

    @Test
    void theStripPointsAtTheCurrentMove() {
        Pixels strip = strip(Timelines.withoutDistances(List.of(ORDER, ORDER, CHAOS, ORDER), 3));
        Rectangle pointer = strip.extent(Ink.WHITE);

        assertThat(pointer.contains(strip.extent(Ink.VIOLET))).isTrue();
        assertThat(pointer.width).isLessThan(2 * strip.extent(Ink.VIOLET).width);
    }

    @Test
    void everyStepOfAReviewHasTheSameSize() {
        BoardPicture opening = BoardPicture.of(Board.EMPTY).withTimeline(Timelines.withoutDistances(List.of(), 0));
        BoardPicture busy = PLAIN.withBetter(List.of(Notation.move("a3O")))
                .withTimeline(Timelines.withoutDistances(Collections.nCopies(36, CHAOS), 36));

        assertThat(Pixels.of(opening.png()).image().getHeight())
                .isEqualTo(Pixels.of(busy.png()).image().getHeight());
    }

    @Test
    void refusesWhatNoGameHolds() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PLAIN.withPlayed(cell("b1")))
                .withMessageContaining("b1 is empty");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Timelines.withoutDistances(List.of(ORDER), 2))
                .withMessageContaining("move 2 of 1");
    }

    /** The bars alone, without the emblems beside them and the number below. */
    private static Pixels strip(Timeline timeline) {
        return Pixels.of(PLAIN.withTimeline(timeline).png()).part(74, Cells.SIZE, 560, 172);
    }

    private static List<String> cellsWith(Ink ink, BoardPicture picture) {
        Pixels pixels = Pixels.of(picture.png());
        return Cell.ALL.stream()
                .filter(cell -> pixels.cell(cell).has(ink))
                .map(Cell::name)
                .toList();
    }

    private static Pixels look(BoardPicture picture, String cell) {
        return Pixels.of(picture.png()).cell(cell(cell));
    }

    private static Cell cell(String name) {
        return Notation.cell(name).orElseThrow();
    }
}
