package orderandchaos.discord.grid;

import net.dv8tion.jda.api.components.buttons.Button;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.text.Wording;

/** How to play: a button for any message. The help answers it, privately. */
public final class RulesButton {
    public static final String FEATURE = "help";
    public static final String ACTION = "rules";

    private RulesButton() {}

    public static Button of(Wording words) {
        return Button.secondary(ComponentId.write(FEATURE, ACTION), words.of("help.button.rules"));
    }
}
