package orderandchaos.discord.lobby;

import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.board.Boards;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.play.lobby.Invites;

/** {@code /join}: starts the game of an invite code. */
public record JoinCommand(Invites invites, OfferMessages messages, Boards boards) implements Command {
    @Override
    public SlashCommandData definition() {
        return Command.named("join")
                .addOptions(Command.option("join", "code", OptionType.STRING)
                        .setRequired(true)
                        .setMaxLength(40));
    }

    @Override
    public void run(Invocation call) {
        call.ifPermitted(() -> call.onSuccess(
                invites.join(call.person(), call.text("code").orElse(""), call.answer(false)), accepted -> {
                    boards.show(accepted.game().id(), call);
                    messages.changed(accepted.offer());
                }));
    }
}
