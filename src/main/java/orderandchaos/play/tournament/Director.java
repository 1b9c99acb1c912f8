package orderandchaos.play.tournament;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.game.Game;
import orderandchaos.play.pairing.Entrant;
import orderandchaos.play.pairing.Knockout;
import orderandchaos.play.pairing.Pairing;
import orderandchaos.play.pairing.PairingResult;

/**
 * Moves a tournament on: results, the next round and the end. It runs inside the caller's write, so the last result of a
 * round and the pairing of the next are committed together or not at all.
 */
public final class Director {
    private static final Duration NOTICE_OF_START = Duration.ofMinutes(15);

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

    Instant now() {
        return clock.instant();
    }

    /** Sets the start. Its entrants are reminded a quarter of an hour before it, or halfway there if that is later. */
    void schedule(long id, Instant start) {
        Duration half = Duration.between(now(), start).dividedBy(2);
        table.schedule(id, start, start.minus(half.compareTo(NOTICE_OF_START) < 0 ? half : NOTICE_OF_START));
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
        while (now.state() == Tournament.State.RUNNING && !now.hasPending() && !now.waitsForOrganiser()) {
            List<Pairing> next = now.nextRound();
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

    /** {@link #advance} for one that may have finished: it then has its table and title afresh, or goes on. */
    Tournament amended(long id) {
        Tournament now = stored(id);
        if (now.state() == Tournament.State.FINISHED) {
            if (now.hasPending() || !now.nextRound().isEmpty()) {
                table.reopen(id);
                tellOfTitle(id);
            } else {
                crown(now);
            }
        }
        return advance(id);
    }

    /** Gives a pairing the result that an organiser has set, and announces it. */
    void correct(Tournament tournament, Pairing pairing, PairingResult result) {
        table.save(tournament.id(), pairing.correctedTo(result));
        messages.announce(tournament, TournamentMessage.Kind.CORRECTION, pairing);
        abandon(tournament, pairing);
        pairingMatches
                .finishedMatch(pairing)
                .ifPresent(last -> rescore(
                        last,
                        pairing.corrected()
                                ? pairing.result()
                                : PairingMatches.resultOf(last).orElseThrow(),
                        result));

        if (tournament.format() == Format.KNOCKOUT
                && pairing.round() < tournament.round()
                && pairing.with(result).survivor() != pairing.survivor()) {
            mendBracket(stored(tournament.id()), Knockout.nextBoard(pairing));
        }
    }

    void rescore(Game last, PairingResult before, PairingResult after) {
        listeners.forEach(listener -> listener.rescored(last, before, after));
    }

    /** Gives a pairing its result. A match that is still being played is stopped, and is not rated. */
    void decide(Tournament tournament, Pairing pairing, PairingResult result) {
        table.save(tournament.id(), pairing.with(result));
        abandon(tournament, pairing);
    }

    /** Has the pair check in afresh. */
    void recall(Tournament tournament, Pairing pairing) {
        table.save(tournament.id(), called(tournament, pairing));
        messages.announce(tournament, TournamentMessage.Kind.RECALL, pairing);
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
    private void mendBracket(Tournament tournament, int board) {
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
        messages.announce(tournament, TournamentMessage.Kind.END);
        if (state == Tournament.State.FINISHED) {
            crown(tournament);
        } else {
            table.saveFinalTable(tournament.id(), tournament.placings().table());
        }
    }

    private void crown(Tournament tournament) {
        table.saveFinalTable(tournament.id(), tournament.placings().tableWithTitle());
        tellOfTitle(tournament.id());
    }

    private void tellOfTitle(long id) {
        Tournament tournament = stored(id);
        listeners.forEach(listener -> listener.titleDecided(tournament));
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
        return pairing.isPending()
                ? pairing.awaiting(
                        new Pairing.CheckIn(now().plus(tournament.checkInTime()), tournament.checkInWarning(), 0))
                : pairing;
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
