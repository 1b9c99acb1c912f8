package orderandchaos.play.watch;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.play.Place;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.message.RedrawTracker;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.play.visibility.PublicChannel;
import orderandchaos.play.visibility.PublicGame;
import orderandchaos.play.visibility.PublicGameTable;
import orderandchaos.play.visibility.VisibleChannels;

/**
 * Lets people follow the games that are public in channels which they can see. A move neither reads nor writes anything of
 * theirs: {@link #catchUp} compares the boards with their games afterwards.
 */
public final class Watches {
    private static final int PAGE = 5;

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
    public record LivePage(int number, List<PublicGame> games, boolean hasMore) {}

    /** What a board shows. There is no game once that has moved to a channel which the spectator is not known to see. */
    public record State(Watch watch, Optional<PublicGame> game) {
        /** When the board will stop, unless it is clicked. */
        public Instant until() {
            return requireNonNull(watch.message().ref().token()).expires().minus(BEFORE_EXPIRY);
        }
    }

    private final Database database;
    private final WatchTable table;
    private final GameTable games;
    private final PublicGameTable publicGames;
    private final PlayerTable players;
    private final Clock clock;
    private final RedrawTracker redraws;
    private volatile Instant nextSweep = Instant.MIN;

    public Watches(
            Database database,
            WatchTable table,
            GameTable games,
            PublicGameTable publicGames,
            PlayerTable players,
            Clock clock) {
        this.database = database;
        this.table = table;
        this.games = games;
        this.publicGames = publicGames;
        this.players = players;
        this.clock = clock;
        this.redraws = new RedrawTracker(database, table, clock);
    }

    public RedrawTracker redraws() {
        return redraws;
    }

    /** A page that has become empty gives way to the first. */
    public LivePage live(VisibleChannels visible, int wanted) {
        int number = Math.max(0, wanted);
        List<PublicGame> found = database.read(() -> publicGames.live(visible, (long) number * PAGE, PAGE + 1));
        return found.isEmpty() && number > 0
                ? live(visible, 0)
                : new LivePage(number, found.stream().limit(PAGE).toList(), found.size() > PAGE);
    }

    /** Makes a private message follow a game, or game 2 of its match, for as long as the click's token lasts. */
    public Result<State> follow(Person spectator, VisibleChannels visible, long gameId, MessageRef clicked) {
        return database.write(() -> put(spectator, visible, gameId, clicked, Watch.State.FOLLOWING)
                .require(any -> hasRoom(visible.place()), Because.TOO_MANY_WATCHERS));
    }

    public Result<State> stop(Person spectator, VisibleChannels visible, long gameId, MessageRef clicked) {
        return database.write(() -> put(spectator, visible, gameId, clicked, Watch.State.STOPPED));
    }

    /** Empty if the board has been deleted. */
    public Optional<State> state(long id) {
        return database.read(() -> table.find(id).map(this::state));
    }

    /** Outdates the boards that have fallen behind their games or are about to expire. */
    public void catchUp() {
        Instant now = clock.instant();
        if (!now.isBefore(nextSweep)) {
            if (database.read(() -> table.hasLeftovers(now))) {
                database.run(() -> table.sweep(now));
            }
            nextSweep = now.plus(BETWEEN_SWEEPS);
        }
        List<Long> behind =
                database.read(() -> table.behind(now.plus(BEFORE_EXPIRY), now.minus(BETWEEN_GAMES), AT_ONCE));
        if (!behind.isEmpty()) {
            database.run(() -> behind.forEach(id -> table.find(id)
                    .filter(watch -> watch.state() == Watch.State.FOLLOWING)
                    .ifPresent(watch -> advance(watch, now))));
        }
    }

    private Result<State> put(
            Person spectator, VisibleChannels visible, long gameId, MessageRef clicked, Watch.State state) {
        return Result.of(games.secondAfter(gameId).or(() -> games.find(gameId)), Because.NOT_TO_BE_WATCHED)
                .require(game -> !publicChannels(game, visible).isEmpty(), Because.NOT_TO_BE_WATCHED)
                .map(game -> {
                    long playerId =
                            players.enrol(spectator, visible.place().serverId()).id();
                    List<Long> seenIn = publicChannels(game, visible).stream()
                            .map(PublicChannel::channelId)
                            .toList();
                    long id = table.put(playerId, game.id(), clicked, seenIn);
                    table.addSpectator(playerId, game.id());
                    table.update(id, game.id(), game.isLive() ? state : Watch.State.DONE);
                    table.redrawAt(id, clock.instant().plus(RedrawTracker.FIRST_RETRY));
                    table.followingFor(playerId).stream()
                            .filter(other -> other != id)
                            .skip(FOR_A_PLAYER - 1)
                            .map(other -> table.find(other).orElseThrow())
                            .forEach(other -> outdate(other, other.gameId(), Watch.State.DISPLACED));
                    return state(table.find(id).orElseThrow());
                });
    }

    private boolean hasRoom(Place place) {
        return table.countFollowing() <= IN_ALL && table.countFollowingIn(place.serverId()) <= IN_A_SERVER;
    }

    private void advance(Watch watch, Instant now) {
        Game game = games.stored(watch.gameId());
        if (game.hasSecondGame() && !now.isBefore(game.over().at().plus(BETWEEN_GAMES))) {
            game = games.secondAfter(game.id()).orElseThrow();
        }
        boolean goesOn = (game.isLive() || game.hasSecondGame())
                && !publicChannels(game, watch.visible()).isEmpty();
        boolean expiring =
                watch.message().ref().tokenAt(now.plus(BEFORE_EXPIRY)).isEmpty();
        outdate(watch, game.id(), !goesOn ? Watch.State.DONE : expiring ? Watch.State.EXPIRED : Watch.State.FOLLOWING);
    }

    private void outdate(Watch watch, long gameId, Watch.State state) {
        table.update(watch.message().id(), gameId, state);
        table.redrawAt(watch.message().id(), clock.instant());
    }

    private State state(Watch watch) {
        Game game = games.stored(watch.gameId());
        boolean seen = !publicChannels(game, watch.visible()).isEmpty();
        return new State(watch, seen ? Optional.of(publicGames.seen(game, watch.visible())) : Optional.empty());
    }

    private List<PublicChannel> publicChannels(Game game, VisibleChannels visible) {
        return visible.among(publicGames.of(game.id())).stream()
                .filter(PublicChannel::isCurrent)
                .toList();
    }
}
