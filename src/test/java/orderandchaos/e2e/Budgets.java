package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import orderandchaos.standin.MessageFiles;
import orderandchaos.standin.Phone;
import orderandchaos.standin.Snapshot;
import orderandchaos.standin.View;

/** What a message may take of a phone's screen. With {@code -Dmessages=FOLDER}, each that is checked is also written there. */
public final class Budgets {
    /** The height that a phone leaves for the chat. */
    public static final int SCREEN = 640;

    private Budgets() {}

    /** Discord's locales for the bot's five languages. */
    public static List<String> languages() {
        return List.of("en-US", "de", "fr", "es-ES", "pt-BR");
    }

    /** It fits one screen, and on a small phone no row of buttons wraps. */
    public static void assertFits(String name, View message) {
        assertFits(name, message, SCREEN);
    }

    public static void assertFits(String name, View message, int height) {
        Snapshot seen = message.snapshot();
        String folder = System.getProperty("messages");
        if (folder != null) {
            MessageFiles.write(seen, Path.of(folder), name);
        }
        assertThat(Phone.USUAL.height(seen))
                .as("the height of %s:%n%s", name, seen)
                .isLessThanOrEqualTo(height);
        assertThat(Phone.SMALL.wrappedRows(seen))
                .as("rows that wrap in %s:%n%s", name, seen)
                .isZero();
    }
}
