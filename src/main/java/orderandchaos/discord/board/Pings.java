package orderandchaos.discord.board;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Function;
import orderandchaos.discord.delivery.EditQueue;
import orderandchaos.discord.delivery.MessageSender;
import orderandchaos.discord.delivery.Outbox;
import orderandchaos.discord.delivery.Posting;
import orderandchaos.discord.redraw.MessageUpdater;
import orderandchaos.discord.work.Workers;
import orderandchaos.play.board.BoardMessage;
import orderandchaos.play.board.BoardMessages;
import orderandchaos.play.board.BoardPing;
import orderandchaos.play.board.BoardState;
import orderandchaos.play.board.PingTracker;
import orderandchaos.play.message.MessageRef;

/**
 * Posts each channel's due pings and takes down its stale ones, without holding up the boards' edits. Discord limits posts
 * and edits separately, so neither waits for the other. What fails is left to its board's next retry.
 */
final class Pings {
    private final BoardMessages boardMessages;
    private final PingTracker tracker;
    private final MessageSender sender;
    private final Executor workers;
    private final EditQueue posts;
    private final EditQueue removals;

    /** The boards whose pings are being seen to. */
    private final Map<Long, BoardMessage> waiting = new ConcurrentHashMap<>();

    /** The newest drawn version of each board whose ping is not right yet. */
    private final Map<Long, BoardMessage> unfinished = new ConcurrentHashMap<>();

    Pings(BoardMessages boardMessages, MessageSender sender, Workers workers) {
        this.boardMessages = boardMessages;
        this.tracker = boardMessages.pings();
        this.sender = sender;
        this.workers = workers.handlers();
        this.posts = new EditQueue("the pings of channel", this::postDue, workers.handlers(), workers.inFlight());
        this.removals =
                new EditQueue("the old pings of channel", this::removeStale, workers.handlers(), workers.inFlight());
    }

    /**
     * Sees to the ping after a try at its board, even one that failed. Returns whether there was nothing to do: a message
     * counts as drawn only once its ping is right too.
     */
    boolean follow(BoardState state, MessageUpdater.DrawResult outcome) {
        BoardMessage board = state.message();
        BoardPing ping = new BoardPing(state.game(), board);
        if (isRight(ping)) {
            unfinished.computeIfPresent(board.id(), (id, drawn) -> drawn.version() > board.version() ? drawn : null);
            return true;
        }
        if (outcome != MessageUpdater.DrawResult.FAILED) {
            boardMessages.shown(board);
            unfinished.merge(board.id(), board, Pings::newer);
        }
        waiting.merge(board.id(), board, Pings::newer);
        enqueue(ping);
        return false;
    }

    /** Whether this version of the message has been drawn, and waits only for its ping. */
    boolean onlyPingIsPending(BoardMessage message) {
        BoardMessage drawn = unfinished.get(message.id());
        return drawn != null && drawn.version() == message.version();
    }

    /** In a crowd the tracker may hold the pings back, and then their boards' retries ask again. */
    private CompletableFuture<?> postDue(long channelId) {
        List<BoardPing> pings = stillWaiting(channelId);
        pings.stream().filter(BoardPing::isStale).forEach(this::enqueue);
        Set<Long> ready = pings.stream()
                .filter(tracker::awaitsPost)
                .map(ping -> ping.board().id())
                .collect(toSet());
        List<List<BoardPing>> batches = ready.isEmpty() ? List.of() : tracker.takeBatches(channelId, ready);
        return batches.isEmpty() ? CompletableFuture.allOf() : forEach(channelId, batches, this::post);
    }

    private CompletableFuture<?> removeStale(long channelId) {
        return forEach(channelId, tracker.toRemove(channelId, stillWaiting(channelId)), this::remove);
    }

    /** Takes the stale pings out of one message, which goes with the last of them. */
    private CompletableFuture<?> remove(List<BoardPing> sharing) {
        MessageRef message = requireNonNull(sharing.get(0).board().ping());
        List<BoardPing> current = currentOf(sharing);
        List<BoardPing> stale = sharing.stream().filter(BoardPing::isStale).toList();
        CompletableFuture<?> request =
                current.isEmpty() ? sender.delete(message) : sender.edit(message, PingView.of(current));
        return unlessRefused(request).thenRunAsync(() -> tracker.store(stale, null), workers);
    }

    private CompletableFuture<?> post(List<BoardPing> batch) {
        BoardMessage first = batch.get(0).board();
        Posting posting = new Posting(
                "pings-" + first.id() + "-" + first.lastPing(),
                boardMessages.redraws(),
                first.id(),
                first.lastPing(),
                workers);
        List<BoardPing> current = currentOf(batch);
        // Where the bot may not post, the newest token has the best chance.
        CompletableFuture<Optional<MessageRef>> sent = current.stream()
                .map(BoardPing::destination)
                .max(Comparator.comparing(
                        ref -> ref.token() == null ? Instant.MIN : ref.token().expires()))
                .map(ref -> unlessRefused(sender.send(ref, PingView.of(current), posting)))
                .orElseGet(() -> CompletableFuture.completedFuture(Optional.empty()));
        return sent.thenAcceptAsync(
                message -> {
                    tracker.store(batch, message.orElse(null));
                    posting.end();
                },
                workers);
    }

    /** Takes a step for each message and then looks again, since games may move on while a request is in flight. */
    private CompletableFuture<?> forEach(
            long channelId, List<List<BoardPing>> messages, Function<List<BoardPing>, CompletableFuture<?>> step) {
        CompletableFuture<?>[] steps = messages.stream()
                .map(pings -> step.apply(pings).whenComplete((any, failure) -> {
                    if (failure != null) {
                        pings.forEach(ping -> waiting.remove(ping.board().id()));
                    }
                }))
                .toArray(CompletableFuture<?>[]::new);
        return CompletableFuture.allOf(steps)
                .whenCompleteAsync((any, failure) -> stillWaiting(channelId).forEach(this::enqueue), workers);
    }

    /** Reads the channel's waiting boards afresh, and is done with those whose pings are right. */
    private List<BoardPing> stillWaiting(long channelId) {
        List<BoardMessage> boards = waiting.values().stream()
                .filter(board -> board.ref().place().channelId() == channelId)
                .toList();
        List<BoardPing> left = tracker.of(boards.stream().map(BoardMessage::id).toList()).stream()
                .filter(ping -> !isRight(ping))
                .toList();
        Set<Long> leftIds = left.stream().map(ping -> ping.board().id()).collect(toSet());
        boards.stream().filter(board -> !leftIds.contains(board.id())).forEach(this::finish);
        return left;
    }

    private void finish(BoardMessage board) {
        waiting.remove(board.id(), board);
        BoardMessage drawn = unfinished.get(board.id());
        if (drawn != null && drawn.version() <= board.version() && unfinished.remove(board.id(), drawn)) {
            boardMessages.redraws().drawn(drawn.tracked());
        }
    }

    private void enqueue(BoardPing ping) {
        MessageRef ref = ping.board().ref();
        if (ping.isStale()) {
            sender.enqueue(removals, ref.place().channelId(), ref, Outbox.Rank.OLD_PING);
        } else {
            sender.enqueue(posts, ref.place().channelId(), ref, Outbox.Rank.PING);
        }
    }

    private boolean isRight(BoardPing ping) {
        return !ping.isStale() && !tracker.awaitsPost(ping);
    }

    private static List<BoardPing> currentOf(List<BoardPing> pings) {
        return pings.stream().filter(ping -> ping.current().isPresent()).toList();
    }

    private static BoardMessage newer(BoardMessage one, BoardMessage other) {
        return one.version() > other.version() ? one : other;
    }

    /** A ping that Discord refuses is given up. */
    private static <T> CompletableFuture<Optional<T>> unlessRefused(CompletableFuture<T> request) {
        return request.thenApply(Optional::of)
                .exceptionallyCompose(failure -> MessageSender.isFinal(failure)
                        ? CompletableFuture.completedFuture(Optional.empty())
                        : CompletableFuture.failedFuture(failure));
    }
}
