package orderandchaos.discord.interaction;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Side;
import org.junit.jupiter.api.Test;

class ComponentIdTest {
    @Test
    void anIdReadsBackAsItWasWritten() {
        String text = ComponentId.write("game", "put", 42L, 7, Notation.move("c3X"), Side.CHAOS);

        ComponentId id = ComponentId.parse(text);

        assertThat(text).isEqualTo("1:game:put:42:7:c3X:chaos");
        assertThat(List.of(
                        id.feature(), id.action(), id.number(0), id.integer(1), id.move(2), id.constant(3, Side.class)))
                .containsExactly("game", "put", 42L, 7, Notation.move("c3X"), Side.CHAOS);
    }

    @Test
    void aMangledIdIsReadOrCalledUnknownAndNeverAnythingElse() {
        Random random = new Random(1);
        String noise = ":-0129cX \u0000é🎲";
        int unknown = 0;
        for (int round = 0; round < 20_000; round++) {
            StringBuilder text = new StringBuilder("1:game:put:9223372036854775807:7:c3X:c3:chaos");
            int at = random.nextInt(text.length());
            text.replace(
                    at,
                    at + random.nextInt(3),
                    noise.substring(random.nextInt(noise.length())).substring(0, random.nextInt(2)));
            try {
                ComponentId id = ComponentId.parse(text.toString());
                assertThat(List.of(id.number(0), id.integer(1), id.move(2), id.cell(3), id.constant(4, Side.class)))
                        .doesNotContainNull();
            } catch (ComponentId.UnknownException e) {
                unknown++;
            }
        }
        assertThat(unknown).isBetween(2_000, 18_000);
    }
}
