package orderandchaos.play.lobby;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.play.Pace;
import orderandchaos.play.Place;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.Lineup;
import orderandchaos.play.game.RatedLimit;
import orderandchaos.play.game.Seat;
import orderandchaos.play.game.Setup;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.play.player.SideChoice;
import orderandchaos.play.referee.Starter;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;

/** Challenges in a channel, to one person or to anyone. Being challenged uses none of a player's limits. */
public record Challenges(
        Database database,
        OfferTable table,
        PlayerTable players,
        Offers offers,
        Starter starter,
        RatedLimit ratedLimit,
        Clock clock) {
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

    public Result<Offer> issue(Person person, Request request, MessageRef ref) {
        Place place = ref.place();
        if (request.target() != null && request.target().userId() == person.userId()) {
            return Result.refused(Because.SELF_CHALLENGE);
        }
        boolean rated = Objects.requireNonNullElse(request.rated(), place.inServer());
        if (rated && !place.inServer()) {
            return Result.refused(Because.RATED_OUTSIDE_SERVER);
        }
        return database.write(() -> offers.pace(request.pace(), place)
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
                                    ref,
                                    LIFE);
                        })));
    }

    /** The challenge's message becomes the board. */
    public Result<Game> accept(Person person, long offerId, MessageRef clicked) {
        return database.write(() -> offers.open(offerId).then(offer -> {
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

    private Game start(Player host, Player guest, Offer.Challenge terms, MessageRef ref) {
        Side side = starter.draw(terms.side());
        Lineup lineup = Lineup.of(side, new Seat.Human(host), new Seat.Human(guest));
        Setup meant = Setup.challenge(
                lineup, ref.place().serverId(), terms.pace(), terms.stakes() != Offer.Stakes.UNRATED, side);
        Setup setup = terms.stakes() == Offer.Stakes.CAPPED ? meant.unrated() : meant;
        return starter.start(terms.match() ? setup.asMatch() : setup, ref);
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
        List<Instant> recent = table.unansweredChallenges(
                host.id(), target.id(), clock.instant().minus(REPEAT_WINDOW));
        return recent.size() < REPEATS
                ? Optional.empty()
                : Optional.of(new Refusal.TooOften(
                        Refusal.Rate.CHALLENGES, recent.get(0).plus(REPEAT_WINDOW)));
    }
}
