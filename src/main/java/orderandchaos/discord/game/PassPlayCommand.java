package orderandchaos.discord.game;

import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.board.Boards;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.play.action.SoloGames;

/** {@code /passplay}: one person's controls play both sides. */
public record PassPlayCommand(SoloGames solo, Boards boards) implements Command {
    @Override
    public SlashCommandData definition() {
        return Command.named("passplay");
    }

    @Override
    public void run(Invocation call) {
        call.ifPermitted(() -> call.onSuccess(
                solo.passAndPlay(call.person(), call.answer(false)), game -> boards.show(game.id(), call)));
    }
}
