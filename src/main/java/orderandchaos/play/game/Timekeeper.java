package orderandchaos.play.game;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;
import orderandchaos.play.FaultLog;
import orderandchaos.play.Pace;
import orderandchaos.play.StorageUnavailableException;
import orderandchaos.play.Transactions;

/**
 * Runs the clocks: reminders, timeouts, and giving back the time in which nobody could move. It starts paused, so the
 * first tick gives back the downtime. Ticks must not overlap.
 */
public final class Timekeeper {
    private static final Duration HEARTBEAT = Duration.ofSeconds(5);

    /** After a shorter pause the boards are not redrawn: they show a deadline that is a little early. */
    private static final Duration NOTICEABLE_PAUSE = Duration.ofMinutes(1);

    private static final int ALARMS_AT_ONCE = 200;

    private final Transactions transactions;
    private final GameStore games;
    private final CopyStore copies;
    private final Referee referee;
    private final GameListener listener;
    private final Clock clock;
    private final FaultLog<Long> faults = new FaultLog<>(Timekeeper.class);

    private boolean paused = true;
    private Instant lastBeat = Instant.EPOCH;

    public Timekeeper(
            Transactions transactions,
            GameStore games,
            CopyStore copies,
            Referee referee,
            GameListener listener,
            Clock clock) {
        this.transactions = transactions;
        this.games = games;
        this.copies = copies;
        this.referee = referee;
        this.listener = listener;
        this.clock = clock;
    }

    /** Stops the clocks, from the last heartbeat until the next tick. */
    public void pause() {
        paused = true;
    }

    public void tick() {
        Instant now = clock.instant();
        boolean resuming = paused;
        // While nothing can be stored nobody can move, so a tick that fails leaves the clocks stopped.
        paused = true;
        if (resuming || !now.isBefore(lastBeat.plus(HEARTBEAT))) {
            transactions.run(() -> beat(now, resuming));
            lastBeat = now;
        }
        transactions.read(() -> games.alarmed(now, ALARMS_AT_ONCE)).forEach(gameId -> attend(gameId, now));
        paused = false;
    }

    private void beat(Instant now, boolean resuming) {
        if (resuming) {
            Duration pause =
                    Duration.between(games.lastHeartbeat().filter(now::isAfter).orElse(now), now);
            games.postponeDeadlines(pause, now);
            if (pause.compareTo(NOTICEABLE_PAUSE) >= 0) {
                copies.outdateTimed(now);
            }
            copies.retryAllAt(now);
        }
        games.heartbeat(now);
    }

    /** A fault in one game must not stop the clocks of the others. */
    private void attend(long gameId, Instant now) {
        try {
            transactions.run(() -> ring(referee.stored(gameId), now));
            listener.changed(gameId);
            faults.worked(gameId);
        } catch (StorageUnavailableException e) {
            throw e;
        } catch (RuntimeException e) {
            faults.failed(gameId, "The clock of game " + gameId + " could not be run", e);
        }
    }

    private void ring(Game game, Instant now) {
        Pace pace = game.setup().pace();
        // A move may have been committed since the alarm was read.
        if (!game.isLive() || now.isBefore(game.live().timer().alarm(pace))) {
            return;
        }
        Timer timer = game.live().timer();
        if (pace == null) {
            referee.finish(game, Ending.DROPPED, null);
        } else if (now.isBefore(timer.deadline())) {
            referee.save(game.with(game.live().with(timer.afterReminder())));
        } else if (!timer.extended().contains(game.mover()) && moversBoardIsBehind(game)) {
            referee.save(game.with(game.live().with(timer.extendedFor(game.mover(), now.plus(pace.perMove())))));
        } else {
            referee.forfeit(game, game.mover(), Ending.TIMEOUT);
        }
    }

    private boolean moversBoardIsBehind(Game game) {
        return Stream.concat(copies.of(game.id()).stream().filter(Copy::lost), copies.outdatedOf(game.id()).stream())
                .anyMatch(copy -> copy.sides().contains(game.mover()));
    }
}
