package orderandchaos.discord.puzzle;

import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.discord.text.Contacts;
import orderandchaos.discord.text.View;
import orderandchaos.play.puzzle.Lesson;

/** {@code /help}: the game and the bot on one private page. */
public record HelpCommand(Contacts contacts) implements Command {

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
