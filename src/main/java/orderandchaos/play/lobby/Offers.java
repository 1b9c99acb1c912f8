package orderandchaos.play.lobby;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import orderandchaos.db.Database;
import orderandchaos.play.Pace;
import orderandchaos.play.Place;
import orderandchaos.play.PlaySettings;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.game.Lineup;
import orderandchaos.play.game.Setup;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.message.RedrawTracker;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.play.referee.Starter;
import orderandchaos.play.server.ServerRules;
import orderandchaos.play.server.ServerRulesTable;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;

/** What all offers share: their limit, their expiry, and being closed exactly once. */
public final class Offers {
    /** Where the bot is a guest, an offer must end while its token can still announce that. */
    private static final Duration GUEST_LIFE = Duration.ofMinutes(14);

    private static final Duration SHORT_WAIT = Duration.ofSeconds(30);

    /** Closed offers are kept a while, to explain late clicks and to count repeated challenges. */
    private static final Duration KEPT = Duration.ofDays(1);

    private final Database database;
    private final OfferTable offers;
    private final PlayerTable players;
    private final ServerRulesTable serverRules;
    private final Starter starter;
    private final PlaySettings settings;
    private final Clock clock;
    private final RedrawTracker redraws;

    public Offers(
            Database database,
            OfferTable offers,
            PlayerTable players,
            ServerRulesTable serverRules,
            Starter starter,
            PlaySettings settings,
            Clock clock) {
        this.database = database;
        this.offers = offers;
        this.players = players;
        this.serverRules = serverRules;
        this.starter = starter;
        this.settings = settings;
        this.clock = clock;
        this.redraws = new RedrawTracker(database, offers, clock);
    }

    public RedrawTracker redraws() {
        return redraws;
    }

    public Optional<Offer> find(long offerId) {
        return database.read(() -> offers.find(offerId));
    }

    public List<Offer> openInvitesOf(long userId) {
        return database.read(() -> players.byUser(userId, 0).stream()
                .flatMap(host -> offers.openOf(host.id()).stream())
                .filter(offer -> offer.terms() instanceof Offer.Invite)
                .toList());
    }

    /** {@code clicked} is the offer's own message, if the request came from there. */
    public Result<Offer> withdraw(long userId, long offerId, @Nullable MessageRef clicked) {
        return turnDown(
                offerId, clicked, Offer.State.WITHDRAWN, offer -> offer.host().userId() == userId);
    }

    public Result<Offer> decline(long userId, long offerId, MessageRef clicked) {
        return turnDown(
                offerId,
                clicked,
                Offer.State.DECLINED,
                offer -> offer.terms() instanceof Offer.Challenge challenge
                        && challenge.target() != null
                        && challenge.target().userId() == userId);
    }

    /** A chore: lets offers expire, and deletes old ones. */
    public void tick() {
        Instant now = clock.instant();
        if (database.read(() -> offers.anyDue(now, now.minus(SHORT_WAIT), now.minus(KEPT)))) {
            database.run(() -> {
                offers.deleteClosedBefore(now.minus(KEPT));
                offers.expire(now, now.minus(SHORT_WAIT));
            });
        }
    }

    /** The clock that was asked for, or else the server's, as long as it can work in this place. */
    Result<Pace> pace(@Nullable Pace asked, Place place) {
        Pace pace = asked == null ? serverRules.of(place.serverId()).pace() : asked;
        if (pace != Pace.ONE_DAY || place.botIsMember()) {
            return Result.ok(pace);
        }
        return asked == null ? Result.ok(ServerRules.DEFAULT.pace()) : Result.refused(Because.ONE_DAY_AS_GUEST);
    }

    /** The limit on challenges and invites. A player's one place in the queue is outside it. */
    Optional<Refusal> objectionToAnother(Player host) {
        long open = offers.openOf(host.id()).stream()
                .filter(offer -> !(offer.terms() instanceof Offer.QuickMatch))
                .count();
        return open < settings.challengesPerPlayer()
                ? Optional.empty()
                : Optional.of(new Refusal.TooMany(Refusal.Quota.OFFERS, settings.challengesPerPlayer()));
    }

    Offer make(Player host, Offer.Terms terms, MessageRef ref, Duration life) {
        Instant now = clock.instant();
        boolean cutShort = !ref.place().botIsMember() && life.compareTo(GUEST_LIFE) > 0;
        List<Player> readers = terms instanceof Offer.Challenge challenge && challenge.target() != null
                ? List.of(host, challenge.target())
                : List.of(host);
        return offers.add(
                host, terms, ref.inLanguageOf(readers, serverRules), now, now.plus(cutShort ? GUEST_LIFE : life));
    }

    Result<Offer> open(long offerId) {
        return Result.of(offers.find(offerId), Because.OFFER_CLOSED)
                .require(offer -> offer.state() != Offer.State.TAKEN, Because.OFFER_TAKEN)
                .require(offer -> offer.isOpenAt(clock.instant()), Because.OFFER_CLOSED);
    }

    Result<Offer> close(Offer offer, Offer.State state) {
        return offers.close(
                        offer.id(),
                        state,
                        offer.becomesBoard(state) ? null : clock.instant().plus(RedrawTracker.FIRST_RETRY))
                ? Result.ok(offer)
                : Result.refused(Because.OFFER_TAKEN);
    }

    /** Starts the game of an invite or quick match: the host is Order, and each player has a board where they are. */
    Result<AcceptedOffer> join(Offer offer, Player joiner, MessageRef ref) {
        return close(offer, Offer.State.TAKEN).map(taken -> {
            Lineup lineup = Lineup.between(offer.host(), joiner);
            Pace pace = offer.terms().pace();
            Setup single = offer.terms() instanceof Offer.QuickMatch
                    ? Setup.quickMatch(lineup, pace)
                    : Setup.invite(lineup, pace);
            Setup setup = offer.terms().match() ? single.asMatch() : single;
            MessageRef hosts = offer.ref().next(false);
            return new AcceptedOffer(
                    offer,
                    hosts.sharesAudienceWith(ref)
                            ? starter.start(setup, ref)
                            : starter.start(setup, Map.of(Set.of(Side.ORDER), hosts, Set.of(Side.CHAOS), ref)));
        });
    }

    private Result<Offer> turnDown(
            long offerId, @Nullable MessageRef clicked, Offer.State state, Predicate<Offer> entitled) {
        return database.write(() -> open(offerId)
                .require(entitled, Because.NOT_YOUR_OFFER)
                .then(offer -> {
                    if (clicked != null) {
                        offers.reach(offerId, clicked);
                    }
                    return close(offer, state);
                }));
    }
}
