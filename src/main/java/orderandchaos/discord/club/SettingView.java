package orderandchaos.discord.club;

import java.util.Optional;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.section.Section;
import net.dv8tion.jda.api.components.selections.EntitySelectMenu;
import net.dv8tion.jda.api.components.selections.EntitySelectMenu.DefaultValue;
import net.dv8tion.jda.api.components.selections.EntitySelectMenu.SelectTarget;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.entities.channel.ChannelType;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.Wording;

/** The parts of a setting that names one channel or role, or none. */
final class SettingView {
    private SettingView() {}

    /** A menu that can be emptied. */
    static ActionRow menu(String id, SelectTarget target, String placeholder, Optional<DefaultValue> chosen) {
        EntitySelectMenu.Builder menu = EntitySelectMenu.create(id, target)
                .setPlaceholder(placeholder)
                .setRequiredRange(0, 1)
                .setDefaultValues(chosen.stream().toList());
        if (target == SelectTarget.CHANNEL) {
            menu.setChannelTypes(ChannelType.TEXT, ChannelType.NEWS);
        }
        return ActionRow.of(menu.build());
    }

    /** What has been picked in such a menu; nothing if it was emptied, or if a button was pressed. */
    static Optional<Long> picked(Press press) {
        return press.numbers().stream().findFirst();
    }

    /** The text of a setting that is on, with a button that turns it off: a menu whose choice was deleted cannot be emptied. */
    static Section whileOn(Wording words, String offId, String text) {
        return Section.of(Button.secondary(offId, words.of("admin.turn.off")), TextDisplay.of(text));
    }

    static TextDisplay warning(String text) {
        return TextDisplay.of("⚠️ " + text);
    }

    static String role(long roleId) {
        return "<@&" + roleId + ">";
    }
}
