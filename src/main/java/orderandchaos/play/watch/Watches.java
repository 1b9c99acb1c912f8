package orderandchaos.play.watch;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.play.Person;
import orderandchaos.play.Place;
import orderandchaos.play.PlayerStore;
import orderandchaos.play.Post;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.Sight;
import orderandchaos.play.Transactions;
import orderandchaos.play.Upkeep;
import orderandchaos.play.Venue;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameStore;
import orderandchaos.play.game.PublicGame;

/**
 * Lets people follow the games that are public in channels which they can see. A move neither reads nor writes anything of
 * theirs: {@link #catchUp} compares the boards with their games afterwards.
 */
public final class Watches {
    private static final int PAGE = 8;

    /** How many boards may follow a game at once. */
    private static final int FOR_A_PLAYER = 3;

    private static final int IN_A_SERVER = 100;
    private static final int IN_ALL = 500;

    /** Keeps one round's write short. */
    private static final int AT_ONCE = 100;

    /** Leaves time for the last redraw and a retry of it. */
    private static final Duration BEFORE_EXPIRY = Duration.ofSeconds(45);

    /** How long the end of game 1 stays on a board before game 2 takes its place. */
    private static final Duration BETWEEN_GAMES = Duration.ofSeconds(8);

    private static final Duration BETWEEN_SWEEPS = Duration.ofMinutes(1);

    /** A page of live games; pages count from 0. */
    public record Page(int number, List<PublicGame> games, boolean hasMore) {}

    /** What a board shows. There is no game once that has moved to a channel which the spectator is not known to see. */
    public record Scene(Watch watch, Optional<PublicGame> game) {
        /** When the board will stop, unless it is clicked. */
        public Instant until() {
            return requireNonNull(watch.message().post().token()).expires().minus(BEFORE_EXPIRY);
        }
    }

    private final Transactions transactions;
    private final WatchStore store;
    private final GameStore games;
    private final PlayerStore players;
    private final Clock clock;
    private final Upkeep upkeep;
    private volatile Instant nextSweep = Instant.MIN;

    public Watches(Transactions transactions, WatchStore store, GameStore games, PlayerStore players, Clock clock) {
        this.transactions = transactions;
        this.store = store;
        this.games = games;
        this.players = players;
        this.clock = clock;
        this.upkeep = new Upkeep(transactions, store, clock);
    }

    public Upkeep upkeep() {
        return upkeep;
    }

    /** A page that has become empty gives way to the first. */
    public Page live(Sight sight, int wanted) {
        int number = Math.max(0, wanted);
        List<PublicGame> found = transactions.read(() -> store.live(sight, (long) number * PAGE, PAGE + 1));
        return found.isEmpty() && number > 0
                ? live(sight, 0)
                : new Page(number, found.stream().limit(PAGE).toList(), found.size() > PAGE);
    }

    /** Makes a private message follow a game, or game 2 of its match, for as long as the click's token lasts. */
    public Result<Scene> follow(Person spectator, Sight sight, long gameId, Post clicked) {
        return transactions.write(() -> put(spectator, sight, gameId, clicked, Watch.State.FOLLOWING)
                .require(any -> hasRoom(sight.place()), Because.TOO_MANY_WATCHERS));
    }

    public Result<Scene> stop(Person spectator, Sight sight, long gameId, Post clicked) {
        return transactions.write(() -> put(spectator, sight, gameId, clicked, Watch.State.STOPPED));
    }

    /** Empty if the board has been deleted. */
    public Optional<Scene> scene(long id) {
        return transactions.read(() -> store.find(id).map(this::scene));
    }

    /** Outdates the boards that have fallen behind their games or are about to expire. */
    public void catchUp() {
        Instant now = clock.instant();
        if (!now.isBefore(nextSweep)) {
            if (transactions.read(() -> store.hasLeftovers(now))) {
                transactions.run(() -> store.sweep(now));
            }
            nextSweep = now.plus(BETWEEN_SWEEPS);
        }
        List<Long> behind =
                transactions.read(() -> store.behind(now.plus(BEFORE_EXPIRY), now.minus(BETWEEN_GAMES), AT_ONCE));
        if (!behind.isEmpty()) {
            transactions.run(() -> behind.forEach(id -> store.find(id)
                    .filter(watch -> watch.state() == Watch.State.FOLLOWING)
                    .ifPresent(watch -> advance(watch, now))));
        }
    }

    private Result<Scene> put(Person spectator, Sight sight, long gameId, Post clicked, Watch.State state) {
        return Result.of(games.secondAfter(gameId).or(() -> games.find(gameId)), Because.NOT_TO_BE_WATCHED)
                .require(game -> !venues(game, sight).isEmpty(), Because.NOT_TO_BE_WATCHED)
                .map(game -> {
                    long playerId =
                            players.enrol(spectator, sight.place().serverId()).id();
                    List<Long> seenIn =
                            venues(game, sight).stream().map(Venue::channelId).toList();
                    long id = store.put(playerId, game.id(), clicked, seenIn);
                    store.addSpectator(playerId, game.id());
                    store.update(id, game.id(), game.isLive() ? state : Watch.State.DONE);
                    store.redrawAt(id, clock.instant().plus(Upkeep.FIRST_RETRY));
                    store.followingFor(playerId).stream()
                            .filter(other -> other != id)
                            .skip(FOR_A_PLAYER - 1)
                            .map(other -> store.find(other).orElseThrow())
                            .forEach(other -> outdate(other, other.gameId(), Watch.State.DISPLACED));
                    return scene(store.find(id).orElseThrow());
                });
    }

    private boolean hasRoom(Place place) {
        return store.countFollowing() <= IN_ALL && store.countFollowingIn(place.serverId()) <= IN_A_SERVER;
    }

    private void advance(Watch watch, Instant now) {
        Game game = games.stored(watch.gameId());
        if (game.hasSecondGame() && !now.isBefore(game.over().at().plus(BETWEEN_GAMES))) {
            game = games.secondAfter(game.id()).orElseThrow();
        }
        boolean goesOn = (game.isLive() || game.hasSecondGame())
                && !venues(game, watch.sight()).isEmpty();
        boolean expiring =
                watch.message().post().tokenAt(now.plus(BEFORE_EXPIRY)).isEmpty();
        outdate(watch, game.id(), !goesOn ? Watch.State.DONE : expiring ? Watch.State.EXPIRED : Watch.State.FOLLOWING);
    }

    private void outdate(Watch watch, long gameId, Watch.State state) {
        store.update(watch.message().id(), gameId, state);
        store.redrawAt(watch.message().id(), clock.instant());
    }

    private Scene scene(Watch watch) {
        Game game = games.stored(watch.gameId());
        List<Venue> venues = venues(game, watch.sight());
        return new Scene(
                watch,
                venues.isEmpty()
                        ? Optional.empty()
                        : Optional.of(new PublicGame(
                                game,
                                Venue.readers(venues),
                                store.tournamentOf(game.id()).orElse(null))));
    }

    private List<Venue> venues(Game game, Sight sight) {
        return sight.among(store.venuesOf(game.id())).stream()
                .filter(Venue::isCurrent)
                .toList();
    }
}
