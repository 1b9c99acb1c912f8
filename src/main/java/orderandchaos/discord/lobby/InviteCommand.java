package orderandchaos.discord.lobby;

import java.util.List;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.interaction.Choices;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.play.lobby.Invites;
import orderandchaos.play.lobby.Offer;
import orderandchaos.play.lobby.Offers;

/** {@code /invite}: privately gives a code for a friend anywhere. */
public record InviteCommand(Invites invites, Offers offers, OfferMessages messages) implements Command {
    @Override
    public SlashCommandData definition() {
        return Command.named("invite")
                .addOptions(Choices.clock("invite"), Command.option("invite", "match", OptionType.BOOLEAN));
    }

    @Override
    public void run(Invocation call) {
        List<Offer> earlier = offers.openInvitesOf(call.userId());
        call.ifPermitted(() -> call.onSuccess(
                invites.issue(
                        call.person(),
                        call.clock().orElse(null),
                        call.flag("match").orElse(false),
                        call.answer(true)),
                offer -> messages.post(offer, call)));
        if (!earlier.isEmpty()) {
            call.tell(messages.earlierInvites(call.words(), earlier));
        }
    }
}
