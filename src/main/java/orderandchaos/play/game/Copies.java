package orderandchaos.play.game;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import orderandchaos.play.Post;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.Transactions;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;

/** Keeps track of where each game is shown, and of which of those messages are behind. */
public final class Copies {
    /** A redraw that is not confirmed by then is made again. */
    static final Duration FIRST_RETRY = Duration.ofSeconds(5);

    private static final Duration LATER_RETRY = Duration.ofSeconds(30);

    /** Retries in one round; they may need the channel routes, which allow 50 requests a second in all. */
    private static final int RETRIES_AT_ONCE = 25;

    /** Long enough for a player to read a private question and answer it. */
    private static final Duration TIME_TO_ANSWER = Duration.ofMinutes(5);

    private final Transactions transactions;
    private final CopyStore copies;
    private final Referee referee;
    private final RatedLimit ratedLimit;
    private final Scorekeeper scorekeeper;
    private final Clock clock;

    /** Versions drawn but not yet stored as such. Losing them costs a redraw, which is not worth a commit each. */
    private final Map<Long, Integer> drawn = new ConcurrentHashMap<>();

    public Copies(
            Transactions transactions,
            CopyStore copies,
            Referee referee,
            RatedLimit ratedLimit,
            Scorekeeper scorekeeper,
            Clock clock) {
        this.transactions = transactions;
        this.copies = copies;
        this.referee = referee;
        this.ratedLimit = ratedLimit;
        this.scorekeeper = scorekeeper;
        this.clock = clock;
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

    public List<Copy> outdated(long gameId) {
        return transactions.read(() -> copies.outdatedOf(gameId));
    }

    /** What the game's outdated copies are to show. */
    public List<Showing> toShow(long gameId) {
        return transactions.read(() -> toShow(referee.stored(gameId)));
    }

    /** The newest state of a copy; empty if it has been deleted. */
    public Optional<Showing> showing(long copyId) {
        return transactions.read(() -> copies.find(copyId).map(copy -> showing(referee.stored(copy.gameId()), copy)));
    }

    /** The same for a caller who holds an earlier state, which is seldom out of date and costs much to read again. */
    public Optional<Showing> newest(Showing held) {
        Copy copy = held.copy();
        return transactions.read(() -> copies.isAt(copy.id(), copy.version()) ? Optional.of(held) : showing(copy.id()));
    }

    /**
     * Keeps the token of a click that changes nothing, if its copy is lost or soon will be.
     *
     * @return whether it did, in which case the caller must redraw the copy through that click
     */
    public boolean revive(long gameId, Post clicked) {
        Optional<Copy> fading =
                transactions.read(() -> shownIn(gameId, clicked)).filter(this::isFading);
        fading.ifPresent(copy -> transactions.run(() -> {
            copies.reach(copy.id(), clicked);
            copies.outdate(gameId, clock.instant().plus(FIRST_RETRY));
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

    /** Notes the message of a copy that was new or lost, unless a click on it was quicker. */
    public void reached(long copyId, Post post) {
        transactions.run(
                () -> copies.find(copyId).filter(Copy::isUnconfirmed).ifPresent(copy -> copies.reach(copyId, post)));
    }

    /** Marks a copy as lost, unless a click has meanwhile brought a new way to reach it. */
    public void lose(Copy copy) {
        transactions.run(() -> copies.find(copy.id())
                .filter(now -> now.post().equals(copy.post()))
                .ifPresent(now -> copies.lose(copy.id())));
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

    public void drawn(Copy copy) {
        drawn.merge(copy.id(), copy.version(), Math::max);
    }

    /** Stores which copies have been drawn since the last call. */
    public void settle() {
        Map<Long, Integer> batch = Map.copyOf(drawn);
        if (!batch.isEmpty()) {
            transactions.run(() -> batch.forEach(copies::drawn));
            batch.forEach(drawn::remove);
        }
    }

    /** The copies to try again now. Each comes round again until it is drawn or lost, so {@link #settle} first. */
    public List<Long> takeRetries() {
        Instant now = clock.instant();
        List<Long> due = transactions.read(() -> copies.due(now, RETRIES_AT_ONCE));
        if (!due.isEmpty()) {
            transactions.run(() -> due.forEach(id -> copies.retryAt(id, now.plus(LATER_RETRY))));
        }
        return due;
    }

    /** Runs a click's change if it came from a current copy, and on success keeps its token for later edits. */
    <T> Result<T> through(Click click, Supplier<Result<T>> change) {
        return Result.of(
                        shownIn(click.gameId(), click.post()).filter(copy -> !copy.isReplaced()),
                        Because.REPLACED_BOARD)
                .then(copy -> change.get().map(changed -> {
                    copies.reach(copy.id(), click.post());
                    return changed;
                }));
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
        if (game.isLive() || !game.setup().rated()) {
            return new Showing(game, copy, List.of(), false);
        }
        boolean rematchRated = game.over().rematchAskedBy() != null && ratedLimit.allows(game.setup());
        return new Showing(game, copy, scorekeeper.ratingChanges(game.id()), rematchRated);
    }

    /** A click can arrive before the id of its message has been stored. */
    private Optional<Copy> shownIn(long gameId, Post clicked) {
        List<Copy> all = copies.of(gameId);
        return all.stream()
                .filter(copy -> copy.post().messageId() == clicked.messageId())
                .findFirst()
                .or(() -> all.stream()
                        .filter(copy -> !copy.post().exists()
                                && copy.post().place().channelId()
                                        == clicked.place().channelId())
                        .findFirst());
    }
}
