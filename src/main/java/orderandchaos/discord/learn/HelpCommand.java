package orderandchaos.discord.learn;

import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.Call;
import orderandchaos.discord.Command;
import orderandchaos.discord.Contacts;
import orderandchaos.discord.Invocation;
import orderandchaos.discord.View;
import orderandchaos.play.learn.Lesson;

/** {@code /help}: the game and the bot on one private page. */
public final class HelpCommand implements Command {
    private final Contacts contacts;

    public HelpCommand(Contacts contacts) {
        this.contacts = contacts;
    }

    @Override
    public SlashCommandData definition() {
        return Command.named("help");
    }

    @Override
    public void run(Invocation call) {
        call.tell(View.of(
                Container.of(TextDisplay.of(call.words().of("help.rules")), ActionRow.of(learn(call))),
                Container.of(
                        TextDisplay.of(call.words().of("help.controls")),
                        TextDisplay.of(call.words().of("help.tips"))),
                Container.of(
                        TextDisplay.of(contacts.after(call.words().of("help.commands"), call.words())),
                        TextDisplay.of(call.words().of("help.origin")))));
    }

    /** Points a newcomer to the lessons, privately. */
    public static void offerLessons(Call call) {
        call.tell(View.note(call.words().of("help.newcomer"), learn(call)));
    }

    private static Button learn(Call call) {
        return Button.primary(
                PuzzleControls.lesson(PuzzleControls.OPEN, Lesson.MAKE_FIVE),
                call.words().of("help.button.learn"));
    }
}
