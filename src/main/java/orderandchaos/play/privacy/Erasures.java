package orderandchaos.play.privacy;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import orderandchaos.db.Database;
import orderandchaos.db.StorageUnavailableException;
import orderandchaos.play.PersonalData;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.Throttle;
import orderandchaos.play.game.Ending;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.lobby.Offer;
import orderandchaos.play.lobby.OfferTable;
import orderandchaos.play.lobby.QuickMatchBars;
import orderandchaos.play.player.BarTable;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.play.player.Players;
import orderandchaos.play.referee.Referee;
import orderandchaos.play.standings.Standings;

/**
 * "Forget me". The user id and the names go at once. A later {@link #sweep}, which survives a restart, deletes the
 * player's boards and offers once they have had their last redraw, and overwrites every trace in the file.
 */
public final class Erasures {
    /** The wait after a long reader, such as a backup, has kept the log from being emptied. Each try slows moves. */
    private static final Duration PAUSE = Duration.ofSeconds(30);

    /** How often one person is erased, since each time all names are stored afresh. */
    private static final int IN_AN_HOUR = 2;

    /** The stores that hold something of a player's. */
    public record Stores(
            PlayerTable players, GameTable games, OfferTable offers, BarTable bars, ErasureTable erasures) {}

    private final Database database;
    private final Stores stores;
    private final Players players;
    private final Referee referee;
    private final Standings standings;
    private final List<PersonalData> personalData;
    private final Clock clock;
    private final Throttle throttle;
    /** The erasures that wait only for the old pages to be discarded, which a long reader can hold up. */
    private volatile Set<Long> rewrittenFor = Set.of();

    private volatile Instant nextAttempt = Instant.MIN;

    public Erasures(
            Database database,
            Stores stores,
            Players players,
            Referee referee,
            Standings standings,
            List<PersonalData> personalData,
            Clock clock) {
        this.database = database;
        this.stores = stores;
        this.players = players;
        this.referee = referee;
        this.standings = standings;
        this.personalData = personalData;
        this.clock = clock;
        this.throttle = new Throttle(Refusal.Rate.ERASURES, IN_AN_HOUR, Duration.ofHours(1), clock);
    }

    /** How many live games the user would give up. */
    public Result<Integer> gamesAtStake(long userId) {
        return database.read(() -> player(userId).map(player -> stores.games().countLiveOf(player.id())));
    }

    /** Gives the games that this has ended. The caller redraws them, and the offers that are due. */
    public Result<List<Game>> forget(long userId) {
        return database.write(() -> player(userId)
                .unless(player -> throttle.useIn(database, userId))
                .map(player -> {
                    database.afterCommit(this::discardOldPages);
                    return erase(player);
                }));
    }

    /** For the start, before anyone is served: forgets again whomever a restore has brought back. */
    public void redoAfterRestore() {
        for (long userId : database.read(stores.erasures()::restored)) {
            database.write(() -> player(userId).map(this::erase));
        }
    }

    /** Finishes the erasures whose messages have had their last redraw. It may take seconds, in many short writes. */
    public void sweep() {
        if (clock.instant().isBefore(nextAttempt)) {
            return;
        }
        BarTable bars = stores.bars();
        if (database.read(() -> bars.anyEnded(clock.instant()))) {
            database.run(() -> bars.deleteEnded(clock.instant()));
        }
        List<Long> ready = database.read(stores.erasures()::ready);
        if (ready.isEmpty()) {
            return;
        }
        for (long playerId : ready) {
            stores.erasures().deleteBoardsOf(playerId);
            database.run(() -> stores.offers().deleteOf(playerId));
        }
        if (!rewrittenFor.containsAll(ready)) {
            stores.erasures().rewriteNames();
            rewrittenFor = Set.copyOf(ready);
        }
        if (discardOldPages()) {
            database.run(() -> ready.forEach(stores.erasures()::remove));
        }
    }

    private List<Game> erase(Player player) {
        BarTable bars = stores.bars();
        bars.keepRemovals(player);
        personalData.forEach(data -> data.withdraw(player.id()));
        List<Game> resigned = resignAll(player);
        // Leaving a quick match here can be a dodge too.
        new QuickMatchBars(stores.games(), bars, clock).barOf(player).ifPresent(end -> bars.keepFromQueue(player, end));
        stores.erasures().openOffersOf(player.id()).forEach(offerId -> close(offerId, player));
        personalData.forEach(data -> data.forget(player.id()));
        standings.forget(player.id());
        stores.players().forget(player.id());
        players.outdate();
        stores.erasures().add(player.id());
        return resigned;
    }

    /** Looks again after each game, since an ending's listeners may start another game or end one. */
    private List<Game> resignAll(Player player) {
        return Stream.generate(() -> stores.games().liveOf(player.id()))
                .takeWhile(live -> !live.isEmpty())
                .map(live -> referee.forfeit(
                        live.get(0), live.get(0).sideOf(player.userId()).orElseThrow(), Ending.RESIGNATION))
                .toList();
    }

    private boolean discardOldPages() {
        boolean done;
        try {
            done = stores.erasures().discardOldPages();
        } catch (StorageUnavailableException e) {
            done = false;
        }
        nextAttempt = done ? Instant.MIN : clock.instant().plus(PAUSE);
        return done;
    }

    private void close(long offerId, Player player) {
        boolean hosts = stores.offers().find(offerId).orElseThrow().host().id() == player.id();
        stores.offers().close(offerId, hosts ? Offer.State.WITHDRAWN : Offer.State.DECLINED, clock.instant());
    }

    private Result<Player> player(long userId) {
        return Result.of(stores.players().byUser(userId, 0), Because.NOTHING_STORED);
    }
}
