package orderandchaos.discord.lobby;

import java.util.Optional;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.game.AiStart;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.Choices;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.discord.interaction.NamedUser;
import orderandchaos.discord.interaction.Press;
import orderandchaos.play.lobby.Challenges;
import orderandchaos.play.player.SideChoice;

/** {@code /challenge}, and Challenge in a member's Apps menu: offers a game or a match to someone here, or to anyone. */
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
    public Optional<CommandData> inMemberMenu() {
        return Optional.of(Command.forMember("challenge"));
    }

    @Override
    public void run(Invocation call) {
        Optional<NamedUser> opponent = call.user("opponent");
        if (opponent.filter(NamedUser::isThisBot).isPresent()) {
            playBot(call);
        } else if (opponent.filter(NamedUser::isBot).isPresent()) {
            call.tell(call.words().of("challenge.bot"));
        } else {
            issue(
                    call,
                    new Challenges.Request(
                            opponent.map(NamedUser::person).orElse(null),
                            call.choice("side", SideChoice.class).orElse(SideChoice.RANDOM),
                            call.clock().orElse(null),
                            call.flag("rated").orElse(null),
                            call.flag("match").orElse(false)));
        }
    }

    /** Challenges whoever has been picked in a menu of users, on the server's default terms. */
    public void picked(Press press) {
        NamedUser opponent = press.user();
        if (opponent.isThisBot()) {
            ai.from(press);
        } else if (opponent.isBot()) {
            press.tell(press.words().of("challenge.bot"));
        } else {
            issue(press, new Challenges.Request(opponent.person(), SideChoice.RANDOM, null, null, false));
        }
    }

    private void playBot(Invocation call) {
        ai.from(call);
        if (call.clock().isPresent() || call.flag("rated").orElse(false)) {
            call.tell(call.words().of("challenge.ai_terms"));
        }
        if (call.flag("match").orElse(false)) {
            call.tell(call.words().of("match.not_with_ai"));
        }
    }

    private void issue(Call call, Challenges.Request request) {
        call.missingAudience()
                .or(call::missingPermission)
                .ifPresentOrElse(
                        call::tell,
                        () -> call.onSuccess(
                                challenges.issue(call.person(), request, call.answer(false)),
                                offer -> messages.post(offer, call)));
    }
}
