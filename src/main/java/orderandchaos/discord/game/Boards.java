package orderandchaos.discord.game;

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
        Reply reply = call.reply();
        for (Copy copy : copies.outdated(gameId)) {
            boolean own = call instanceof Press press
                    ? copy.post().messageId() == press.post().messageId()
                    : reply.isFor(copy.post());
            if (!own) {
                senders.request(copy.id());
            } else if (!senders.requestAs(copy.id(), () -> answer(copy.id(), call))) {
                reply.defer();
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
        result.handle(next, refusal -> aside(press, gameId, Refusals.view(refusal)));
    }

    /** Redraws what a failure or a restart has left behind. */
    public void retry() {
        copies.takeRetries().forEach(senders::request);
    }

    private CompletableFuture<?> answer(long copyId, Call call) {
        return copies.showing(copyId)
                .map(showing -> {
                    View view = BoardView.of(showing, tiles.get());
                    Post post = showing.copy().post();
                    CompletableFuture<Post> answered = call instanceof Press
                            ? call.reply().update(view).thenApply(any -> post)
                            : call.reply().send(view, post.hidden());
                    return finish(showing, answered.exceptionallyCompose(failure -> deliver(showing.copy(), view)));
                })
                .orElse(DONE);
    }

    private CompletableFuture<?> redraw(long copyId) {
        return copies.showing(copyId)
                .map(showing -> {
                    Copy copy = showing.copy();
                    if (copy.post().awaitsReply() && postman.isAnswering(copy.post())) {
                        return DONE;
                    }
                    if (copy.lost() || (copy.isReplaced() && !copy.post().exists())) {
                        pings.finish(showing);
                        return DONE;
                    }
                    return finish(showing, deliver(copy, BoardView.of(showing, tiles.get())));
                })
                .orElse(DONE);
    }

    private CompletableFuture<Post> deliver(Copy copy, View view) {
        Post post = copy.post();
        if (post.exists()) {
            return postman.edit(post, view);
        }
        Supplier<CompletableFuture<Post>> send = () -> postman.send(post, view, "board-" + copy.id());
        // The reply may have landed although we never heard so.
        return post.awaitsReply()
                ? postman.edit(post, view)
                        .exceptionallyCompose(failure ->
                                Postman.isFinal(failure) ? send.get() : CompletableFuture.failedFuture(failure))
                : send.get();
    }

    private CompletableFuture<Void> finish(Showing showing, CompletableFuture<Post> delivery) {
        Copy copy = showing.copy();
        return delivery.thenCompose(post -> copy.post().exists()
                        ? DONE
                        : CompletableFuture.runAsync(() -> copies.posted(copy.id(), post), workers))
                .exceptionallyCompose(failure -> Postman.isFinal(failure)
                        ? CompletableFuture.runAsync(() -> lose(copy, failure), workers)
                        : CompletableFuture.failedFuture(failure))
                .thenRun(() -> pings.finish(showing));
    }

    private void lose(Copy copy, Throwable failure) {
        LOG.info(
                "A board of game {} cannot be redrawn until it is clicked or reposted: {}",
                copy.gameId(),
                failure.getMessage());
        copies.lose(copy);
    }
}
