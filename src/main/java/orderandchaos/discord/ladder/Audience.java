package orderandchaos.discord.ladder;

import java.util.stream.Stream;
import orderandchaos.discord.interaction.ComponentId;

/** What the channel sees of a match on the ladder. */
enum Audience {
    PUBLIC(0),
    PRIVATE(1),
    /** The boards are private, and a pass is announced. */
    PASS_ONLY(2);

    /** Stands for it in a component's id. */
    final int code;

    Audience(int code) {
        this.code = code;
    }

    static Audience of(int code) {
        return Stream.of(values())
                .filter(audience -> audience.code == code)
                .findFirst()
                .orElseThrow(ComponentId.UnknownException::new);
    }
}
