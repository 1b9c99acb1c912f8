package orderandchaos.discord.board;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import orderandchaos.discord.delivery.EditQueue;
import orderandchaos.discord.delivery.MessageSender;
import orderandchaos.discord.delivery.Outbox;
import orderandchaos.discord.delivery.Posting;
import orderandchaos.discord.redraw.MessageUpdater;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.discord.work.Workers;
import orderandchaos.play.board.BoardMessage;
import orderandchaos.play.board.BoardMessages;
import orderandchaos.play.board.BoardState;
import orderandchaos.play.board.Ping;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.message.MessageRef;

/** Sends the ping that a game wants beside a message and removes a stale one, without holding up the board's edits. */
final class Pings {
    private final BoardMessages boardMessages;
    private final MessageSender sender;
    private final Executor workers;
    private final EditQueue edits;

    /** The newest drawn version of each message that waits for its ping. */
    private final Map<Long, BoardMessage> unfinished = new ConcurrentHashMap<>();

    Pings(BoardMessages boardMessages, MessageSender sender, Workers workers) {
        this.boardMessages = boardMessages;
        this.sender = sender;
        this.workers = workers.handlers();
        this.edits = new EditQueue("the ping of board", this::update, workers.handlers(), workers.inFlight());
    }

    /**
     * Sees to the ping after a try at its board, even one that failed. Returns whether there was nothing to do: a message
     * counts as drawn only once its ping is right too.
     */
    boolean follow(BoardState state, MessageUpdater.Outcome outcome) {
        BoardMessage message = state.message();
        if (state.stalePing().isEmpty() && boardMessages.duePing(state).isEmpty()) {
            return true;
        }
        if (outcome != MessageUpdater.Outcome.FAILED) {
            boardMessages.shown(message);
            unfinished.merge(message.id(), message, (one, other) -> one.version() > other.version() ? one : other);
        }
        sender.enqueue(edits, message.id(), message.ref(), Outbox.Rank.PING);
        return false;
    }

    /** Whether this version of the message has been drawn, and waits only for its ping. */
    boolean onlyPingIsPending(BoardMessage message) {
        BoardMessage drawn = unfinished.get(message.id());
        return drawn != null && drawn.version() == message.version();
    }

    /** Takes one step and then looks again, since the game may move on while a request is in flight. */
    private CompletableFuture<?> update(long boardId) {
        BoardMessage drawn = unfinished.get(boardId);
        Optional<CompletableFuture<?>> step = boardMessages
                .state(boardId)
                .flatMap(state -> state.stalePing()
                        .<CompletableFuture<?>>map(stale -> remove(state.message(), stale))
                        .or(() -> boardMessages.duePing(state).map(ping -> send(state, ping))));
        if (step.isPresent()) {
            return step.get().thenCompose(any -> update(boardId));
        }
        if (drawn != null && unfinished.remove(boardId, drawn)) {
            boardMessages.redraws().drawn(drawn.tracked());
        }
        return CompletableFuture.completedFuture(true);
    }

    private CompletableFuture<?> remove(BoardMessage message, MessageRef stale) {
        return unlessRefused(sender.delete(stale))
                .thenRunAsync(() -> boardMessages.pinged(message.id(), message.lastPing(), null), workers);
    }

    private CompletableFuture<?> send(BoardState state, Ping ping) {
        Game game = state.game();
        BoardMessage message = state.message();
        long userId = game.lineup().player(ping.side()).orElseThrow().userId();
        BoardText board = new BoardText(state);
        Wording words = board.words();
        boolean inTournament = game.kind() == GameKind.TOURNAMENT;
        String way = message.lost() && game.isLive() ? words.of("board.lost") : Text.link(message.ref());
        String text = words.of(
                "ping",
                ping.kind(),
                Text.mention(userId),
                board.name(ping.side().opponent()),
                words.side(ping.side()),
                game.isLive() ? Text.relative(game.live().timer().deadline()) : "",
                !inTournament ? way : game.isLive() ? words.of("board.play") : "");
        // A tournament's boards are private and can vanish. A private message notifies nobody, so their pings are
        // public.
        MessageRef ref = inTournament ? message.ref().next(false) : message.ref();
        View view = inTournament
                ? View.ping(text, new long[] {userId}, BoardView.toTournament(words, game))
                : View.ping(text, userId);
        Posting posting = new Posting(
                "ping-" + message.id() + "-" + ping.number(),
                boardMessages.redraws(),
                message.id(),
                ping.number(),
                workers);
        return unlessRefused(sender.send(ref, view, posting))
                .thenAcceptAsync(
                        sent -> {
                            boardMessages.pinged(message.id(), ping.number(), sent.orElse(null));
                            posting.end();
                        },
                        workers);
    }

    /** A ping that Discord refuses is given up. */
    private static <T> CompletableFuture<Optional<T>> unlessRefused(CompletableFuture<T> request) {
        return request.thenApply(Optional::of)
                .exceptionallyCompose(failure -> MessageSender.isFinal(failure)
                        ? CompletableFuture.completedFuture(Optional.empty())
                        : CompletableFuture.failedFuture(failure));
    }
}
