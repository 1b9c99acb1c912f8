package orderandchaos.discord.game;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import orderandchaos.discord.Courier;
import orderandchaos.discord.Outbox;
import orderandchaos.discord.Posting;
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
import orderandchaos.play.game.GameKind;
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

    /**
     * Sees to the ping after a try at its board, even one that failed. Returns whether there was nothing to do: a copy
     * counts as drawn only once its ping is right too.
     */
    boolean follow(Showing showing, Courier.Outcome outcome) {
        Copy copy = showing.copy();
        if (showing.stalePing().isEmpty() && copies.duePing(showing).isEmpty()) {
            return true;
        }
        if (outcome != Courier.Outcome.FAILED) {
            copies.shown(copy);
            unfinished.merge(copy.id(), copy, (one, other) -> one.version() > other.version() ? one : other);
        }
        postman.enqueue(senders, copy.id(), copy.post(), Outbox.Rank.PING);
        return false;
    }

    /** Whether this version of the copy has been drawn, and waits only for its ping. */
    boolean isAllThatIsLeft(Copy copy) {
        Copy drawn = unfinished.get(copy.id());
        return drawn != null && drawn.version() == copy.version();
    }

    /** Takes one step and then looks again, since the game may move on while a request is in flight. */
    private CompletableFuture<?> update(long copyId) {
        Copy drawn = unfinished.get(copyId);
        Optional<CompletableFuture<?>> step = copies.showing(copyId)
                .flatMap(showing -> showing.stalePing()
                        .<CompletableFuture<?>>map(stale -> remove(showing.copy(), stale))
                        .or(() -> copies.duePing(showing).map(ping -> send(showing, ping))));
        if (step.isPresent()) {
            return step.get().thenCompose(any -> update(copyId));
        }
        if (drawn != null && unfinished.remove(copyId, drawn)) {
            copies.upkeep().drawn(drawn.kept());
        }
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
        boolean inTournament = game.kind() == GameKind.TOURNAMENT;
        String way = copy.lost() && game.isLive() ? words.of("board.lost") : Text.link(copy.post());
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
        Post post = inTournament ? copy.post().next(false) : copy.post();
        View view = inTournament
                ? View.ping(text, new long[] {userId}, BoardView.toTournament(words, game))
                : View.ping(text, userId);
        Posting posting = new Posting(
                "ping-" + copy.id() + "-" + ping.number(), copies.upkeep(), copy.id(), ping.number(), workers);
        return unlessRefused(postman.send(post, view, posting))
                .thenAcceptAsync(
                        sent -> {
                            copies.pinged(copy.id(), ping.number(), sent.orElse(null));
                            posting.end();
                        },
                        workers);
    }

    /** A ping that Discord refuses is given up. */
    private static <T> CompletableFuture<Optional<T>> unlessRefused(CompletableFuture<T> request) {
        return request.thenApply(Optional::of)
                .exceptionallyCompose(failure -> Postman.isFinal(failure)
                        ? CompletableFuture.completedFuture(Optional.empty())
                        : CompletableFuture.failedFuture(failure));
    }
}
