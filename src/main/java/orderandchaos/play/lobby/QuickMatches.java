package orderandchaos.play.lobby;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import orderandchaos.db.Database;
import orderandchaos.play.Pace;
import orderandchaos.play.Result;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.player.BarTable;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.Player;
import orderandchaos.play.referee.Starter;

/** One queue across all servers. Its games are rated in the global pool. */
public final class QuickMatches {
    /** How long a player waits. The waiting message is private, so it can be edited only while its token lasts. */
    private static final Duration LIFE = Duration.ofMinutes(10);

    private static final Pace PACE = Pace.FIVE_MINUTES;

    /** Where entering the queue leads. */
    public sealed interface Entry {}

    /** {@code replaced} is the entry that the player already had, if any. */
    public record Waiting(Offer offer, Optional<Offer> replaced) implements Entry {}

    public record Paired(AcceptedOffer accepted) implements Entry {}

    private final Database database;
    private final OfferTable table;
    private final GameTable games;
    private final Offers offers;
    private final Starter starter;
    private final Clock clock;
    private final QuickMatchBars bars;

    public QuickMatches(
            Database database,
            OfferTable table,
            GameTable games,
            BarTable bars,
            Offers offers,
            Starter starter,
            Clock clock) {
        this.database = database;
        this.table = table;
        this.games = games;
        this.offers = offers;
        this.starter = starter;
        this.clock = clock;
        this.bars = new QuickMatchBars(games, bars, clock);
    }

    /** The answer is posted as {@code board} if someone is waiting, and otherwise as {@code waiting}. */
    public Result<Entry> enter(Person person, MessageRef board, MessageRef waiting) {
        return database.write(() -> starter.admit(person, board.place(), GameKind.QUICK_MATCH)
                .unless(bars::objectionTo)
                .then(player -> {
                    List<Offer> queue = table.queue();
                    // A player has one place in the queue, so they cannot be paired twice.
                    Optional<Offer> own = queue.stream()
                            .filter(offer -> offer.host().id() == player.id())
                            .findFirst();
                    own.ifPresent(offer -> offers.close(offer, Offer.State.WITHDRAWN));
                    Set<Long> taken = selfAndOpponents(player);
                    return queue.stream()
                            .filter(offer -> !taken.contains(offer.host().id()) && canStart(offer))
                            .findFirst()
                            .map(offer -> offers.join(offer, player, board).<Entry>map(Paired::new))
                            .orElseGet(() -> Result.ok(
                                    new Waiting(offers.make(player, new Offer.QuickMatch(PACE), waiting, LIFE), own)));
                }));
    }

    private Set<Long> selfAndOpponents(Player player) {
        Stream<Player> playing = games.liveOf(player.id()).stream()
                .filter(game -> game.kind() == GameKind.QUICK_MATCH)
                .flatMap(game -> game.lineup().players().stream());
        return Stream.concat(Stream.of(player), playing).map(Player::id).collect(Collectors.toSet());
    }

    private boolean canStart(Offer offer) {
        return offer.isOpenAt(clock.instant())
                && starter.hasRoom(offer.host())
                && bars.objectionTo(offer.host()).isEmpty()
                && starter.allows(GameKind.QUICK_MATCH, offer.ref().place());
    }
}
