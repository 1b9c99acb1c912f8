package orderandchaos.play.message;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import orderandchaos.db.Database;
import orderandchaos.play.message.MessageRef.InteractionToken;

/** Stores what has come of the redraws of one kind of {@link TrackedMessage}, and says which to try again. */
public final class RedrawTracker {
    /** A redraw that is not confirmed by then is made again. */
    public static final Duration FIRST_RETRY = Duration.ofSeconds(5);

    public static final Duration LATER_RETRY = Duration.ofSeconds(30);

    /** Keeps one round's write short. */
    private static final int RETRIES_AT_ONCE = 200;

    private final Database database;
    private final TrackedMessageTable table;
    private final Clock clock;

    /** Versions drawn but not yet stored as such. Losing them costs a redraw, which is not worth a commit each. */
    private final Map<Long, Integer> drawn = new ConcurrentHashMap<>();

    /** The messages that were found in a channel's history, and for whom. */
    private final Map<Long, Long> claims = new ConcurrentHashMap<>();

    public RedrawTracker(Database database, TrackedMessageTable table, Clock clock) {
        this.database = database;
        this.table = table;
        this.clock = clock;
    }

    public Optional<TrackedMessage> find(long id) {
        return database.read(() -> table.message(id));
    }

    /** Stores how to reach a message that was new or lost, unless a click on it was quicker. */
    public void reached(long id, MessageRef ref) {
        database.run(
                () -> table.message(id).filter(TrackedMessage::isUnconfirmed).ifPresent(now -> table.reach(id, ref)));
    }

    /** Marks a message as lost, unless a click has meanwhile brought a new token. */
    public void lose(TrackedMessage message) {
        database.run(() -> table.message(message.id())
                .filter(now -> secret(now).equals(secret(message)))
                .ifPresent(now -> table.lose(now.id())));
    }

    public void drawn(TrackedMessage message) {
        drawn.merge(message.id(), message.version(), Math::max);
    }

    /** Stores which messages have been drawn since the last call. */
    public void storeDrawn() {
        Map<Long, Integer> batch = Map.copyOf(drawn);
        if (!batch.isEmpty()) {
            database.run(() -> batch.forEach(table::drawn));
            batch.forEach(drawn::remove);
        }
    }

    /** The messages to try again now. Each comes round again until it is drawn or lost. */
    public List<Long> takeRetries() {
        storeDrawn();
        Instant now = clock.instant();
        List<Long> due = database.read(() -> table.due(now, RETRIES_AT_ONCE));
        if (!due.isEmpty()) {
            database.run(() -> due.forEach(id -> table.retryAt(id, now.plus(LATER_RETRY))));
        }
        return due;
    }

    /** Takes a message that was found in a channel, unless it is another's: a board and its repost look alike. */
    public boolean claim(long id, long messageId) {
        return !database.read(() -> table.isAnothers(id, messageId))
                && claims.computeIfAbsent(messageId, any -> id) == id;
    }

    public List<PostAttempt> attempts(long id, int part) {
        return database.read(() -> table.attempts(id, part));
    }

    public void addAttempt(long id, PostAttempt attempt) {
        database.run(() -> table.addAttempt(id, attempt));
    }

    public void deleteAttempts(long id, List<PostAttempt> attempts) {
        if (!attempts.isEmpty()) {
            database.run(() -> attempts.forEach(attempt -> table.deleteAttempt(id, attempt)));
        }
    }

    private static Optional<String> secret(TrackedMessage message) {
        return Optional.ofNullable(message.ref().token()).map(InteractionToken::secret);
    }
}
