package orderandchaos.discord.preferences;

import java.util.Locale;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.selections.SelectMenu;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.Wording;
import org.jspecify.annotations.Nullable;

/** The menu of languages in {@code /preferences} and {@code /admin}. Each language is named in its own words. */
public final class LanguageMenu {
    private static final String AUTOMATIC = "auto";

    private LanguageMenu() {}

    /** {@code automatic} labels the option that leaves the language to Discord. */
    public static ActionRow of(String id, String automatic, @Nullable Locale chosen) {
        StringSelectMenu.Builder menu = StringSelectMenu.create(id).addOption(automatic, AUTOMATIC);
        Wording.all().stream()
                .limit(SelectMenu.OPTIONS_MAX_AMOUNT - 1)
                .forEach(words -> menu.addOption(
                        words.of("language.name"), words.language().toLanguageTag()));
        return ActionRow.of(menu.setDefaultValues(chosen == null ? AUTOMATIC : chosen.toLanguageTag())
                .build());
    }

    /** Null for the automatic choice. */
    public static @Nullable Locale chosen(Press press) {
        String value = press.value();
        return value.equals(AUTOMATIC)
                ? null
                : Wording.all().stream()
                        .map(Wording::language)
                        .filter(language -> language.toLanguageTag().equals(value))
                        .findFirst()
                        .orElseThrow(ComponentId.UnknownException::new);
    }
}
