package orderandchaos.discord.account;

import java.util.ArrayList;
import java.util.List;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.section.Section;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.Call;
import orderandchaos.discord.Command;
import orderandchaos.discord.ComponentId;
import orderandchaos.discord.Controls;
import orderandchaos.discord.Invocation;
import orderandchaos.discord.Press;
import orderandchaos.discord.View;
import orderandchaos.discord.Wording;
import orderandchaos.play.Languages;
import orderandchaos.play.Players;
import orderandchaos.play.Preferences;
import orderandchaos.play.account.Switch;
import orderandchaos.play.account.Switches;

/** {@code /preferences}: a private panel of switches, and the choice of a language. */
public final class PreferencesCommand implements Command, Controls {
    private static final String NAME = "preferences";

    private final Players players;
    private final Switches switches;
    private final Languages languages;

    public PreferencesCommand(Players players, Switches switches, Languages languages) {
        this.languages = languages;
        this.players = players;
        this.switches = switches;
    }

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
            press.reply().speak(languages.of(press.userId(), press.place().serverId()));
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
                    TextDisplay.of(words.of(on ? "preferences.on" : "preferences.off", which))));
        }

        rows.add(TextDisplay.of(words.of("preferences.language")));
        rows.add(LanguageMenu.of(
                ComponentId.write(NAME, "language"),
                words.of("preferences.language_auto"),
                languages.of(call.userId(), 0).user()));
        return View.of(Container.of(rows));
    }
}
