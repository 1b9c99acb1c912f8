package orderandchaos.play.clock;

import static java.util.Objects.requireNonNullElse;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.stream.Stream;
import orderandchaos.db.Database;
import orderandchaos.db.StorageUnavailableException;
import orderandchaos.play.FaultLog;
import orderandchaos.play.Pace;
import orderandchaos.play.Place;
import orderandchaos.play.board.BoardMessage;
import orderandchaos.play.board.BoardMessageTable;
import orderandchaos.play.game.Ending;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameListener;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.game.Timer;
import orderandchaos.play.message.MessageRef.InteractionToken;
import orderandchaos.play.referee.Referee;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * Runs the clocks: pings, timeouts, requests for a rematch, and giving back the time in which nobody could move. It starts
 * paused, so the first tick gives back the downtime. Ticks must not overlap.
 */
public final class Timekeeper {
    private static final Duration HEARTBEAT = Duration.ofSeconds(5);

    /** After a shorter pause the boards are not redrawn: they show a deadline that is a little early. */
    private static final Duration NOTICEABLE_PAUSE = Duration.ofMinutes(1);

    /** A redraw that takes longer than this has failed. */
    private static final Duration TIME_TO_REDRAW = Duration.ofSeconds(5);

    private static final int ALARMS_AT_ONCE = 200;

    private final Database database;
    private final GameTable games;
    private final BoardMessageTable boardMessages;
    private final Referee referee;
    private final GameListener listener;
    private final Clock clock;
    private final FaultLog<Long> faults = new FaultLog<>(Timekeeper.class);

    /** The games whose clocks the last tick stopped because their movers were cut off, each with when that began. */
    private final Map<Long, Instant> held = new HashMap<>();

    private final List<Deadlines> others = new CopyOnWriteArrayList<>();

    private @Nullable Predicate<Place> outage;
    private boolean paused = true;
    private Instant lastBeat = Instant.EPOCH;

    public Timekeeper(
            Database database,
            GameTable games,
            BoardMessageTable boardMessages,
            Referee referee,
            GameListener listener,
            Clock clock) {
        this.database = database;
        this.games = games;
        this.boardMessages = boardMessages;
        this.referee = referee;
        this.listener = listener;
        this.clock = clock;
    }

    public void alsoRun(Deadlines deadlines) {
        others.add(deadlines);
    }

    /** Stops the clocks, from the last heartbeat until the next tick. */
    public void pause() {
        paused = true;
    }

    /** As {@link #pause}, but only for the movers whose board is in such a place. */
    public void pauseIn(Predicate<Place> places) {
        outage = places;
    }

    public void tick() {
        Instant now = clock.instant();
        boolean resuming = paused;
        // While nothing can be stored nobody can move, so a tick that fails leaves the clocks stopped.
        paused = true;
        boolean inOutage = outage != null;
        Predicate<Place> down = requireNonNullElse(outage, any -> false);
        Set<Long> cutOff = takeCutOff();
        if (resuming || inOutage || !held.isEmpty() || !now.isBefore(lastBeat.plus(HEARTBEAT))) {
            database.run(() -> beat(now, resuming, cutOff, down));
            held.keySet().retainAll(cutOff);
            cutOff.forEach(gameId -> held.putIfAbsent(gameId, resuming ? now : lastBeat));
            lastBeat = now;
        }
        attend(
                database.read(() -> Stream.concat(
                                games.alarmed(now, ALARMS_AT_ONCE + cutOff.size()).stream(),
                                games.withLapsedRequest(now, ALARMS_AT_ONCE).stream())
                        .filter(gameId -> !cutOff.contains(gameId))
                        .toList()),
                now);
        paused = false;
        others.forEach(deadlines -> deadlines.attend(now, down));
    }

    private Set<Long> takeCutOff() {
        Predicate<Place> places = outage;
        outage = null;
        return places == null ? Set.of() : Set.copyOf(database.read(() -> games.awaitingMoveIn(places)));
    }

    /** Time is given back in the transaction of the heartbeat, so a crash neither loses it nor gives it twice. */
    private void beat(Instant now, boolean resuming, Set<Long> cutOff, Predicate<Place> down) {
        Duration pause =
                Duration.between(games.lastHeartbeat().filter(now::isAfter).orElse(now), now);
        if (resuming) {
            games.postponeDeadlines(pause, now);
            if (pause.compareTo(NOTICEABLE_PAUSE) >= 0) {
                boardMessages.outdateTimed(now);
            }
            boardMessages.retryAllAt(now);
        } else {
            Stream.concat(cutOff.stream(), held.keySet().stream())
                    .distinct()
                    .forEach(gameId -> games.postponeDeadline(gameId, pause, now));
        }
        held.forEach((gameId, since) -> {
            if (!cutOff.contains(gameId) && !now.isBefore(since.plus(NOTICEABLE_PAUSE))) {
                boardMessages.outdate(gameId, now);
            }
        });
        others.forEach(deadlines -> deadlines.postpone(pause, resuming ? any -> true : down));
        games.heartbeat(now);
    }

    /** Every change is stored before the first is shown, so that a channel's pings fall due together. */
    private void attend(List<Long> gameIds, Instant now) {
        List<Long> changed = new ArrayList<>();
        gameIds.forEach(gameId -> guarded(gameId, () -> {
            database.run(() -> attend(referee.stored(gameId), now));
            changed.add(gameId);
        }));
        changed.forEach(gameId -> guarded(gameId, () -> {
            listener.changed(gameId);
            faults.worked(gameId);
        }));
    }

    /** A fault in one game must not stop the clocks of the others. */
    private void guarded(long gameId, Runnable work) {
        try {
            work.run();
        } catch (StorageUnavailableException e) {
            throw e;
        } catch (RuntimeException e) {
            faults.failed(gameId, "The clock of game " + gameId + " could not be run", e);
        }
    }

    private void attend(Game game, Instant now) {
        if (game.isLive()) {
            remindOrTimeOut(game, now);
        } else if (game.over().rematch().hasLapsed(now)) {
            referee.save(game.with(game.over().with(game.over().rematch().withdrawn())));
        }
    }

    private void remindOrTimeOut(Game game, Instant now) {
        Pace pace = game.setup().pace();
        // A move may have been committed since the alarm was read.
        if (now.isBefore(game.alarm())) {
            return;
        }
        Timer timer = game.live().timer();
        if (pace == null) {
            referee.finish(game, Ending.DROPPED, null);
        } else if (now.isBefore(timer.deadline())) {
            boolean near = !now.isBefore(timer.deadline().minus(pace.warning()));
            referee.save(game.with(game.live().with(timer.at(near ? Timer.Stage.REMINDED : Timer.Stage.IDLE))));
        } else {
            expire(game, pace, now);
        }
    }

    /**
     * Ends the game on time, unless the mover's board is lost or cannot be redrawn: that earns one more period, once. A
     * redraw that is merely under way earns nothing, since players can bring one about.
     */
    private void expire(Game game, Pace pace, Instant now) {
        Timer timer = game.live().timer();
        Side mover = game.mover();
        boolean lost = boardMessages.of(game.id()).stream()
                .anyMatch(message -> message.sides().contains(mover) && message.lost());
        boolean behind = boardMessages.behindOf(game.id()).stream()
                .anyMatch(message -> message.sides().contains(mover)
                        && !wasUsedSince(message, timer.deadline().minus(TIME_TO_REDRAW)));
        if (timer.extended().contains(mover) || !(lost || behind)) {
            Game ended = referee.forfeit(game, mover, Ending.TIMEOUT);
            referee.save(ended.with(ended.over().asTimedOut()));
        } else if (lost || !now.isBefore(timer.deadline().plus(TIME_TO_REDRAW))) {
            Timer extended = timer.extendedFor(mover, timer.deadline().plus(pace.perMove()));
            remindOrTimeOut(referee.save(game.with(game.live().with(extended))), now);
        }
        // Otherwise the next ticks show whether the redraw lands.
    }

    /** Every click that is taken leaves its token on the message. */
    private static boolean wasUsedSince(BoardMessage message, Instant since) {
        return message.ref().tokenAt(since.plus(InteractionToken.LIFE)).isPresent();
    }
}
