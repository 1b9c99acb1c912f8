package orderandchaos.discord.game;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import orderandchaos.discord.Call;
import orderandchaos.discord.Postman;
import orderandchaos.discord.Press;
import orderandchaos.discord.Refusals;
import orderandchaos.discord.Reply;
import orderandchaos.discord.Senders;
import orderandchaos.discord.View;
import orderandchaos.discord.Workers;
import orderandchaos.play.Post;
import orderandchaos.play.Result;
import orderandchaos.play.game.Copies;
import orderandchaos.play.game.Copy;
import orderandchaos.play.game.GameListener;
import orderandchaos.play.game.Showing;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Brings the messages that show a game up to date. What fails for a passing reason stays outdated and is retried. */
public final class Boards implements GameListener {
    private static final Logger LOG = LoggerFactory.getLogger(Boards.class);
    private static final CompletableFuture<Void> DONE = CompletableFuture.completedFuture(null);

    private final Copies copies;
    private final Postman postman;
    private final Supplier<Tiles> tiles;
    private final Executor workers;
    private final Senders senders;
    private final Pings pings;

    public Boards(Copies copies, Postman postman, Supplier<Tiles> tiles, Workers workers) {
        this.copies = copies;
        this.postman = postman;
        this.tiles = tiles;
        this.workers = workers.handlers();
        this.senders = new Senders("board", this::redraw, workers.handlers(), workers.inFlight());
        this.pings = new Pings(copies, postman, workers);
    }

    @Override
    public void changed(long gameId) {
        copies.outdated(gameId).forEach(copy -> senders.request(copy.id()));
    }

    /** Shows a game that this call has changed, answering the call with its own copy. */
    public void show(long gameId, Call call) {
        show(copies.toShow(gameId), call);
    }

    void show(List<Showing> changed, Call call) {
        for (Showing showing : changed) {
            Copy copy = showing.copy();
            if (call instanceof Press press
                    && copy.post().messageId() == press.post().messageId()) {
                if (!senders.requestAs(copy.id(), () -> update(showing, press.reply()))) {
                    press.reply().defer();
                }
            } else if (call.reply().isFor(copy.post())) {
                post(showing, call.reply());
            } else {
                senders.request(copy.id());
            }
        }
    }

    /** Answers a click on a board privately. If nothing else can reach that board any more, the click redraws it too. */
    public void aside(Press press, long gameId, View view) {
        if (copies.revive(gameId, press.post())) {
            show(gameId, press);
            press.reply().defer();
        }
        press.tell(view);
    }

    /** Goes on with the result of a click on a board, or refuses it {@link #aside}. */
    public <T> void onSuccess(Press press, long gameId, Result<T> result, Consumer<T> next) {
        result.handle(next, refusal -> aside(press, gameId, Refusals.view(press.words(), refusal)));
    }

    /** Redraws what a failure or a restart has left behind. */
    public void retry() {
        copies.takeRetries().forEach(senders::request);
    }

    /** A command's reply needs no sender, because every redraw of its copy waits for that reply to end. */
    private void post(Showing showing, Reply reply) {
        Copy copy = showing.copy();
        CompletableFuture<?> posted = reply.send(
                        BoardView.of(showing, tiles.get()), copy.post().hidden())
                .thenAcceptAsync(post -> copies.reached(copy.id(), post), workers)
                .thenRun(() -> pings.finish(showing));
        reply.includes(posted.exceptionallyAsync(
                failure -> {
                    senders.request(copy.id());
                    return null;
                },
                workers));
    }

    /** A later change may have been drawn between this one's commit and its turn with the sender. */
    private CompletableFuture<?> update(Showing committed, Reply reply) {
        return copies.newest(committed)
                .map(showing -> {
                    View view = BoardView.of(showing, tiles.get());
                    Post post = showing.copy().post();
                    return finish(
                            showing,
                            reply.update(view)
                                    .thenApply(any -> post)
                                    .exceptionallyCompose(failure -> postman.edit(post, view)));
                })
                .orElse(DONE);
    }

    private CompletableFuture<Void> redraw(long copyId) {
        return copies.showing(copyId)
                .map(showing -> {
                    Copy copy = showing.copy();
                    CompletableFuture<?> answered = postman.answered(copy.post());
                    if (copy.post().awaitsReply() && !answered.isDone()) {
                        return answered.thenComposeAsync(any -> redraw(copyId), workers);
                    }
                    if (copy.isReplaced() && !copy.post().exists()) {
                        pings.finish(showing);
                        return DONE;
                    }
                    return finish(
                            showing,
                            postman.deliver(copy.post(), BoardView.of(showing, tiles.get()), "board-" + copyId));
                })
                .orElse(DONE);
    }

    private CompletableFuture<Void> finish(Showing showing, CompletableFuture<Post> delivery) {
        Copy copy = showing.copy();
        return delivery.thenCompose(post -> copy.isUnconfirmed()
                        ? CompletableFuture.runAsync(() -> copies.reached(copy.id(), post), workers)
                        : DONE)
                .exceptionallyCompose(failure -> {
                    if (Postman.isFinal(failure)) {
                        return CompletableFuture.runAsync(() -> lose(copy, failure), workers);
                    }
                    pings.despiteFailure(copy);
                    return CompletableFuture.failedFuture(failure);
                })
                .thenRun(() -> pings.finish(showing));
    }

    private void lose(Copy copy, Throwable failure) {
        if (Postman.isOurFault(failure)) {
            LOG.error("Discord rejected a board of game {}", copy.gameId(), failure);
        } else if (!copy.lost()) {
            LOG.info("A board of game {} is out of reach: {}", copy.gameId(), failure.getMessage());
        }
        copies.lose(copy);
    }
}
