package orderandchaos.discord.lobby;

import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.game.AiStart;
import orderandchaos.discord.interaction.Choices;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.engine.Level;
import orderandchaos.play.player.SideChoice;

/** {@code /play}: a game against the AI, or a challenge if it names someone. */
public record PlayGameCommand(AiStart ai, ChallengeCommand challenge) implements Command {
    @Override
    public SlashCommandData definition() {
        return Command.named("play")
                .addOptions(
                        Command.option("play", "opponent", OptionType.USER),
                        Choices.option("play", "difficulty", "difficulty", Level.class),
                        Choices.option("play", "side", "side_choice", SideChoice.class),
                        Command.option("play", "private", OptionType.BOOLEAN));
    }

    @Override
    public void run(Invocation call) {
        if (call.user("opponent").filter(user -> !user.isThisBot()).isEmpty()) {
            ai.from(call);
        } else if (call.flag("private").orElse(false)) {
            call.tell(call.words().of("challenge.not_private"));
        } else {
            challenge.run(call);
        }
    }
}
