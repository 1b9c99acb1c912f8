package orderandchaos.discord.board;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import orderandchaos.discord.delivery.MessageSender;
import orderandchaos.discord.grid.Tiles;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.redraw.MessageUpdater;
import orderandchaos.discord.redraw.MessageUpdaters;
import orderandchaos.discord.text.Refusals;
import orderandchaos.discord.text.View;
import orderandchaos.discord.work.Futures;
import orderandchaos.discord.work.InFlight;
import orderandchaos.discord.work.Workers;
import orderandchaos.play.Result;
import orderandchaos.play.action.AutoModBlocks;
import orderandchaos.play.board.BoardMessage;
import orderandchaos.play.board.BoardMessages;
import orderandchaos.play.board.BoardState;
import orderandchaos.play.game.GameListener;
import orderandchaos.play.message.MessageRef;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Brings the messages that show a game up to date. What fails for a passing reason stays outdated and is retried. */
public final class Boards implements GameListener {
    private static final Logger LOG = LoggerFactory.getLogger(Boards.class);

    private final BoardMessages boardMessages;
    private final Supplier<Tiles> tiles;
    private final MessageUpdater updater;
    private final Pings pings;
    private final BlockedBoards blocked;
    private final InFlight inFlight;

    public Boards(
            BoardMessages boardMessages,
            AutoModBlocks blocks,
            MessageUpdaters updaters,
            MessageSender sender,
            Supplier<Tiles> tiles,
            Workers workers) {
        this.boardMessages = boardMessages;
        this.tiles = tiles;
        this.updater = updaters.add("board", boardMessages.redraws(), this::newest);
        this.pings = new Pings(boardMessages, sender, workers);
        this.blocked = new BlockedBoards(boardMessages, blocks, sender, workers, this);
        this.inFlight = workers.inFlight();
    }

    @Override
    public void changed(long gameId) {
        boardMessages.outdated(gameId).forEach(message -> updater.redraw(message.tracked()));
    }

    /** Like {@link #changed}, for what the clock does, which may be to thousands of games at once. */
    public void changedQueued(long gameId) {
        boardMessages.outdated(gameId).forEach(message -> updater.queueRedraw(message.tracked()));
    }

    /** Shows a game that this call has changed, answering the call with its own message. */
    public void show(long gameId, Call call) {
        show(boardMessages.toShow(gameId), call);
    }

    public void show(List<BoardState> changed, Call call) {
        changed.forEach(state -> updater.show(drawing(state), call));
    }

    /** Answers a click on a board privately. If nothing else can reach that board any more, the click redraws it too. */
    public void replyPrivately(Press press, long gameId, View view) {
        press.reply().logIfFails(sendPrivately(press, gameId, view));
    }

    /** Like {@link #replyPrivately}, and gives the means to reach the answer. */
    public CompletableFuture<MessageRef> sendPrivately(Press press, long gameId, View view) {
        if (boardMessages.keepTokenIfNeeded(gameId, press.message())) {
            show(gameId, press);
            press.reply().defer();
        }
        return press.reply().send(view, true);
    }

    /** Goes on with the result of a click on a board, or refuses it {@link #replyPrivately}. */
    public <T> void onSuccess(Press press, long gameId, Result<T> result, Consumer<T> next) {
        result.handle(next, refusal -> replyPrivately(press, gameId, Refusals.view(press.words(), refusal)));
    }

    private Optional<MessageUpdater.Drawing> newest(long boardId) {
        return boardMessages.state(boardId).map(this::drawing);
    }

    private MessageUpdater.Drawing drawing(BoardState state) {
        BoardMessage message = state.message();
        return new MessageUpdater.Drawing(
                message.tracked(),
                duty(message),
                () -> BoardView.of(state, tiles.get()),
                outcome -> follow(state, outcome));
    }

    /** Says whether this version is done with. A board that may have been blocked gets no ping until that is known. */
    private boolean follow(BoardState state, MessageUpdater.DrawResult outcome) {
        if (!BlockedBoards.isPossible(state, outcome)) {
            return pings.follow(state, outcome);
        }
        CompletableFuture<?> checked = blocked.check(state, () -> BoardView.of(state, tiles.get()))
                .thenAccept(wasBlocked -> {
                    if (!wasBlocked && pings.follow(state, outcome)) {
                        boardMessages.redraws().drawn(state.message().tracked());
                    }
                });
        inFlight.track(checked);
        Futures.always(checked, failure -> {
            if (failure != null) {
                LOG.warn(
                        "A blocked board of game {} was not seen to: {}",
                        state.game().id(),
                        Futures.cause(failure).toString());
            }
        });
        return false;
    }

    /** A retired board without an id may have landed unheard. Only posting it again, under its nonce, can find it. */
    private MessageUpdater.Duty duty(BoardMessage message) {
        if (pings.onlyPingIsPending(message)) {
            return MessageUpdater.Duty.NONE;
        }
        boolean mayBePosted = !message.isReplaced() || (message.ref().reachableByChannel() && !message.lost());
        return mayBePosted ? MessageUpdater.Duty.SHOW : MessageUpdater.Duty.EDIT;
    }
}
