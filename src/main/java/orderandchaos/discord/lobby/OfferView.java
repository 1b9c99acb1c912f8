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
import orderandchaos.discord.grid.RulesButton;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.lobby.Offer;
import orderandchaos.play.player.Player;

/** An offer's message, as a pure function of what is stored. */
record OfferView(Wording words) {
    private static final int EARLIER_INVITES = 10;

    View of(Offer offer) {
        if (offer.terms() instanceof Offer.Challenge challenge) {
            return challenge(offer, challenge);
        }
        return offer.terms() instanceof Offer.Invite invite ? invite(offer, invite) : queue(offer);
    }

    /** A private message is gone once Discord restarts, so the host needs another way to their codes. */
    View earlierInvites(List<Offer> invites) {
        List<MessageTopLevelComponent> parts = new ArrayList<>(
                List.of(TextDisplay.of(words.of(invites.isEmpty() ? "invite.withdrawn" : "invite.earlier"))));
        invites.stream()
                .limit(EARLIER_INVITES)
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
        String text = String.join(
                "\n",
                target == null
                        ? words.of(match ? "match.challenge_anyone" : "challenge.anyone", host)
                        : words.of(
                                match ? "match.challenge_someone" : "challenge.someone",
                                host,
                                Text.mention(target.userId())),
                words.of(match ? "match.challenge_side" : "challenge_side", challenge.side(), host),
                terms(offer, challenge.stakes()));
        Button accept = button(ButtonStyle.SUCCESS, "accept", offer);
        List<MessageTopLevelComponent> parts = List.of(
                Container.of(TextDisplay.of(text)),
                target == null
                        ? ActionRow.of(accept)
                        : ActionRow.of(accept, button(ButtonStyle.SECONDARY, "decline", offer)),
                ActionRow.of(RulesButton.of(words), button(ButtonStyle.SECONDARY, "withdraw", offer)));
        return target != null && target.preferences().pings() ? View.of(parts, target.userId()) : View.of(parts);
    }

    private View invite(Offer offer, Offer.Invite invite) {
        if (offer.state() != Offer.State.OPEN) {
            return View.note(words.of("invite", offer.state()));
        }
        return View.note(
                String.join(
                        "\n",
                        words.of("invite.open", invite.code().toString()),
                        words.of(invite.match() ? "match.invite" : "invite.side"),
                        terms(offer, Offer.Stakes.UNRATED)),
                button(ButtonStyle.SECONDARY, "withdraw", offer));
    }

    private View queue(Offer offer) {
        if (offer.state() != Offer.State.OPEN) {
            return View.note(words.of("queue", offer.state()));
        }
        String text = String.join(
                "\n",
                words.of(offer.lingering() ? "queue.lingering" : "queue.open"),
                words.of(offer.host().preferences().publicName() ? "queue.named" : "queue.unnamed"),
                terms(offer, Offer.Stakes.RATED));
        Button leave = button(ButtonStyle.SECONDARY, "leave", offer);
        return offer.lingering()
                ? View.note(text, button(ButtonStyle.PRIMARY, "ai", offer), leave)
                : View.note(text, leave);
    }

    private String terms(Offer offer, Offer.Stakes stakes) {
        return words.of(
                "offer.terms",
                words.of("pace", offer.terms().pace()),
                words.of("stakes", stakes),
                Text.relative(offer.expires()));
    }

    private Button button(ButtonStyle style, String action, Offer offer) {
        return Button.of(
                style, ComponentId.write(OfferControls.FEATURE, action, offer.id()), words.of("offer." + action));
    }
}
