package orderandchaos.play.tournament;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import orderandchaos.db.Database;
import orderandchaos.play.FaultLog;
import orderandchaos.play.Place;
import orderandchaos.play.clock.Deadlines;
import orderandchaos.play.pairing.Entrant;
import orderandchaos.play.pairing.Pairing;
import orderandchaos.play.pairing.PairingResult;

/** Starts tournaments, reminds, and forfeits those who have not checked in. {@code changed} hears after the commit. */
public final class TournamentSchedule implements Deadlines {
    private static final int MISSES_THAT_WITHDRAW = 2;

    /** After this its players have stopped waiting, so a start would only forfeit them. */
    private static final Duration LATEST_START = Duration.ofMinutes(15);

    private final Database database;
    private final TournamentTable table;
    private final Director director;
    private final TournamentMessages messages;
    private final LongConsumer changed;
    private final FaultLog<Long> faults = new FaultLog<>(TournamentSchedule.class);

    /** How long each tournament's check-ins have stood still, until they go on. */
    private final Map<Long, Duration> pauses = new HashMap<>();

    public TournamentSchedule(
            Database database,
            TournamentTable table,
            Director director,
            TournamentMessages messages,
            LongConsumer changed) {
        this.database = database;
        this.table = table;
        this.director = director;
        this.messages = messages;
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
                    messages.resume(tournament, pause);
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
        if (tournament.state() == Tournament.State.OPEN) {
            Optional.ofNullable(tournament.date()).ifPresent(start -> attendStart(tournament, start, now));
        } else {
            attendCheckIns(tournament, now);
        }
        director.advance(tournament.id());
    }

    private void attendStart(Tournament tournament, Instant start, Instant now) {
        if (now.isBefore(start)) {
            table.schedule(tournament.id(), start, null);
            messages.remindOfStart(tournament);
        } else if (now.isAfter(start.plus(LATEST_START))) {
            table.schedule(tournament.id(), null, null);
            messages.announce(tournament, TournamentMessage.Kind.OVERDUE);
        } else if (tournament.field().size() < Format.FEWEST_PLAYERS) {
            director.end(tournament, Tournament.State.TOO_FEW);
        } else {
            director.start(tournament);
        }
    }

    private void attendCheckIns(Tournament tournament, Instant now) {
        List<Pairing> closed = new ArrayList<>();
        List<Pairing> closing = new ArrayList<>();
        for (Pairing pairing : tournament.checkingIn()) {
            Pairing.CheckIn checkIn = requireNonNull(pairing.checkIn());
            if (!now.isBefore(checkIn.deadline())) {
                close(tournament, pairing, checkIn.present());
                closed.add(pairing);
            } else if (!now.isBefore(checkIn.deadline().minus(checkIn.warning()))) {
                table.save(tournament.id(), pairing.awaiting(checkIn.reminded()));
                closing.add(pairing);
            }
        }
        messages.remind(tournament, closing);
        if (tournament.takesEntries()) {
            messages.tellOfMisses(tournament, closed);
        }
    }

    /** Where they can join again, one miss is enough to leave a player out, so that they hand out no more free points. */
    private void close(Tournament tournament, Pairing pairing, int present) {
        director.decide(
                tournament, pairing, PairingResult.byDefault(present == pairing.first(), present == pairing.second()));
        IntStream.of(pairing.first(), pairing.second())
                .filter(seed -> seed != present)
                .mapToObj(tournament::seeded)
                .map(absent -> absent.withMisses(absent.misses() + 1))
                .map(absent -> tournament.takesEntries() || absent.misses() >= MISSES_THAT_WITHDRAW
                        ? absent.with(Entrant.Presence.ABSENT)
                        : absent)
                .forEach(absent -> table.save(tournament.id(), absent));
    }
}
