package orderandchaos.discord.lobby;

import orderandchaos.discord.Couriers;
import java.util.List;
import java.util.Optional;
import orderandchaos.discord.Courier;
import orderandchaos.discord.Invocation;
import orderandchaos.discord.Postman;
import orderandchaos.discord.Press;
import orderandchaos.discord.View;
import orderandchaos.discord.Wording;
import orderandchaos.discord.Workers;
import orderandchaos.play.Kept;
import orderandchaos.play.PlaySettings;
import orderandchaos.play.lobby.Offer;
import orderandchaos.play.lobby.Offers;

/** Posts the message of an offer and keeps it true. */
public final class OfferMessages {
    private final Offers offers;
    private final PlaySettings settings;
    private final Courier courier;

    public OfferMessages(Offers offers, PlaySettings settings, Couriers couriers) {
        this.offers = offers;
        this.settings = settings;
        this.courier = couriers.add("offer", offers.upkeep(), this::drawing);
    }

/** Redraws the offers that are due now, without waiting for the next round of chores. */
public void redrawDue() { courier.retry(); }

    /** Answers a command with its new offer. */
    void post(Offer offer, Invocation call) {
        courier.show(drawing(new Kept(offer.id(), offer.post(), 0, false), offer), call);
    }

    void changed(Offer offer) {
        offers.upkeep().find(offer.id()).ifPresent(courier::redraw);
    }

    View earlierInvites(Wording words, List<Offer> invites) {
        return new OfferView(words, settings).earlierInvites(invites);
    }

    /** Answers the click that closed an offer. */
    void closed(long offerId, Press press) {
        drawing(offerId).ifPresent(drawing -> courier.show(drawing, press));
    }

    /** Reads the version first, so that the offer is at least that new. */
    private Optional<Courier.Drawing> drawing(long offerId) {
        return offers.upkeep()
                .find(offerId)
                .flatMap(message -> offers.find(offerId).map(offer -> drawing(message, offer)));
    }

    private Courier.Drawing drawing(Kept message, Offer offer) {
        OfferView view = new OfferView(Wording.in(offer.post().language()), settings);
        return new Courier.Drawing(message, duty(offer), () -> view.of(offer), outcome -> {
            if (outcome == Courier.Outcome.LOST && !message.post().exists()) {
                // Its host has never seen it.
                offers.withdraw(offer.host().userId(), offer.id(), null);
            }
            return true;
        });
    }

    /** An open challenge is never edited, since it may become a board at any moment. */
    private static Courier.Duty duty(Offer offer) {
        if (offer.state() != Offer.State.OPEN) {
            return offer.isBoard() ? Courier.Duty.NONE : Courier.Duty.EDIT;
        }
        return offer.terms() instanceof Offer.Challenge ? Courier.Duty.POST : Courier.Duty.SHOW;
    }
}
