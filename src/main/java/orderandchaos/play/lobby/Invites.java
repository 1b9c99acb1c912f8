package orderandchaos.play.lobby;

import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import orderandchaos.db.Database;
import orderandchaos.play.Pace;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.Throttle;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.player.Person;
import orderandchaos.play.referee.Starter;
import org.jspecify.annotations.Nullable;

/** Single-use codes that start an unrated game or match between any two places. */
public final class Invites {
    private static final Duration LIFE = Duration.ofDays(1);
    private static final int WRONG_GUESSES = 5;
    private static final Duration GUESS_WINDOW = Duration.ofMinutes(10);

    private final Database database;
    private final OfferTable table;
    private final Offers offers;
    private final Starter starter;
    private final Clock clock;
    private final RandomGenerator random;
    private final Throttle guesses;

    public Invites(
            Database database, OfferTable table, Offers offers, Starter starter, Clock clock, RandomGenerator random) {
        this.database = database;
        this.table = table;
        this.offers = offers;
        this.starter = starter;
        this.clock = clock;
        this.random = random;
        this.guesses = new Throttle(Refusal.Rate.CODE_GUESSES, WRONG_GUESSES, GUESS_WINDOW, clock);
    }

    public Result<Offer> issue(Person person, @Nullable Pace asked, boolean match, MessageRef ref) {
        return database.write(() -> offers.pace(asked, ref.place())
                .then(pace -> starter.admit(person, ref.place(), GameKind.INVITE)
                        .unless(offers::objectionToAnother)
                        .map(host -> offers.make(host, new Offer.Invite(unusedCode(), pace, match), ref, LIFE))));
    }

    public Result<AcceptedOffer> join(Person person, String typed, MessageRef ref) {
        return database.write(() -> lookUp(person.userId(), typed)
                .require(offer -> offer.host().userId() != person.userId(), Because.OWN_CODE)
                .require(offer -> starter.allows(GameKind.INVITE, offer.ref().place()), Because.HOST_CROSS_SERVER_OFF)
                .require(offer -> starter.hasRoom(offer.host()), Because.OPPONENT_BUSY)
                .then(offer -> offers.pace(offer.terms().pace(), ref.place())
                        .then(pace -> starter.admit(person, ref.place(), GameKind.INVITE))
                        .then(joiner -> offers.join(offer, joiner, ref))));
    }

    private Result<Offer> lookUp(long userId, String typed) {
        return Result.ok(typed).unless(any -> guesses.objectionTo(userId)).then(any -> {
            Optional<Offer> found = InviteCode.parse(typed).flatMap(table::withCode);
            if (found.isEmpty()) {
                guesses.count(userId);
            }
            return Result.of(found, Because.UNKNOWN_CODE)
                    .require(offer -> offer.isOpenAt(clock.instant()), Because.CODE_SPENT);
        });
    }

    private InviteCode unusedCode() {
        return Stream.generate(() -> InviteCode.draw(random))
                .filter(code -> table.withCode(code).isEmpty())
                .findFirst()
                .orElseThrow();
    }
}
