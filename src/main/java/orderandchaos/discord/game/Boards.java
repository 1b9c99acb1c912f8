package orderandchaos.discord.game;

import orderandchaos.play.game.AutoModBlocks;
import orderandchaos.discord.Couriers;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import orderandchaos.discord.Call;
import orderandchaos.discord.Courier;
import orderandchaos.discord.Futures;
import orderandchaos.discord.InFlight;
import orderandchaos.discord.Postman;
import orderandchaos.discord.Press;
import orderandchaos.discord.Refusals;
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

    private final Copies copies;
    private final Supplier<Tiles> tiles;
    private final Courier courier;
    private final Pings pings;
    private final BlockedBoards blocked;
    private final InFlight inFlight;

    public Boards(Copies copies, AutoModBlocks blocks, Couriers couriers, Postman postman, Supplier<Tiles> tiles, Workers workers) {
        this.copies = copies;
        this.tiles = tiles;
        this.courier = couriers.add("board", copies.upkeep(), this::newest);
        this.pings = new Pings(copies, postman, workers);
        this.blocked = new BlockedBoards(copies, blocks, postman, workers, this);
        this.inFlight = workers.inFlight();
    }

    @Override
    public void changed(long gameId) {
        copies.outdated(gameId).forEach(copy -> courier.redraw(copy.kept()));
    }

    /** Like {@link #changed}, for what the clock does, which may be to thousands of games at once. */
    public void changedInTurn(long gameId) {
        copies.outdated(gameId).forEach(copy -> courier.redrawInTurn(copy.kept()));
    }

    /** Shows a game that this call has changed, answering the call with its own copy. */
    public void show(long gameId, Call call) {
        show(copies.toShow(gameId), call);
    }

    void show(List<Showing> changed, Call call) {
        changed.forEach(showing -> courier.show(drawing(showing), call));
    }

    /** Answers a click on a board privately. If nothing else can reach that board any more, the click redraws it too. */
    public void aside(Press press, long gameId, View view) {
        press.reply().forget(postAside(press, gameId, view));
    }

    /** Like {@link #aside}, and gives the means to reach the answer. */
    public CompletableFuture<Post> postAside(Press press, long gameId, View view) {
        if (copies.revive(gameId, press.post())) {
            show(gameId, press);
            press.reply().defer();
        }
        return press.reply().send(view, true);
    }

    /** Goes on with the result of a click on a board, or refuses it {@link #aside}. */
    public <T> void onSuccess(Press press, long gameId, Result<T> result, Consumer<T> next) {
        result.handle(next, refusal -> aside(press, gameId, Refusals.view(press.words(), refusal)));
    }

    private Optional<Courier.Drawing> newest(long copyId) {
        return copies.showing(copyId).map(this::drawing);
    }

    private Courier.Drawing drawing(Showing showing) {
        Copy copy = showing.copy();
        return new Courier.Drawing(
                copy.kept(), duty(copy), () -> BoardView.of(showing, tiles.get()), outcome -> follow(showing, outcome));
    }

    /** Says whether this version is done with. A board that may have been blocked gets no ping until that is known. */
    private boolean follow(Showing showing, Courier.Outcome outcome) {
        if (!BlockedBoards.isPossible(showing, outcome)) {
            return pings.follow(showing, outcome);
        }
        CompletableFuture<?> checked = blocked.check(showing, () -> BoardView.of(showing, tiles.get()))
                .thenAccept(wasBlocked -> {
                    if (!wasBlocked && pings.follow(showing, outcome)) {
                        copies.upkeep().drawn(showing.copy().kept());
                    }
                });
        inFlight.track(checked);
        Futures.always(checked, failure -> {
            if (failure != null) {
                LOG.warn(
                        "A blocked board of game {} was not seen to: {}",
                        showing.game().id(),
                        Futures.cause(failure).toString());
            }
        });
        return false;
    }

    /** A retired board without an id may have landed unheard. Only posting it again, under its nonce, can find it. */
    private Courier.Duty duty(Copy copy) {
        if (pings.isAllThatIsLeft(copy)) {
            return Courier.Duty.NONE;
        }
        boolean mayBePosted = !copy.isReplaced() || (copy.post().reachableByChannel() && !copy.lost());
        return mayBePosted ? Courier.Duty.SHOW : Courier.Duty.EDIT;
    }
}
