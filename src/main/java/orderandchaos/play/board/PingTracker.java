package orderandchaos.play.board;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import orderandchaos.db.Database;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.message.MessageRef;
import org.jspecify.annotations.Nullable;

/** Gathers a channel's due pings into batches of one message each, and stores what has come of them. */
public final class PingTracker {
    /** Two mentions for each still fit a message, and a phone's screen. */
    private static final int BOARDS_IN_A_BATCH = 32;

    /** Discord takes about five posts in five seconds in a channel, so with more games than that the pings are paced. */
    private static final int CROWD = 5;

    private static final Duration GAP_IN_A_CROWD = Duration.ofSeconds(1);

    private final Database database;
    private final BoardMessageTable boards;
    private final GameTable games;
    private final Clock clock;

    /** The channels that have just had a ping, each with the end of its gap. */
    private final Map<Long, Instant> gaps = new ConcurrentHashMap<>();

    PingTracker(Database database, BoardMessageTable boards, GameTable games, Clock clock) {
        this.database = database;
        this.boards = boards;
        this.games = games;
        this.clock = clock;
    }

    /** The newest state of these boards, apart from any that have been deleted. */
    public List<BoardPing> of(Collection<Long> boardIds) {
        return database.read(() -> withGames(boardIds.stream().flatMap(id -> boards.find(id).stream())));
    }

    /** The user's games that this message pings for. A click can arrive before the message's id has been stored. */
    public List<BoardPing> calling(long userId, MessageRef clicked) {
        return database.read(() -> {
            List<BoardMessage> stored = boards.pingedIn(clicked.messageId());
            Stream<BoardMessage> meant = stored.isEmpty()
                    ? boards.outdatedIn(clicked.place().channelId()).stream().filter(board -> board.pingBatch() != 0)
                    : stored.stream();
            return withGames(meant).stream().filter(ping -> ping.isFor(userId)).toList();
        });
    }

    public boolean awaitsPost(BoardPing ping) {
        return ping.awaitsPost(clock.instant());
    }

    /**
     * The messages to take stale pings out of now, each as all its boards. Those that hold up a new ping go first, and
     * together, so that the new ones can share a post. Any other goes alone, so that it holds up none for long.
     */
    public List<List<BoardPing>> toRemove(long channelId, List<BoardPing> waiting) {
        Instant now = clock.instant();
        Predicate<BoardPing> heldUp = ping -> ping.isStale() && ping.due(now).isPresent();
        return database.read(() -> {
            Stream<BoardPing> stale = waiting.stream().anyMatch(heldUp)
                    ? Stream.concat(waiting.stream(), withGames(boards.outdatedIn(channelId).stream()).stream())
                            .filter(heldUp)
                    : waiting.stream().filter(BoardPing::isStale).limit(1);
            return stale.map(ping -> requireNonNull(ping.board().ping()).messageId())
                    .distinct()
                    .map(messageId -> withGames(boards.pingedIn(messageId).stream()))
                    .filter(sharing -> !sharing.isEmpty())
                    .toList();
        });
    }

    /**
     * The messages to post in a channel now, each as its boards in the order of their ids. A batch is stored before it is
     * posted, so one that fails or is cut off comes back the same.
     *
     * @param waiting the boards that have had a try at their redraw. Others that exist come along, ahead of theirs.
     */
    public List<List<BoardPing>> takeBatches(long channelId, Set<Long> waiting) {
        Instant now = clock.instant();
        gaps.values().removeIf(end -> !now.isBefore(end));
        boolean hold = gaps.containsKey(channelId)
                && (waiting.size() > CROWD || database.read(() -> boards.countLiveGamesIn(channelId)) > CROWD);
        if (hold) {
            database.run(() -> waiting.forEach(id -> boards.retryAt(id, now)));
            return List.of();
        }
        List<List<BoardPing>> batches = database.write(() -> {
            List<Long> ids = Stream.concat(
                            waiting.stream(),
                            boards.outdatedIn(channelId).stream()
                                    .filter(board -> board.pingBatch() != 0
                                            || (board.ref().exists()
                                                    && board.ref().place().botIsMember()))
                                    .map(BoardMessage::id))
                    .distinct()
                    .sorted()
                    .toList();
            gather(of(ids), now).forEach(batch -> begin(batch, now));
            return List.copyOf(of(ids).stream()
                    .filter(ping -> ping.board().pingBatch() != 0)
                    .collect(groupingBy(ping -> ping.board().pingBatch()))
                    .values());
        });
        if (!batches.isEmpty()) {
            gaps.put(channelId, now.plus(GAP_IN_A_CROWD));
        }
        return batches;
    }

    /** Stores the message that these boards' pings stand in; null if they have been given up or taken down. */
    public void store(List<BoardPing> pings, @Nullable MessageRef message) {
        database.run(() -> {
            pings.forEach(ping -> boards.pinged(ping.board().id(), message));
            if (message != null && message.place().isThread()) {
                // A new message reopens an archived thread, so a board that was lost there can be drawn again.
                of(pings.stream().map(ping -> ping.board().id()).toList()).stream()
                        .filter(now -> now.board().lost())
                        .forEach(now -> boards.outdate(now.game().id(), clock.instant()));
            }
        });
    }

    /** A ping that only its board's token can post goes alone. */
    private static List<List<BoardPing>> gather(List<BoardPing> pings, Instant now) {
        List<List<BoardPing>> batches = new ArrayList<>();
        List<BoardPing> together = new ArrayList<>();
        for (BoardPing ping : pings) {
            if (ping.awaitsPost(now) && ping.board().pingBatch() == 0) {
                if (ping.destination().reachableByChannel()) {
                    together.add(ping);
                } else {
                    batches.add(List.of(ping));
                }
            }
        }
        for (int start = 0; start < together.size(); start += BOARDS_IN_A_BATCH) {
            batches.add(together.subList(start, Math.min(together.size(), start + BOARDS_IN_A_BATCH)));
        }
        return batches;
    }

    private void begin(List<BoardPing> batch, Instant now) {
        long first = batch.get(0).board().id();
        batch.forEach(ping ->
                boards.pinging(ping.board().id(), ping.due(now).orElseThrow().number(), first));
    }

    private List<BoardPing> withGames(Stream<BoardMessage> messages) {
        return messages.map(board -> new BoardPing(games.stored(board.gameId()), board))
                .toList();
    }
}
