package orderandchaos.discord.help;

import java.util.function.Consumer;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.grid.RulesButton;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.Contacts;

/**
 * {@code /help}, and the How to play button of other messages. Both answer privately.
 *
 * @param playBot starts a game against the AI
 * @param challenge challenges whoever has been picked in a menu of users
 */
public record HelpCommand(Contacts contacts, Consumer<Press> playBot, Consumer<Press> challenge)
        implements Command, Controls {

    /** Points a newcomer to the lessons, privately. */
    public static void offerLessons(Call call) {
        call.tell(new HelpView(call).lessons());
    }

    @Override
    public SlashCommandData definition() {
        return Command.named("help");
    }

    @Override
    public void run(Invocation call) {
        call.tell(new HelpView(call).page(HelpView.Topic.START, contacts));
    }

    @Override
    public String feature() {
        return HelpView.FEATURE;
    }

    @Override
    public void press(Press press) {
        if (press.id().action().equals(RulesButton.ACTION)) {
            press.tell(new HelpView(press).rules());
        } else {
            press.requirePrivate();
            onPage(press);
        }
    }

    private void onPage(Press press) {
        switch (press.id().action()) {
            case "page" ->
                press.replace(new HelpView(press).page(press.id().constant(0, HelpView.Topic.class), contacts));
            case "play" -> playBot.accept(press);
            case "friend" -> challenge.accept(press);
            default -> throw new ComponentId.UnknownException();
        }
    }
}
