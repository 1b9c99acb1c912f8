package orderandchaos.play.game;

import java.time.Clock;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import orderandchaos.play.Post;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.Transactions;
import orderandchaos.play.Upkeep;
import orderandchaos.play.standings.RatingChanges;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;

/** Keeps track of where each game is shown, and of which of those messages are behind. */
public final class Copies {
    /** Long enough for a player to read a private question and answer it. */
    private static final Duration TIME_TO_ANSWER = Duration.ofMinutes(5);

    private final Transactions transactions;
    private final CopyStore copies;
    private final GameStore games;
    private final Twins twins;
    private final RatedLimit ratedLimit;
    private final RatingChanges ratingChanges;
    private final Clock clock;

    private final Upkeep upkeep;

    /** The versions whose boards have landed ahead of their pings, until {@link #settle} stores them. */
    private final Map<Long, Integer> shown = new ConcurrentHashMap<>();

    public Copies(
            Transactions transactions,
            CopyStore copies,
            GameStore games,
            RatedLimit ratedLimit,
            RatingChanges ratingChanges,
            Clock clock) {
        this.transactions = transactions;
        this.copies = copies;
        this.games = games;
        this.twins = new Twins(games);
        this.ratedLimit = ratedLimit;
        this.ratingChanges = ratingChanges;
        this.clock = clock;
        this.upkeep = new Upkeep(transactions, copies, clock);
    }

    public Upkeep upkeep() {
        return upkeep;
    }

    /** The copies that have not been replaced. */
    public List<Copy> serving(long gameId) {
        return transactions.read(() -> copies.of(gameId)).stream()
                .filter(copy -> !copy.isReplaced())
                .toList();
    }

    /** The copy that serves a seat. */
    public Optional<Copy> serving(long gameId, Side side) {
        return serving(gameId).stream()
                .filter(copy -> copy.sides().contains(side))
                .findFirst();
    }

    /** New messages beside the game's copies, for the same players in a next game, with their sides swapped or not. */
    public Map<Set<Side>, Post> postsAfter(long gameId, boolean swapped) {
        return serving(gameId).stream()
                .collect(Collectors.toMap(
                        copy -> swapped
                                ? copy.sides().stream().map(Side::opponent).collect(Collectors.toSet())
                                : copy.sides(),
                        copy -> copy.post().next(copy.post().hidden())));
    }

    public List<Copy> outdated(long gameId) {
        return transactions.read(() -> copies.outdatedOf(gameId));
    }

    /** What the game's outdated copies are to show. */
    public List<Showing> toShow(long gameId) {
        return transactions.read(() -> toShow(games.stored(gameId)));
    }

    /** The newest state of a copy; empty if it has been deleted. */
    public Optional<Showing> showing(long copyId) {
        return transactions.read(() -> copies.find(copyId).map(copy -> showing(games.stored(copy.gameId()), copy)));
    }

    /**
     * Keeps the token of a click that changes nothing, if its copy is lost or soon will be.
     *
     * @return whether it did, in which case the caller must redraw the copy through that click
     */
    public boolean revive(long gameId, Post clicked) {
        Optional<Copy> fading =
                transactions.read(() -> shownIn(gameId, clicked, Set.of())).filter(this::isFading);
        fading.ifPresent(copy -> transactions.run(() -> {
            copies.reach(copy.id(), clicked);
            copies.redrawAt(copy.id(), clock.instant().plus(Upkeep.FIRST_RETRY));
        }));
        return fading.isPresent();
    }

    /** Whether a copy is out of reach, or soon will be. */
    public boolean isFading(Copy copy) {
        Post post = copy.post();
        return copy.lost()
                || (!post.reachableByChannel()
                        && post.tokenAt(clock.instant().plus(TIME_TO_ANSWER)).isEmpty());
    }

    /** The ping to send beside a copy now. A reminder whose deadline has passed is of no use. */
    public Optional<Ping> duePing(Showing showing) {
        return showing.duePing()
                .filter(ping -> ping.kind() != Ping.Kind.REMINDER
                        || clock.instant()
                                .isBefore(showing.game().live().timer().deadline()));
    }

    public void pinged(long copyId, int number, @Nullable Post ping) {
        transactions.run(() -> {
            copies.pinged(copyId, number, ping);
            if (ping != null) {
                // The game may have moved on while the ping was sent. And a new message reopens an archived thread.
                showing(copyId)
                        .filter(now -> now.stalePing().isPresent()
                                || (now.copy().lost() && ping.place().isThread()))
                        .ifPresent(now -> redrawSoon(now.game().id()));
            }
        });
    }

    /** Notes that a board has landed while its ping still waits, so that the clock does not take it to be behind. */
    public void shown(Copy copy) {
        shown.merge(copy.id(), copy.version(), Math::max);
    }

    /** Stores what has been drawn since the last call. */
    public void settle() {
        upkeep.settle();
        Map<Long, Integer> batch = Map.copyOf(shown);
        if (!batch.isEmpty()) {
            transactions.run(() -> batch.forEach(copies::shown));
            batch.forEach(shown::remove);
        }
    }

    /** Runs a click's change if it came from a current copy, and on success keeps its token for later edits. */
    <T> Result<T> through(Click click, Supplier<Result<T>> change) {
        return Result.of(shownIn(click).filter(copy -> !copy.isReplaced()), Because.REPLACED_BOARD)
                .then(copy -> {
                    // The token comes first, since the change may start a game that is posted with it.
                    copies.reach(copy.id(), click.post());
                    return change.get();
                });
    }

    /** Takes the game as the caller's transaction has it. */
    List<Showing> toShow(Game game) {
        return copies.outdatedOf(game.id()).stream()
                .map(copy -> showing(game, copy))
                .toList();
    }

    void redrawSoon(long gameId) {
        copies.outdate(gameId, clock.instant());
    }

    private Showing showing(Game game, Copy copy) {
        if (game.isLive() || !game.setup().isMeantToBeRated()) {
            return new Showing(game, copy, List.of(), false, game.assisted() && twins.holdUp(game));
        }
        boolean rematchRated = game.over().rematchAskedBy() != null && ratedLimit.allows(game.setup());
        return new Showing(game, copy, ratingChanges.of(game.id()), rematchRated, false);
    }

    private Optional<Copy> shownIn(Click click) {
        return withId(copies.of(click.gameId()), click.post())
                .or(() -> shownIn(
                        click.gameId(),
                        click.post(),
                        games.stored(click.gameId()).sideOf(click.userId()).stream()
                                .collect(Collectors.toSet())));
    }

    /**
     * The copy that was clicked. A click can arrive before the id of its message has been stored, and then goes to the only
     * copy that it could be on. A guess between two could retire the board that is in use.
     *
     * @param seats those that the clicker is known to have; a private board is nobody else's
     */
    private Optional<Copy> shownIn(long gameId, Post clicked, Set<Side> seats) {
        List<Copy> all = copies.of(gameId);
        return withId(all, clicked).or(() -> {
            List<Copy> possible = all.stream()
                    .filter(copy -> mayHaveLandedAs(clicked, copy))
                    .filter(copy ->
                            !clicked.hidden() || copy.isReplaced() || !Collections.disjoint(copy.sides(), seats))
                    .toList();
            return possible.size() == 1 && !isOlderThanRetired(clicked, all)
                    ? Optional.of(possible.get(0))
                    : Optional.empty();
        });
    }

    private static Optional<Copy> withId(List<Copy> all, Post clicked) {
        return all.stream()
                .filter(copy -> copy.post().messageId() == clicked.messageId())
                .findFirst();
    }

    /**
     * Whether a board without an id may be that message. A follow-up gets its buttons only once its id is stored, but
     * release 1.0.0 posted them together, so a lost public one counts.
     */
    private static boolean mayHaveLandedAs(Post clicked, Copy copy) {
        Post post = copy.post();
        boolean lostInPublic = copy.lost() && !copy.isReplaced() && !post.hidden();
        // Where the bot is a guest, a public message may have been made private.
        boolean sameAudience = post.hidden() == clicked.hidden()
                || (clicked.hidden() && !post.place().botIsMember());
        return !post.exists()
                && sameAudience
                && (post.awaitsReply() || post.reachableByChannel() || lostInPublic)
                && post.place().channelId() == clicked.place().channelId();
    }

    /** Ids rise with time, so such a message is itself a retired board, whose copy has been deleted. */
    private static boolean isOlderThanRetired(Post clicked, List<Copy> all) {
        return all.stream().anyMatch(copy -> copy.isReplaced() && copy.post().messageId() > clicked.messageId());
    }
}
