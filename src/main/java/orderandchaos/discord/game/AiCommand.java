package orderandchaos.discord.game;

import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.interaction.Choices;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.engine.Level;
import orderandchaos.play.player.SideChoice;

/** {@code /play}: a game against the AI. */
public record AiCommand(AiStart ai) implements Command {
    @Override
    public SlashCommandData definition() {
        return Command.named("play")
                .addOptions(
                        Choices.option("play", "difficulty", "difficulty", Level.class),
                        Choices.option("play", "side", "side_choice", SideChoice.class),
                        Command.option("play", "private", OptionType.BOOLEAN));
    }

    @Override
    public void run(Invocation call) {
        ai.from(call);
    }
}
