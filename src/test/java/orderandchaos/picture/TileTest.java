package orderandchaos.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TileTest {
    @Test
    void everyTileIsASquareThatDiscordAcceptsAsAnEmoji() {
        for (Tile tile : Tile.values()) {
            byte[] png = tile.png();
            Pixels pixels = Pixels.of(png);

            assertThat(png).hasSizeLessThan(256 * 1024);
            assertThat(pixels.image().getWidth()).isEqualTo(128);
            assertThat(pixels.image().getHeight()).isEqualTo(128);
            assertThat(pixels.rgb()[0] >>> 24).as("the corner of %s", tile).isZero();
        }
    }

    @Test
    void noTwoTilesAreAlike() {
        assertThat(Arrays.stream(Tile.values()).map(tile -> Arrays.hashCode(tile.png())))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 50, 255})
    void cellsDifferInGreyscaleOnAnyTheme(int page) {
        Set<Tile> cells = EnumSet.range(Tile.EMPTY, Tile.O_WIN);
        cells.add(Tile.STAR);
        for (Tile one : cells) {
            for (Tile other : cells) {
                if (one.compareTo(other) < 0) {
                    assertThat(Pixels.of(one.png()).greyDifference(Pixels.of(other.png()), page))
                            .as("%s against %s", one, other)
                            .isGreaterThan(0.15);
                }
            }
        }
    }

    @Test
    void eachSymbolKeepsItsColour() {
        assertThat(EnumSet.allOf(Tile.class))
                .filteredOn(tile -> Pixels.of(tile.png()).has(Ink.ORANGE))
                .containsExactly(Tile.X, Tile.X_BUTTON);
        assertThat(EnumSet.allOf(Tile.class))
                .filteredOn(tile -> Pixels.of(tile.png()).has(Ink.BLUE))
                .containsExactly(Tile.O, Tile.O_BUTTON);
    }
}
