package orderandchaos.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
    @Test
    void columnsRunLeftToRightAndRowsTopToBottom() {
        assertThat(Notation.cell("a1")).contains(new Cell(0));
        assertThat(Notation.cell(" F 1")).contains(new Cell(5));
        assertThat(Notation.cell("a6")).contains(new Cell(30));
        assertThat(Cell.at(2, 3)).hasToString("c4").extracting(Cell::name).isEqualTo("C4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a", "a0", "a7", "g1", "1a", "a11", "@1"})
    void someTextNamesNoCell(String text) {
        assertThat(Notation.cell(text)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "c4O",
                "C4o",
                "c40",
                "c4 o",
                "c4,O",
                "c4, o",
                "O,c4",
                "c4-o",
                "c4:O",
                "c4=O",
                "c,4,O",
                "o c4",
                "0C4",
                " c 4\tO\r\n",
                "\uFEFFc4\u00A0O"
            })
    void aMoveIsReadAsPeopleTypeIt(String text) {
        assertThat(Notation.move(text)).isEqualTo(new Move(Cell.at(2, 3), Symbol.O));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            c3   | 'c3' has no symbol
            g3X  | 'g3X' names no cell
            Xc7  | 'Xc7' names no cell
            c3Z  | 'c3Z' names no symbol
            c3XX | 'c3XX' is not a move
            ""   | '' is not a move
            """)
    void aBadMoveIsRefusedWithItsCause(String text, String cause) {
        assertRefused(() -> Notation.move(text), cause);
    }

    @Test
    void longTextIsQuotedInPartWithoutSplittingACharacter() {
        assertRefused(() -> Notation.move("a" + "🎲".repeat(50)), "'a" + "🎲".repeat(19) + "...'");
    }

    @ParameterizedTest
    @ValueSource(ints = {0x1B, 0x200B, 0x2028, 0x202E, 0xD83C})
    void anUnprintableCharacterIsQuotedAsAQuestionMark(int character) {
        assertRefused(() -> Notation.move("c3" + Character.toString(character) + "X"), "'c3?X'");
    }

    @Test
    void aByteOrderMarkIsNotBlamed() {
        assertRefused(() -> Notation.move("\uFEFFc3"), "'c3' has no symbol");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "c3X d4O a1X",
                "c3x,d40, a1x,",
                "c3 x d4 o a1 x",
                "x c3 o d4\nx a1",
                " c3X  o d4 a1 x",
                "c3,X d4,O a1,X",
                "c3,X,d4,O,a1,X",
                "c3-x; d4-o; a1-x",
                "c 3 x d 4 0 a 1 x",
                "1. c3X d4O 2. a1X",
                "1.c3X 2.d4O 3) a1X"
            })
    void aGameIsReadAsPeopleTypeIt(String text) {
        assertThat(Notation.write(Notation.game(text))).isEqualTo("c3X d4O a1X");
    }

    @Test
    void blankTextIsAGameWithoutMoves() {
        assertThat(Notation.game(" ")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            c3X d4 e5X              | move 2: 'd4' has no symbol
            c3X d4O c3O             | move 3: c3 is already taken
            a1X b1X c1X d1X e1X f6O | move 6: f6O comes after the end of the game
            """)
    void aBadGameIsRefusedAtItsFirstBadMove(String text, String cause) {
        assertRefused(() -> Notation.game(text), cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ".X.................................O",
                ".x..../....../....../....../....../.....0",
                "-X---------------------------------O",
                "_x____|______|______|______|______|_____o",
                "-,X,-,-,-,-;------;------;------;------;-----O",
                "-X\u2014\u2014/\u2026\u2026/\u2026\u2026/....../....../.....O",
                ".x.......... / ...... ...... ...... /.....o\r\n"
            })
    void aPositionIsReadWithOrWithoutSlashes(String text) {
        assertThat(Notation.board(text)).isEqualTo(Board.after(Notation.game("b1X f6O")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ...                                        | a position has 36 cells, and this has 3
            ....../....../....../....../....../....... | a position has 36 cells, and this has 37
            ..#...                                     | cell 3 is '#'
            ....../...../......                        | row 2 does not have 6 cells
            ....../......./......                      | row 2 does not have 6 cells
            ......./......                             | row 1 does not have 6 cells
            """)
    void aBadPositionIsRefusedWithItsCause(String text, String cause) {
        assertRefused(() -> Notation.board(text), cause);
    }

    private static void assertRefused(ThrowingCallable reading, String cause) {
        assertThatExceptionOfType(NotationException.class).isThrownBy(reading).withMessageStartingWith(cause);
    }

    @Test
    void readsWhatIsCopiedFromAMessage() {
        assertThat(Notation.game("X on E3, O on A1, x ON b 2")).isEqualTo(Notation.game("e3X a1O b2X"));
        assertThat(Notation.move("O on A1")).isEqualTo(Notation.move("a1O"));
        assertThat(Notation.game("`c3X d4O`")).isEqualTo(Notation.game("c3X d4O"));
        Board board = Board.after(Notation.game("c3X d4O"));
        assertThat(Notation.board("`" + board + "`")).isEqualTo(board);
    }
}
