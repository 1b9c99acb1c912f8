package orderandchaos.cli.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.StringReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputLinesTest {
    @ParameterizedTest
    @ValueSource(strings = {"a\n\nb\n", "\uFEFFa\r\n\r\nb\r\n", "a\r\rb", " a\t\n  \n b \n\n"})
    void readsAnyLineEndingAndCountsTheBlankLinesItSkips(String text) {
        InputLines lines = new InputLines(new StringReader(text));
        assertThat(lines.next()).contains("a");
        assertThat(lines.next()).contains("b");
        assertThat(lines.number()).isEqualTo(3);
        assertThat(lines.next()).isEmpty();
    }

    @Test
    void refusesALineOverTheLimitAndReadsOn() {
        String longest = "x".repeat(InputLines.MAX_LENGTH);
        InputLines lines = new InputLines(new StringReader(longest + "\n" + longest + "x\nnext"));
        assertThat(lines.next()).contains(longest);
        assertThatThrownBy(lines::next).hasMessage("line 2 is longer than 1000 characters");
        assertThat(lines.next()).contains("next");
    }

    @Test
    @Timeout(60)
    void returnsALineWhileTheInputIsStillOpen() throws Exception {
        try (PipedWriter writer = new PipedWriter()) {
            InputLines lines = new InputLines(new PipedReader(writer));
            writer.write("c3X\r");
            assertThat(lines.next()).contains("c3X");
        }
    }
}
