package orderandchaos.play.tournament;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import orderandchaos.db.Database;
import orderandchaos.play.FaultLog;
import orderandchaos.play.Place;
import orderandchaos.play.clock.Deadlines;

/** Starts tournaments at their time, and forfeits those who have not checked in. {@code changed} hears after the commit. */
public final class TournamentSchedule implements Deadlines {
    private static final int MISSES_THAT_WITHDRAW = 2;

    private final Database database;
    private final TournamentTable table;
    private final Director director;
    private final LongConsumer changed;
    private final FaultLog<Long> faults = new FaultLog<>(TournamentSchedule.class);

    /** How long each tournament's check-ins have stood still, until they go on. */
    private final Map<Long, Duration> pauses = new HashMap<>();

    public TournamentSchedule(Database database, TournamentTable table, Director director, LongConsumer changed) {
        this.database = database;
        this.table = table;
        this.director = director;
        this.changed = changed;
    }

    @Override
    public void postpone(Duration by, Predicate<Place> places) {
        List<Long> postponed = table.postpone(by, places);
        database.afterCommit(() -> postponed.forEach(id -> pauses.merge(id, by, Duration::plus)));
    }

    @Override
    public void attend(Instant now, Predicate<Place> cutOff) {
        Predicate<Tournament> reachable =
                tournament -> !cutOff.test(tournament.home().place());
        Map.copyOf(pauses)
                .forEach((id, pause) -> changeIf(id, reachable, tournament -> {
                    director.resume(tournament, pause);
                    database.afterCommit(() -> pauses.remove(id));
                }));
        for (long id : database.read(() -> table.due(now))) {
            changeIf(id, reachable, tournament -> attend(tournament, now));
        }
    }

    /** A fault in one tournament must not hold up the others, nor the clocks of games. */
    private void changeIf(long id, Predicate<Tournament> condition, Consumer<Tournament> change) {
        try {
            if (database.read(() -> table.find(id)).filter(condition).isPresent()) {
                database.run(() -> change.accept(director.stored(id)));
                changed.accept(id);
            }
            faults.worked(id);
        } catch (RuntimeException e) {
            faults.failed(id, "Tournament " + id + " could not be moved on", e);
        }
    }

    private void attend(Tournament tournament, Instant now) {
        if (tournament.state() != Tournament.State.OPEN) {
            for (Pairing pairing : tournament.pairings()) {
                Pairing.CheckIn checkIn = pairing.checkIn();
                if (checkIn != null && !now.isBefore(checkIn.deadline())) {
                    close(tournament, pairing, checkIn.present());
                }
            }
        } else if (tournament.field().size() < Format.FEWEST_PLAYERS) {
            director.end(tournament, Tournament.State.TOO_FEW);
        } else {
            director.start(tournament);
        }
        director.advance(tournament.id());
    }

    private void close(Tournament tournament, Pairing pairing, int present) {
        director.decide(
                tournament, pairing, PairingResult.byDefault(present == pairing.first(), present == pairing.second()));
        IntStream.of(pairing.first(), pairing.second())
                .filter(seed -> seed != present)
                .mapToObj(tournament::seeded)
                .forEach(absent -> {
                    int misses = absent.misses() + 1;
                    table.save(
                            tournament.id(),
                            misses < MISSES_THAT_WITHDRAW
                                    ? new Entrant(absent.player(), absent.seed(), absent.presence(), misses)
                                    : absent.with(Entrant.Presence.ABSENT));
                });
    }
}
