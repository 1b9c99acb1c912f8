package orderandchaos.discord.lobby;

import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.game.AiStart;
import orderandchaos.discord.interaction.Choices;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.play.lobby.Challenges;
import orderandchaos.play.player.SideChoice;

/** {@code /challenge}: offers a game or a match to someone in the channel, or to anyone. */
public record ChallengeCommand(Challenges challenges, OfferMessages messages, AiStart ai) implements Command {
    @Override
    public SlashCommandData definition() {
        return Command.named("challenge")
                .addOptions(
                        Command.option("challenge", "opponent", OptionType.USER),
                        Choices.option("challenge", "side", "side_choice", SideChoice.class),
                        Choices.clock("challenge"),
                        Command.option("challenge", "rated", OptionType.BOOLEAN),
                        Command.option("challenge", "match", OptionType.BOOLEAN));
    }

    @Override
    public void run(Invocation call) {
        if (call.namesThisBot("opponent")) {
            ai.from(call);
            if (call.clock().isPresent() || call.flag("rated").orElse(false)) {
                call.tell(call.words().of("challenge.ai_terms"));
            }
            if (call.flag("match").orElse(false)) {
                call.tell(call.words().of("match.not_with_ai"));
            }
        } else if (call.namesABot("opponent")) {
            call.tell(call.words().of("challenge.bot"));
        } else {
            call.missingAudience().ifPresentOrElse(call::tell, () -> call.ifPermitted(() -> issue(call)));
        }
    }

    private void issue(Invocation call) {
        Challenges.Request request = new Challenges.Request(
                call.person("opponent").orElse(null),
                call.choice("side", SideChoice.class).orElse(SideChoice.RANDOM),
                call.clock().orElse(null),
                call.flag("rated").orElse(null),
                call.flag("match").orElse(false));
        call.onSuccess(
                challenges.issue(call.person(), request, call.answer(false)), offer -> messages.post(offer, call));
    }
}
