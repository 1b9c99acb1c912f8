package orderandchaos.discord.lobby;

import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.board.Boards;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.play.lobby.QuickMatches;

/** {@code /quickmatch}: plays whoever has waited longest, or waits. */
public record QuickMatchCommand(QuickMatches queue, OfferMessages messages, Boards boards) implements Command {
    @Override
    public SlashCommandData definition() {
        return Command.named("quickmatch");
    }

    @Override
    public void run(Invocation call) {
        call.ifPermitted(() -> call.onSuccess(
                queue.enter(call.person(), call.answer(false), call.answer(true)), entry -> show(entry, call)));
    }

    private void show(QuickMatches.Entry entry, Invocation call) {
        if (entry instanceof QuickMatches.Paired paired) {
            boards.show(paired.accepted().game().id(), call);
            messages.changed(paired.accepted().offer());
        } else if (entry instanceof QuickMatches.Waiting waiting) {
            messages.post(waiting.offer(), call);
            waiting.replaced().ifPresent(messages::changed);
        }
    }
}
