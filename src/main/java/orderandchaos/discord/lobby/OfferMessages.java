package orderandchaos.discord.lobby;

import java.util.List;
import java.util.Optional;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.redraw.MessageUpdater;
import orderandchaos.discord.redraw.MessageUpdaters;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.lobby.Offer;
import orderandchaos.play.lobby.Offers;
import orderandchaos.play.message.TrackedMessage;

/** Posts the message of an offer and keeps it true. */
public final class OfferMessages {
    private final Offers offers;
    private final MessageUpdater updater;

    public OfferMessages(Offers offers, MessageUpdaters updaters) {
        this.offers = offers;
        this.updater = updaters.add("offer", offers.redraws(), this::drawing);
    }

    /** Redraws the offers that are due now, without waiting for the next round of chores. */
    public void redrawDue() {
        updater.retry();
    }

    /** Answers a call with its new offer. */
    void post(Offer offer, Call call) {
        updater.show(drawing(new TrackedMessage(offer.id(), offer.ref(), 0, false), offer), call);
    }

    void changed(Offer offer) {
        offers.redraws().find(offer.id()).ifPresent(updater::redraw);
    }

    View earlierInvites(Wording words, List<Offer> invites) {
        return new OfferView(words).earlierInvites(invites);
    }

    /** Answers the click that closed an offer. */
    void closed(long offerId, Press press) {
        drawing(offerId).ifPresent(drawing -> updater.show(drawing, press));
    }

    /** Reads the version first, so that the offer is at least that new. */
    private Optional<MessageUpdater.Drawing> drawing(long offerId) {
        return offers.redraws()
                .find(offerId)
                .flatMap(message -> offers.find(offerId).map(offer -> drawing(message, offer)));
    }

    private MessageUpdater.Drawing drawing(TrackedMessage message, Offer offer) {
        OfferView view = new OfferView(Wording.in(offer.ref().language()));
        return new MessageUpdater.Drawing(message, duty(offer), () -> view.of(offer), outcome -> {
            if (outcome == MessageUpdater.DrawResult.LOST && !message.ref().exists()) {
                // Its host has never seen it.
                offers.withdraw(offer.host().userId(), offer.id(), null);
            }
            return true;
        });
    }

    /** An open challenge is never edited, since it may become a board at any moment. */
    private static MessageUpdater.Duty duty(Offer offer) {
        if (offer.state() != Offer.State.OPEN) {
            return offer.isBoard() ? MessageUpdater.Duty.NONE : MessageUpdater.Duty.EDIT;
        }
        return offer.terms() instanceof Offer.Challenge ? MessageUpdater.Duty.POST : MessageUpdater.Duty.SHOW;
    }
}
