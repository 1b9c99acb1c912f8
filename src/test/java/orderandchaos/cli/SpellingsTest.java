package orderandchaos.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every command reads moves and positions as people type them. */
class SpellingsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve --moves                | XXXX..OO.O..........O............... | xxxx--/oo-o--/------/--o---/------/------
            engine --level easy --seed 1 | XXXX..OO.O..........O............... | XXXX--OO-O----------O---------------
            play --passplay              | a1O                                  | a1,O
            """)
    void onStandardInput(String command, String clean, String typed) {
        Run expected = Run.withInput(clean, command.split(" ", -1));

        assertThat(expected.status()).isZero();
        assertThat(Run.withInput(typed, command.split(" ", -1))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = "c3X d3X e3X b3X f3X | c3,x d3-X x,e3 b3, X f3:x")
    void asArguments(String clean, String typed) {
        Run expected = Run.of(("review " + clean).split(" ", -1));

        assertThat(expected.status()).isZero();
        assertThat(Run.of(("review " + typed).split(" ", -1)).out()).isEqualTo(expected.out());
    }
}
