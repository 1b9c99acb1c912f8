package orderandchaos.discord.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlankNamesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                " ",
                "\u00A0",
                "\u3000",
                "\u2066",
                "\u200B\u200D",
                "\u3164",
                "\u2800 \u2800",
                "\uFE0F",
                "\u00AD",
                "\t"
            })
    void aBlankNameShowsAsSomethingAndIsNotStored(String name) {
        assertThat(Text.plain(name)).isEqualTo("???");
        assertThat(Names.bold(name)).isEqualTo("**???**");
        assertThat(Text.typedName(name)).isEmpty();
    }

    /** The last is an emoji that Java 17 does not know. */
    @ParameterizedTest
    @ValueSource(strings = {".", "e\u0301", "👩\u200D👧", "\u3164a", "\uD83E\uDEE8"})
    void anyOtherStaysAsItIs(String name) {
        assertThat(Text.plain(name)).isEqualTo(name);
        assertThat(Text.typedName(" " + name + " ")).isEqualTo(name);
    }
}
