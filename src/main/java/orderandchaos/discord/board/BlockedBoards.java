package orderandchaos.discord.board;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import net.dv8tion.jda.api.requests.ErrorResponse;
import orderandchaos.discord.delivery.MessageSender;
import orderandchaos.discord.delivery.Routes;
import orderandchaos.discord.redraw.MessageUpdater;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.discord.work.Workers;
import orderandchaos.play.Place;
import orderandchaos.play.action.AutoModBlocks;
import orderandchaos.play.board.BoardMessage;
import orderandchaos.play.board.BoardMessages;
import orderandchaos.play.board.BoardState;
import orderandchaos.play.game.GameListener;
import orderandchaos.play.message.MessageRef;

/**
 * Deals with a public board that a server's AutoMod or permissions do not let through. One person's board goes on
 * privately. A game whose players share the board is called off, since a token reaches only one of them.
 *
 * <p>AutoMod makes a user install's new public message private, and refuses an edit.
 */
record BlockedBoards(
        BoardMessages boardMessages, AutoModBlocks blocks, MessageSender sender, Workers workers, GameListener boards) {
    private static final CompletableFuture<Boolean> NOT_BLOCKED = CompletableFuture.completedFuture(false);

    /** Whether a try at this board may have been blocked. Most cannot, and cost nothing more. */
    static boolean isPossible(BoardState tried, MessageUpdater.DrawResult outcome) {
        BoardMessage message = tried.message();
        MessageRef ref = message.ref();
        if (!ref.place().inServer()
                || ref.place().botIsMember()
                || !tried.game().isLive()
                || message.isReplaced()) {
            return false;
        }
        if (outcome == MessageUpdater.DrawResult.DRAWN) {
            return ref.hidden() ? hidesSharedBoard(tried) : !ref.exists();
        }
        return outcome == MessageUpdater.DrawResult.LOST && !ref.hidden();
    }

    /** Looks at what came of such a try, and says whether it was blocked. */
    CompletableFuture<Boolean> check(BoardState tried, Supplier<View> board) {
        return CompletableFuture.supplyAsync(
                        () -> boardMessages.state(tried.message().id()), workers.handlers())
                .thenCompose(found -> found.filter(now ->
                                now.message().ref().exists() && !now.message().isReplaced())
                        .map(now -> now.message().ref().hidden() ? madePrivate(now) : ifRefused(now, board))
                        .orElse(NOT_BLOCKED));
    }

    private CompletableFuture<Boolean> madePrivate(BoardState now) {
        MessageRef ref = now.message().ref();
        if (!isShared(now)) {
            // The board stands, and needs its ping.
            return tell(ref, "board.blocked_private", true).thenApply(any -> false);
        }
        return blocks.callOff(now.message())
                ? done(now, sender.edit(ref, note(ref, "board.blocked_shared")), tell(ref, "board.called_off", false))
                : NOT_BLOCKED;
    }

    /** A lost board does not record its cause, so one more edit finds that out. */
    private CompletableFuture<Boolean> ifRefused(BoardState now, Supplier<View> board) {
        return now.message().lost()
                ? sender.edit(now.message().ref(), board.get())
                        .handle((edited, failure) ->
                                failure != null && Routes.is(failure, ErrorResponse.MESSAGE_BLOCKED_BY_AUTOMOD))
                        .thenComposeAsync(blocked -> blocked ? refused(now) : NOT_BLOCKED, workers.handlers())
                : NOT_BLOCKED;
    }

    private CompletableFuture<Boolean> refused(BoardState now) {
        MessageRef ref = now.message().ref();
        if (isShared(now)) {
            return blocks.callOff(now.message())
                    ? done(
                            now,
                            tell(ref, "board.blocked_shared", true),
                            sender.edit(ref, note(ref, "board.called_off")))
                    : NOT_BLOCKED;
        }
        return blocks.makePrivate(now.message())
                ? done(now, tell(ref, "board.blocked_private", true), sender.delete(ref))
                : NOT_BLOCKED;
    }

    private CompletableFuture<Boolean> done(BoardState changed, CompletableFuture<?>... notes) {
        boards.changed(changed.game().id());
        return CompletableFuture.allOf(notes).thenApply(any -> true);
    }

    private CompletableFuture<MessageRef> tell(MessageRef ref, String key, boolean hidden) {
        return sender.followUp(ref.next(hidden), note(ref, key));
    }

    private static View note(MessageRef ref, String key) {
        return View.note(Wording.in(ref.language()).of(key));
    }

    /** A muted player's click marks a standing board as private too, though it stays in view. */
    private static boolean hidesSharedBoard(BoardState state) {
        MessageRef ref = state.message().ref();
        return isShared(state) && (!ref.exists() || ref.place().access() == Place.Access.GUEST);
    }

    private static boolean isShared(BoardState state) {
        return state.message().sides().size() > 1 && state.game().kind().isBetweenPeople();
    }
}
