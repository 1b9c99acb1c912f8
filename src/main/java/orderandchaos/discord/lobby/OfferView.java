package orderandchaos.discord.lobby;

import java.util.ArrayList;
import java.util.List;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.section.Section;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.PlaySettings;
import orderandchaos.play.lobby.Offer;
import orderandchaos.play.player.Player;

/** An offer's message, as a pure function of what is stored. */
record OfferView(Wording words, PlaySettings settings) {
    View of(Offer offer) {
        if (offer.terms() instanceof Offer.Challenge challenge) {
            return challenge(offer, challenge);
        }
        String expires = Text.relative(offer.expires());
        String pace = words.of("pace", offer.terms().pace());
        boolean open = offer.state() == Offer.State.OPEN;
        if (offer.terms() instanceof Offer.Invite invite) {
            return open
                    ? View.note(
                            words.of(
                                    invite.match() ? "match.invite" : "invite.open",
                                    invite.code().toString(),
                                    pace,
                                    expires),
                            button(ButtonStyle.SECONDARY, "withdraw", offer))
                    : View.note(words.of("invite", offer.state()));
        }
        if (!open) {
            return View.note(words.of("queue", offer.state()));
        }
        String waiting = words.of("queue.open", pace, expires) + "\n-# "
                + words.of(offer.host().preferences().publicName() ? "queue.named" : "queue.unnamed");
        Button leave = button(ButtonStyle.SECONDARY, "leave", offer);
        return offer.lingering()
                ? View.note(
                        waiting + "\n" + words.of("queue.lingering"), button(ButtonStyle.PRIMARY, "ai", offer), leave)
                : View.note(waiting, leave);
    }

    /** A private message is gone once Discord restarts, so the host needs another way to their codes. */
    View earlierInvites(List<Offer> invites) {
        List<MessageTopLevelComponent> parts = new ArrayList<>(
                List.of(TextDisplay.of(words.of(invites.isEmpty() ? "invite.withdrawn" : "invite.earlier"))));
        invites.stream()
                .limit(10)
                .forEach(offer -> parts.add(Section.of(
                        button(ButtonStyle.SECONDARY, "revoke", offer),
                        TextDisplay.of(words.of(
                                "invite.entry",
                                ((Offer.Invite) offer.terms()).code().toString(),
                                Text.relative(offer.expires()))))));
        return View.of(parts);
    }

    private View challenge(Offer offer, Offer.Challenge challenge) {
        String host = Names.bold(Names.of(words, offer.host()));
        Player target = challenge.target();
        if (offer.state() != Offer.State.OPEN) {
            return View.note(words.of(
                    "challenge", offer.state(), host, target == null ? "" : Names.bold(Names.of(words, target))));
        }
        boolean match = challenge.match();
        String stakes = words.of("stakes", challenge.stakes(), settings.ratedGamesPerPairPerDay());
        String text = String.join(
                "\n",
                target == null
                        ? words.of(match ? "match.challenge_anyone" : "challenge.anyone", host)
                        : words.of(
                                match ? "match.challenge_someone" : "challenge.someone",
                                host,
                                Text.mention(target.userId())),
                words.of(match ? "match.challenge_side" : "challenge_side", challenge.side(), host),
                words.of("challenge.terms", words.of("pace", challenge.pace()), stakes),
                words.of("challenge.rules", Text.relative(offer.expires())));
        List<Button> buttons = new ArrayList<>(List.of(button(ButtonStyle.SUCCESS, "accept", offer)));
        if (target != null) {
            buttons.add(button(ButtonStyle.DANGER, "decline", offer));
        }
        buttons.add(button(ButtonStyle.SECONDARY, "withdraw", offer));
        List<MessageTopLevelComponent> parts = List.of(Container.of(TextDisplay.of(text)), ActionRow.of(buttons));
        return target != null && target.preferences().pings() ? View.of(parts, target.userId()) : View.of(parts);
    }

    private Button button(ButtonStyle style, String action, Offer offer) {
        return Button.of(
                style, ComponentId.write(OfferControls.FEATURE, action, offer.id()), words.of("offer." + action));
    }
}
