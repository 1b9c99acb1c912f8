package orderandchaos.play.tournament;

import java.time.Clock;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;

/**
 * Moves a tournament on: results, the next round and the end. It runs inside the caller's write, so the last result of a
 * round and the pairing of the next are committed together or not at all.
 */
public final class Director {
    private final TournamentTable table;
    private final TournamentMessages messages;
    private final PairingMatches pairingMatches;
    private final Clock clock;
    private final List<TournamentListener> listeners = new CopyOnWriteArrayList<>();

    public Director(TournamentTable table, TournamentMessages messages, PairingMatches pairingMatches, Clock clock) {
        this.table = table;
        this.messages = messages;
        this.pairingMatches = pairingMatches;
        this.clock = clock;
    }

    public void addListener(TournamentListener listener) {
        listeners.add(listener);
    }

    /** The tournament, if it is that server's. */
    Result<Tournament> find(long serverId, long id) {
        return Result.of(table.find(id).filter(found -> found.serverId() == serverId), Because.UNKNOWN_TOURNAMENT);
    }

    Result<Tournament> unfinished(long serverId, long id) {
        return find(serverId, id).require(tournament -> !tournament.isOver(), Because.TOURNAMENT_OVER);
    }

    /** Reads one that is known to exist, as the caller's write has left it so far. */
    Tournament stored(long id) {
        return table.find(id).orElseThrow();
    }

    /** Seeds the players by match rating, and equals as they joined, and pairs round 1. */
    Tournament start(Tournament open) {
        Map<Entrant, Double> ratings = open.field().stream()
                .collect(
                        Collectors.toMap(entrant -> entrant, entrant -> pairingMatches.rating(open, entrant.player())));
        int seed = 0;
        for (Entrant entrant : open.field().stream()
                .sorted(Comparator.comparing(ratings::get, Comparator.reverseOrder()))
                .toList()) {
            table.save(open.id(), new Entrant(entrant.player(), ++seed, Entrant.Presence.IN, 0));
        }
        table.begin(open.id(), open.format().rounds(seed, open.rounds()));
        return advance(open.id());
    }

    /** Pairs rounds until one has a match to play, or else finishes. Every change to a tournament ends with this. */
    Tournament advance(long id) {
        Tournament now = stored(id);
        while (now.state() == Tournament.State.RUNNING
                && now.pairings().stream().noneMatch(Pairing::isPending)) {
            List<Pairing> next = now.round() < now.rounds() ? now.pair(now.round() + 1) : List.of();
            if (next.isEmpty()) {
                end(now, Tournament.State.FINISHED);
            } else {
                open(now, next);
            }
            now = stored(id);
        }
        messages.outdateCard(now);
        return now;
    }

    /** Gives a pairing its result. A match that is still being played is stopped, and is not rated. */
    void decide(Tournament tournament, Pairing pairing, PairingResult result) {
        table.save(tournament.id(), pairing.with(result));
        abandon(tournament, pairing);
    }

    /** Has the pair check in afresh. */
    void recall(Tournament tournament, Pairing pairing) {
        table.save(tournament.id(), called(tournament, pairing));
        messages.recall(tournament, pairing);
    }

    void resume(Tournament tournament, Duration pause) {
        messages.resume(tournament, pause);
    }

    /** Pairs the player no more, and forfeits a match that has not begun. One that has is ended only by a removal. */
    void withdraw(Tournament tournament, Entrant entrant, Entrant.Presence why) {
        boolean removed = why == Entrant.Presence.REMOVED;
        if (tournament.state() == Tournament.State.OPEN && !removed) {
            table.deleteEntrant(tournament.id(), entrant.player().id());
            return;
        }
        table.save(tournament.id(), entrant.with(why));
        tournament
                .pairingOf(entrant, tournament.round())
                .filter(pairing -> pairing.isPending() && (removed || !pairing.isBeingPlayed()))
                .ifPresent(pairing -> decide(
                        tournament,
                        pairing,
                        PairingResult.byDefault(
                                pairing.first() != entrant.seed(), pairing.second() != entrant.seed())));
    }

    /** After a correction, lets a knock-out's true winner take their place in the round that has yet to begin. */
    void mendBracket(Tournament tournament, int board) {
        Predicate<Pairing> there = pairing -> pairing.board() == board;
        Optional<Pairing> old =
                tournament.pairingsOf(tournament.round()).stream().filter(there).findFirst();
        old.ifPresent(pairing -> {
            table.deletePairing(tournament.id(), pairing);
            abandon(tournament, pairing);
        });
        tournament.pair(tournament.round()).stream().filter(there).forEach(pairing -> recall(tournament, pairing));
    }

    void end(Tournament tournament, Tournament.State state) {
        table.end(tournament.id(), state, clock.instant());
        tournament.pairings().forEach(pairing -> abandon(tournament, pairing));
        messages.announceEnd(tournament);
        if (state == Tournament.State.FINISHED) {
            Tournament finished = stored(tournament.id());
            listeners.forEach(listener -> listener.finished(finished));
        }
    }

    private void open(Tournament tournament, List<Pairing> pairings) {
        int round = tournament.round() + 1;
        table.addRound(
                tournament.id(),
                round,
                pairings.stream().map(pairing -> called(tournament, pairing)).toList());
        messages.callRound(tournament, round, pairings);
    }

    private Pairing called(Tournament tournament, Pairing pairing) {
        return pairing.isPending() ? pairing.awaiting(clock.instant().plus(tournament.checkInTime()), 0) : pairing;
    }

    /** Ends the check-in or the match of a pairing that has been overtaken. That is stored first, so no replay follows. */
    private void abandon(Tournament tournament, Pairing pairing) {
        if (pairing.checkIn() != null) {
            messages.endWait(tournament, pairing);
        } else if (pairing.isBeingPlayed()) {
            pairingMatches.stop(pairing);
        }
    }
}
