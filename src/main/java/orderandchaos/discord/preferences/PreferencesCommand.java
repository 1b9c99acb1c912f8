package orderandchaos.discord.preferences;

import java.util.ArrayList;
import java.util.List;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.section.Section;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.discord.interaction.OnOff;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.player.Languages;
import orderandchaos.play.player.Players;
import orderandchaos.play.player.Preferences;
import orderandchaos.play.player.Switch;
import orderandchaos.play.player.Switches;

/** {@code /preferences}: a private panel of switches, and the choice of a language. */
public record PreferencesCommand(Players players, Switches switches, Languages languages) implements Command, Controls {
    private static final String NAME = "preferences";

    @Override
    public SlashCommandData definition() {
        return Command.named(NAME);
    }

    @Override
    public void run(Invocation call) {
        call.tell(panel(call, players.preferences(call.userId())));
    }

    @Override
    public String feature() {
        return NAME;
    }

    @Override
    public void press(Press press) {
        ComponentId id = press.id();
        if (id.action().equals("language")) {
            languages.choose(press.person(), press.place(), LanguageMenu.chosen(press));
            press.reply()
                    .useLanguages(languages.of(press.userId(), press.place().serverId()));
            press.replace(panel(press, players.preferences(press.userId())));
            return;
        }
        if (!id.action().equals("turn")) {
            throw new ComponentId.UnknownException();
        }
        boolean on = id.constant(1, OnOff.class) == OnOff.ON;
        press.replace(panel(press, switches.turn(press.person(), press.place(), id.constant(0, Switch.class), on)));
    }

    private View panel(Call call, Preferences preferences) {
        Wording words = call.words();
        List<ContainerChildComponent> rows = new ArrayList<>(List.of(TextDisplay.of(words.of("preferences.title"))));
        for (Switch which : Switch.values()) {
            boolean on = which.isOn(preferences);
            rows.add(Section.of(
                    Button.secondary(
                            ComponentId.write(NAME, "turn", which, OnOff.of(!on)),
                            words.of(on ? "preferences.turn_off" : "preferences.turn_on", which)),
                    TextDisplay.of(words.of(on ? "preferences.on" : "preferences.off", which) + "\n"
                            + words.of("preferences.about", which))));
        }

        rows.add(TextDisplay.of(words.of("preferences.language")));
        rows.add(LanguageMenu.of(
                ComponentId.write(NAME, "language"),
                words.of("preferences.language_auto"),
                languages.of(call.userId(), 0).user()));
        return View.of(Container.of(rows));
    }
}
