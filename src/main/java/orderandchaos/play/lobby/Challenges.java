package orderandchaos.play.lobby;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import orderandchaos.play.Pace;
import orderandchaos.play.Person;
import orderandchaos.play.Place;
import orderandchaos.play.Player;
import orderandchaos.play.PlayerStore;
import orderandchaos.play.Post;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.SideChoice;
import orderandchaos.play.Transactions;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.Lineup;
import orderandchaos.play.game.RatedLimit;
import orderandchaos.play.game.Seat;
import orderandchaos.play.game.Setup;
import orderandchaos.play.game.Starter;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;

/** Challenges in a channel, to one person or to anyone. Being challenged uses none of a player's limits. */
public final class Challenges {
    private static final Duration LIFE = Duration.ofHours(1);
    private static final int REPEATS = 3;
    private static final Duration REPEAT_WINDOW = Duration.ofMinutes(10);

    /** A challenge as asked for; what is null is left to the server's defaults. */
    public record Request(
            @Nullable Person target,
            SideChoice side,
            @Nullable Pace pace,
            @Nullable Boolean rated,
            boolean match) {}

    private final Transactions transactions;
    private final OfferStore store;
    private final PlayerStore players;
    private final Offers offers;
    private final Starter starter;
    private final RatedLimit ratedLimit;
    private final Clock clock;

    public Challenges(
            Transactions transactions,
            OfferStore store,
            PlayerStore players,
            Offers offers,
            Starter starter,
            RatedLimit ratedLimit,
            Clock clock) {
        this.transactions = transactions;
        this.store = store;
        this.players = players;
        this.offers = offers;
        this.starter = starter;
        this.ratedLimit = ratedLimit;
        this.clock = clock;
    }

    public Result<Offer> issue(Person person, Request request, Post post) {
        Place place = post.place();
        if (request.target() != null && request.target().userId() == person.userId()) {
            return Result.refused(Because.SELF_CHALLENGE);
        }
        boolean rated = Objects.requireNonNullElse(request.rated(), place.inServer());
        if (rated && !place.inServer()) {
            return Result.refused(Because.RATED_OUTSIDE_SERVER);
        }
        return transactions.write(() -> offers.pace(request.pace(), place)
                .then(pace -> starter.admit(person, place, GameKind.CHALLENGE)
                        .unless(offers::objectionToAnother)
                        .unless(host -> objectionOf(request.target(), host))
                        .map(host -> {
                            Player target =
                                    request.target() == null ? null : players.enrol(request.target(), place.serverId());
                            return offers.make(
                                    host,
                                    new Offer.Challenge(
                                            target, request.side(), pace, stakes(rated, host, target), request.match()),
                                    post,
                                    LIFE);
                        })));
    }

    /** The challenge's message becomes the board. */
    public Result<Game> accept(Person person, long offerId, Post clicked) {
        return transactions.write(() -> offers.open(offerId).then(offer -> {
            if (offer.host().userId() == person.userId()) {
                return Result.refused(Because.OWN_OFFER);
            }
            if (!(offer.terms() instanceof Offer.Challenge terms)
                    || (terms.target() != null && terms.target().userId() != person.userId())) {
                return Result.refused(Because.NOT_YOUR_OFFER);
            }
            return starter.admit(person, clicked.place(), GameKind.CHALLENGE)
                    .require(guest -> starter.hasRoom(offer.host()), Because.OPPONENT_BUSY)
                    .then(guest -> offers.close(offer, Offer.State.TAKEN)
                            .map(taken -> start(offer.host(), guest, terms, clicked)));
        }));
    }

    private Game start(Player host, Player guest, Offer.Challenge terms, Post post) {
        Side side = starter.draw(terms.side());
        Lineup lineup = Lineup.of(side, new Seat.Human(host), new Seat.Human(guest));
        Setup meant = Setup.challenge(
                lineup, post.place().serverId(), terms.pace(), terms.stakes() != Offer.Stakes.UNRATED, side);
        Setup setup = terms.stakes() == Offer.Stakes.CAPPED ? meant.unrated() : meant;
        return starter.start(terms.match() ? setup.asMatch() : setup, post);
    }

    private Offer.Stakes stakes(boolean rated, Player host, @Nullable Player target) {
        if (!rated) {
            return Offer.Stakes.UNRATED;
        }
        return target == null || ratedLimit.allows(host, target) ? Offer.Stakes.RATED : Offer.Stakes.CAPPED;
    }

    private Optional<Refusal> objectionOf(@Nullable Person person, Player host) {
        Player target =
                person == null ? null : players.byUser(person.userId(), 0).orElse(null);
        if (target == null) {
            return Optional.empty();
        }
        if (!target.preferences().challenges()) {
            return Optional.of(Because.CHALLENGES_OFF);
        }
        List<Instant> recent = store.unansweredChallenges(
                host.id(), target.id(), clock.instant().minus(REPEAT_WINDOW));
        return recent.size() < REPEATS
                ? Optional.empty()
                : Optional.of(new Refusal.TooOften(
                        Refusal.Rate.CHALLENGES, recent.get(0).plus(REPEAT_WINDOW)));
    }
}
