package orderandchaos.discord.game;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import orderandchaos.discord.Postman;
import orderandchaos.discord.Senders;
import orderandchaos.discord.Text;
import orderandchaos.discord.View;
import orderandchaos.discord.Wording;
import orderandchaos.discord.Workers;
import orderandchaos.play.Post;
import orderandchaos.play.game.Copies;
import orderandchaos.play.game.Copy;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.Ping;
import orderandchaos.play.game.Showing;

/** Sends the ping that a game wants beside a copy and removes a stale one, without holding up the board's edits. */
final class Pings {
    private final Copies copies;
    private final Postman postman;
    private final Executor workers;
    private final Senders senders;

    /** The newest drawn version of each copy that waits for its ping. */
    private final Map<Long, Copy> unfinished = new ConcurrentHashMap<>();

    Pings(Copies copies, Postman postman, Workers workers) {
        this.copies = copies;
        this.postman = postman;
        this.workers = workers.handlers();
        this.senders = new Senders("the ping of board", this::update, workers.handlers(), workers.inFlight());
    }

    /** The last step of a redraw: the copy counts as drawn only once its ping is right too. */
    void finish(Showing drawn) {
        if (drawn.stalePing().isEmpty() && drawn.duePing().isEmpty()) {
            copies.drawn(drawn.copy());
        } else {
            unfinished.merge(
                    drawn.copy().id(), drawn.copy(), (one, other) -> one.version() > other.version() ? one : other);
            workers.execute(() -> senders.request(drawn.copy().id()));
        }
    }

    /** A player is called even while their board cannot be redrawn. */
    void despiteFailure(Copy copy) {
        workers.execute(() -> senders.request(copy.id()));
    }

    /** Takes one step, and comes back for the next, since the game may move on while a request is in flight. */
    private CompletableFuture<?> update(long copyId) {
        Optional<CompletableFuture<?>> step = copies.showing(copyId)
                .flatMap(showing -> showing.stalePing()
                        .<CompletableFuture<?>>map(stale -> remove(showing.copy(), stale))
                        .or(() -> showing.duePing().map(ping -> send(showing, ping))));
        if (step.isPresent()) {
            return step.get().thenRun(() -> senders.request(copyId));
        }
        Optional.ofNullable(unfinished.remove(copyId)).ifPresent(copies::drawn);
        return CompletableFuture.completedFuture(true);
    }

    private CompletableFuture<?> remove(Copy copy, Post stale) {
        return unlessRefused(postman.delete(stale))
                .thenRunAsync(() -> copies.pinged(copy.id(), copy.lastPing(), null), workers);
    }

    private CompletableFuture<?> send(Showing showing, Ping ping) {
        Game game = showing.game();
        Copy copy = showing.copy();
        long userId = game.lineup().player(ping.side()).orElseThrow().userId();
        BoardText board = new BoardText(showing);
        Wording words = board.words();
        String text = words.of(
                "ping",
                ping.kind(),
                Text.mention(userId),
                board.name(ping.side().opponent()),
                words.side(ping.side()),
                game.isLive() ? Text.relative(game.live().timer().deadline()) : "",
                copy.lost() && game.isLive() ? words.of("board.lost") : Text.link(copy.post()));
        return unlessRefused(
                        postman.send(copy.post(), View.ping(text, userId), "ping-" + copy.id() + "-" + ping.number()))
                .thenAcceptAsync(sent -> copies.pinged(copy.id(), ping.number(), sent.orElse(null)), workers);
    }

    /** A ping that Discord refuses is given up. */
    private static <T> CompletableFuture<Optional<T>> unlessRefused(CompletableFuture<T> request) {
        return request.thenApply(Optional::of)
                .exceptionallyCompose(failure -> Postman.isFinal(failure)
                        ? CompletableFuture.completedFuture(Optional.empty())
                        : CompletableFuture.failedFuture(failure));
    }
}
