package orderandchaos.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;

@Domain(Samples.class)
class NotationFuzzTest {
    private static final int TRIES = 10_000;
    private static final int[] LIKELY =
            "acfgAF01367xXoO./, \t\n\0\u00A0\uFEFF\u202Eßİ🎲".codePoints().toArray();

    @Property(seed = "1", tries = 300)
    void aWrittenPositionReadsBack(@ForAll Board board) {
        assertThat(Notation.board(board.toString())).isEqualTo(board);
    }

    @Property(seed = "2", tries = 300)
    void aWrittenGameReadsBack(@ForAll List<Move> game) {
        assertThat(Notation.game(Notation.write(game))).isEqualTo(game);
    }

    @Example
    void mangledMoves() {
        fuzz("c3 X", Notation::move, Move::toString);
    }

    @Example
    void mangledGames() {
        fuzz("a1X b1 x, x c1 d1X f60 e1X", Notation::game, Notation::write);
    }

    @Example
    void mangledPositions() {
        fuzz("XO..../..x.../...0../....../.OX.../.....X", Notation::board, Board::toString);
    }

    /** Mangled text is either read as something that reads back, or refused in one short printable line. */
    private static <T> void fuzz(String good, Function<String, T> read, Function<T, String> write) {
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < TRIES; i++) {
            String text = mangle(good, random);
            T value;
            try {
                value = read.apply(text);
            } catch (NotationException e) {
                assertThat(e.getMessage()).as("reading %s", text).matches("[^\\p{C}\\p{Zl}\\p{Zp}]{10,120}");
                refused++;
                continue;
            }
            assertThat(read.apply(write.apply(value))).as("reading %s", text).isEqualTo(value);
        }
        assertThat(refused).as("both paths are tried often").isBetween(100, TRIES - 100);
    }

    private static String mangle(String good, Random random) {
        StringBuilder text = new StringBuilder(good);
        for (int edits = random.nextInt(1, 5); edits > 0; edits--) {
            int at = random.nextInt(text.length() + 1);
            int character = random.nextInt(8) == 0 ? random.nextInt(0x11000) : LIKELY[random.nextInt(LIKELY.length)];
            int copies = random.nextInt(20) == 0 ? 70 : random.nextInt(2);
            text.replace(
                    at, at + random.nextInt(2), Character.toString(character).repeat(copies));
        }
        return text.toString();
    }
}
