package orderandchaos.play.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InviteCodeTest {
    private final Random random = new Random(1);

    @Test
    void codesAreDistinctAndHaveNoLookalikes() {
        assertThat(Stream.generate(() -> InviteCode.draw(random).toString())
                        .limit(10_000)
                        .toList())
                .doesNotHaveDuplicates()
                .allMatch(code -> code.matches("[^01ILOU]{4}-[^01ILOU]{4}"));
    }

    @Test
    void fillerAndCaseNeverMatterAndAnythingElseDoes() {
        for (int round = 0; round < 10_000; round++) {
            InviteCode code = InviteCode.draw(random);
            StringBuilder typed = new StringBuilder(
                    random.nextBoolean() ? code.toString() : code.characters().toLowerCase(Locale.ROOT));
            random.ints(3, 0, 6)
                    .forEach(filler -> typed.insert(random.nextInt(typed.length() + 1), " -–`\t\u00A0".charAt(filler)));
            assertThat(InviteCode.parse(typed.toString())).contains(code);

            typed.insert(random.nextInt(typed.length() + 1), "A0%'é\u0000".charAt(random.nextInt(6)));
            assertThat(InviteCode.parse(typed.toString())).isEmpty();
        }
    }
}
