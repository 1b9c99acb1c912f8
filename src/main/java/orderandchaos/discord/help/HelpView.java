package orderandchaos.discord.help;

import java.util.stream.Stream;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.selections.EntitySelectMenu;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.grid.RulesButton;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.puzzle.PuzzlePoster;
import orderandchaos.discord.text.Contacts;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;

/** The pages of the help, drawn for whoever has asked. */
final class HelpView {
    static final String FEATURE = RulesButton.FEATURE;

    enum Topic {
        START,
        TIPS,
        COMMANDS
    }

    private final Call call;
    private final Wording words;

    HelpView(Call call) {
        this.call = call;
        this.words = call.words();
    }

    /** For someone who already has a challenge or a board before them. */
    View rules() {
        return View.of(Container.of(text("help.rules"), text("help.controls")), ActionRow.of(learn()));
    }

    View lessons() {
        return View.note(words.of("help.newcomer"), learn());
    }

    View page(Topic topic, Contacts contacts) {
        Container body = switch (topic) {
            case START ->
                Container.of(
                        text("help.rules"),
                        ActionRow.of(
                                Button.primary(ComponentId.write(FEATURE, "play"), words.of("help.button.play")),
                                PuzzlePoster.learn(words)),
                        friends(),
                        TextDisplay.of(contacts.after(words.of("help.origin"), words)));
            case TIPS -> Container.of(text("help.controls"), text("help.tips"));
            case COMMANDS -> Container.of(text("help.commands"));
        };
        return View.of(
                body,
                ActionRow.of(Stream.of(Topic.values())
                        .filter(other -> other != topic)
                        .map(other -> Button.secondary(
                                ComponentId.write(FEATURE, "page", other), words.of("help.page", other)))
                        .toList()));
    }

    /** Where no friend could see a challenge, the menu gives way to what does work. */
    private ContainerChildComponent friends() {
        return call.missingAudience().isPresent()
                ? text("help.invite")
                : ActionRow.of(EntitySelectMenu.create(
                                ComponentId.write(FEATURE, "friend"), EntitySelectMenu.SelectTarget.USER)
                        .setPlaceholder(words.of("help.friend"))
                        .build());
    }

    private Button learn() {
        return PuzzlePoster.learn(words).withStyle(ButtonStyle.PRIMARY);
    }

    private TextDisplay text(String key) {
        return TextDisplay.of(words.of(key));
    }
}
