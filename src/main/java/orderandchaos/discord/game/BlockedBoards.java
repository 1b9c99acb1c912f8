package orderandchaos.discord.game;

import orderandchaos.play.game.AutoModBlocks;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import orderandchaos.discord.AutoMod;
import orderandchaos.discord.Courier;
import orderandchaos.discord.Postman;
import orderandchaos.discord.View;
import orderandchaos.discord.Wording;
import orderandchaos.discord.Workers;
import orderandchaos.play.Place;
import orderandchaos.play.Post;
import orderandchaos.play.game.Copies;
import orderandchaos.play.game.Copy;
import orderandchaos.play.game.GameListener;
import orderandchaos.play.game.Showing;

/**
 * Deals with a public board that a server's {@link AutoMod} or permissions do not let through. One person's board goes on
 * privately. A game whose players share the board is called off, since a token reaches only one of them.
 */
record BlockedBoards(Copies copies, AutoModBlocks blocks, Postman postman, Workers workers, GameListener boards) {
    private static final CompletableFuture<Boolean> NOT_BLOCKED = CompletableFuture.completedFuture(false);

    /** Whether a try at this board may have been blocked. Most cannot, and cost nothing more. */
    static boolean isPossible(Showing tried, Courier.Outcome outcome) {
        Copy copy = tried.copy();
        Post post = copy.post();
        if (!post.place().inServer()
                || post.place().botIsMember()
                || !tried.game().isLive()
                || copy.isReplaced()) {
            return false;
        }
        if (outcome == Courier.Outcome.DRAWN) {
            return post.hidden() ? hidesSharedBoard(tried) : !post.exists();
        }
        return outcome == Courier.Outcome.LOST && !post.hidden();
    }

    /** Looks at what came of such a try, and says whether it was blocked. */
    CompletableFuture<Boolean> check(Showing tried, Supplier<View> board) {
        return CompletableFuture.supplyAsync(() -> copies.showing(tried.copy().id()), workers.handlers())
                .thenCompose(found -> found.filter(
                                now -> now.copy().post().exists() && !now.copy().isReplaced())
                        .map(now -> now.copy().post().hidden() ? madePrivate(now) : ifRefused(now, board))
                        .orElse(NOT_BLOCKED));
    }

    private CompletableFuture<Boolean> madePrivate(Showing now) {
        Post post = now.copy().post();
        if (!isShared(now)) {
            // The board stands, and needs its ping.
            return tell(post, "board.blocked_private", true).thenApply(any -> false);
        }
        return blocks.callOff(now.copy())
                ? done(
                        now,
                        postman.edit(post, note(post, "board.blocked_shared")),
                        tell(post, "board.called_off", false))
                : NOT_BLOCKED;
    }

    /** A lost board does not record its cause, so one more edit finds that out. */
    private CompletableFuture<Boolean> ifRefused(Showing now, Supplier<View> board) {
        return now.copy().lost()
                ? new AutoMod(postman)
                        .refuses(now.copy().post(), board.get())
                        .thenComposeAsync(blocked -> blocked ? refused(now) : NOT_BLOCKED, workers.handlers())
                : NOT_BLOCKED;
    }

    private CompletableFuture<Boolean> refused(Showing now) {
        Post post = now.copy().post();
        if (isShared(now)) {
            return blocks.callOff(now.copy())
                    ? done(
                            now,
                            tell(post, "board.blocked_shared", true),
                            postman.edit(post, note(post, "board.called_off")))
                    : NOT_BLOCKED;
        }
        return blocks.makePrivate(now.copy())
                ? done(now, tell(post, "board.blocked_private", true), postman.delete(post))
                : NOT_BLOCKED;
    }

    private CompletableFuture<Boolean> done(Showing changed, CompletableFuture<?>... notes) {
        boards.changed(changed.game().id());
        return CompletableFuture.allOf(notes).thenApply(any -> true);
    }

    private CompletableFuture<Post> tell(Post post, String key, boolean hidden) {
        return new AutoMod(postman).explain(post, note(post, key), hidden);
    }

    private static View note(Post post, String key) {
        return View.note(Wording.in(post.language()).of(key));
    }

    /** A muted player's click marks a standing board as private too, though it stays in view. */
    private static boolean hidesSharedBoard(Showing showing) {
        Post post = showing.copy().post();
        return isShared(showing) && (!post.exists() || post.place().access() == Place.Access.GUEST);
    }

    private static boolean isShared(Showing showing) {
        return showing.copy().sides().size() > 1
                && showing.game().kind().isBetweenPeople();
    }
}
