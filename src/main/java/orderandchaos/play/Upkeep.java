package orderandchaos.play;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Stores what has come of the redraws of one kind of {@link Kept} message, and says which to try again. */
public final class Upkeep {
    /** A redraw that is not confirmed by then is made again. */
    public static final Duration FIRST_RETRY = Duration.ofSeconds(5);

    public static final Duration LATER_RETRY = Duration.ofSeconds(30);

    /** Keeps one round's write short. */
    private static final int RETRIES_AT_ONCE = 200;

    private final Transactions transactions;
    private final KeptStore store;
    private final Clock clock;

    /** Versions drawn but not yet stored as such. Losing them costs a redraw, which is not worth a commit each. */
    private final Map<Long, Integer> drawn = new ConcurrentHashMap<>();

    public Upkeep(Transactions transactions, KeptStore store, Clock clock) {
        this.transactions = transactions;
        this.store = store;
        this.clock = clock;
    }

    public Optional<Kept> find(long id) {
        return transactions.read(() -> store.message(id));
    }

    /** Notes the post of a message that was new or lost, unless a click on it was quicker. */
    public void reached(long id, Post post) {
        transactions.run(() -> store.message(id).filter(Kept::isUnconfirmed).ifPresent(now -> store.reach(id, post)));
    }

    /** Marks a message as lost, unless a click has meanwhile brought a new token. */
    public void lose(Kept message) {
        transactions.run(() -> store.message(message.id())
                .filter(now -> secret(now).equals(secret(message)))
                .ifPresent(now -> store.lose(now.id())));
    }

    public void drawn(Kept message) {
        drawn.merge(message.id(), message.version(), Math::max);
    }

    /** Stores which messages have been drawn since the last call. */
    public void settle() {
        Map<Long, Integer> batch = Map.copyOf(drawn);
        if (!batch.isEmpty()) {
            transactions.run(() -> batch.forEach(store::drawn));
            batch.forEach(drawn::remove);
        }
    }

    /** The messages to try again now. Each comes round again until it is drawn or lost. */
    public List<Long> takeRetries() {
        settle();
        Instant now = clock.instant();
        List<Long> due = transactions.read(() -> store.due(now, RETRIES_AT_ONCE));
        if (!due.isEmpty()) {
            transactions.run(() -> due.forEach(id -> store.retryAt(id, now.plus(LATER_RETRY))));
        }
        return due;
    }

    public List<Sending> sendings(long id, int part) {
        return transactions.read(() -> store.sendings(id, part));
    }

    public void addSending(long id, Sending sending) {
        transactions.run(() -> store.addSending(id, sending));
    }

    public void deleteSendings(long id, List<Sending> sendings) {
        if (!sendings.isEmpty()) {
            transactions.run(() -> sendings.forEach(sending -> store.deleteSending(id, sending)));
        }
    }

    private static Optional<String> secret(Kept message) {
        return Optional.ofNullable(message.post().token()).map(Post.Token::secret);
    }
}
