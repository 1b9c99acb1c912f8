package orderandchaos.discord.lobby;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import orderandchaos.discord.Invocation;
import orderandchaos.discord.Postman;
import orderandchaos.discord.Press;
import orderandchaos.discord.Senders;
import orderandchaos.discord.View;
import orderandchaos.discord.Wording;
import orderandchaos.discord.Workers;
import orderandchaos.play.PlaySettings;
import orderandchaos.play.lobby.Offer;
import orderandchaos.play.lobby.Offers;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Posts the message of an offer and keeps it true. */
public final class OfferMessages {
    private static final Logger LOG = LoggerFactory.getLogger(OfferMessages.class);

    private final Offers offers;
    private final Postman postman;
    private final PlaySettings settings;
    private final Workers workers;
    private final Senders senders;

    public OfferMessages(Offers offers, Postman postman, PlaySettings settings, Workers workers) {
        this.offers = offers;
        this.postman = postman;
        this.settings = settings;
        this.workers = workers;
        this.senders = new Senders("offer", this::redraw, workers.handlers(), workers.inFlight());
    }

    /** Lets offers expire, and redraws those that are behind. */
    public void tick() {
        offers.tick().forEach(senders::request);
    }

    /** Answers a command with its new offer, and withdraws one that its host has not been shown. */
    void post(Offer offer, Invocation call) {
        View shown = view(offer);
        workers.inFlight()
                .track(call.reply()
                        .send(shown, offer.post().hidden())
                        .exceptionallyCompose(failure -> postman.makeSureOf(offer.post(), shown, "offer-" + offer.id()))
                        .thenAcceptAsync(
                                post -> {
                                    if (offers.posted(offer, post)) {
                                        changed(offer);
                                    }
                                },
                                workers.handlers())
                        .exceptionallyAsync(
                                failure -> {
                                    LOG.warn("Offer {} could not be shown: {}", offer.id(), failure.getMessage());
                                    if (Postman.isFinal(failure)) {
                                        offers.withdraw(call.userId(), offer.id(), null);
                                    }
                                    return null;
                                },
                                workers.handlers()));
    }

    void changed(Offer offer) {
        senders.request(offer.id());
    }

    View earlierInvites(Wording words, List<Offer> invites) {
        return new OfferView(words, settings).earlierInvites(invites);
    }

    /** Answers the click that closed an offer. */
    void closed(long offerId, Press press) {
        if (!senders.requestAs(
                offerId, () -> redraw(offerId, (offer, shown) -> press.reply().update(shown)))) {
            press.reply().defer();
        }
    }

    private CompletableFuture<?> redraw(long offerId) {
        return redraw(
                offerId,
                (offer, shown) -> postman.edit(offer.post(), shown)
                        .exceptionallyCompose(failure -> Postman.isFinal(failure)
                                ? CompletableFuture.completedFuture(offer.post())
                                : CompletableFuture.failedFuture(failure)));
    }

    private CompletableFuture<?> redraw(long offerId, BiFunction<Offer, View, CompletableFuture<?>> edit) {
        return offers.find(offerId)
                .map(offer ->
                        edit.apply(offer, view(offer)).thenRunAsync(() -> offers.drawn(offer), workers.handlers()))
                .orElseGet(() -> CompletableFuture.completedFuture(null));
    }

    private View view(Offer offer) {
        return new OfferView(Wording.in(offer.post().language()), settings).of(offer);
    }
}
