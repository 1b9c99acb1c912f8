package orderandchaos.play.tournament;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import orderandchaos.db.Database;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.message.RedrawTracker;
import orderandchaos.play.message.TrackedMessage;
import orderandchaos.play.pairing.Pairing;
import orderandchaos.play.player.Player;

/** Keeps track of a tournament's messages. What is not public runs inside the caller's write. */
public final class TournamentMessages {
    /** A message with all that it is to show, read in one transaction. */
    public record State(TournamentMessage message, Tournament tournament) {}

    /** Half an hour's worth. After that the round goes on, so that one failing channel cannot hold it for ever. */
    private static final int TRIES_AT_A_CALL = 60;

    private final Database database;
    private final TournamentMessageTable table;
    private final TournamentTable tournaments;
    private final Clock clock;
    private final RedrawTracker redraws;

    public TournamentMessages(
            Database database, TournamentMessageTable table, TournamentTable tournaments, Clock clock) {
        this.database = database;
        this.table = table;
        this.tournaments = tournaments;
        this.clock = clock;
        this.redraws = new RedrawTracker(database, table, clock);
    }

    public RedrawTracker redraws() {
        return redraws;
    }

    public Optional<State> state(long id) {
        return database.read(() -> table.find(id)
                .flatMap(message ->
                        tournaments.find(message.tournamentId()).map(tournament -> new State(message, tournament))));
    }

    public List<TournamentMessage> outdated(long tournamentId) {
        return database.read(() -> table.outdatedOf(tournamentId));
    }

    /**
     * Gives more time to the players whom a call has failed to reach. While Discord fails it, their check-in starts afresh
     * at each try. If it is given up they get one more period, as a player with a lost board does.
     */
    public void undelivered(TournamentMessage call, boolean forGood) {
        TrackedMessage tracked = call.tracked();
        if (!call.isCall() || tracked.lost() || tracked.ref().exists() || tracked.version() >= TRIES_AT_A_CALL) {
            return;
        }
        database.run(() -> {
            tournaments.find(call.tournamentId()).ifPresent(tournament -> extend(tournament, call, forGood ? 2 : 1));
            if (!forGood) {
                // The try may have landed, with the earlier deadline.
                table.redrawAt(
                        tracked.id(),
                        clock.instant()
                                .plus(tracked.version() == 0 ? RedrawTracker.FIRST_RETRY : RedrawTracker.LATER_RETRY));
            }
        });
    }

    /** Posts a new card, and makes its place the tournament's. Calls that never arrived are made again there. */
    void postCard(Tournament tournament, MessageRef ref) {
        MessageRef home = ref.next(false);
        tournaments.move(tournament.id(), home);
        table.retireCard(tournament.id(), retry());
        add(tournament, ref, TournamentMessage.Kind.CARD, 0, 0, 0);
        for (TournamentMessage call : lostCalls(tournament)) {
            table.delete(call.tracked().id());
            add(tournament, home, call.kind(), call.round(), call.board(), 0);
            extend(tournament, call, 1);
        }
    }

    /** Whether its card is gone, or its channel takes no messages. */
    boolean isOutOfReach(Tournament tournament) {
        return card(tournament).filter(card -> !card.tracked().lost()).isEmpty()
                || !lostCalls(tournament).isEmpty();
    }

    /** Keeps a click's token, which posts even without a permission. The click must be answered as an update. */
    void keepToken(Tournament tournament, MessageRef clicked) {
        MessageRef home = tournament.home();
        if (clicked.place().channelId() == home.place().channelId()) {
            tournaments.move(
                    tournament.id(),
                    new MessageRef(home.place(), 0, false, clicked.next(false).token(), home.language()));
        }
        card(tournament)
                .filter(card -> card.tracked().ref().messageId() == clicked.messageId())
                .ifPresent(card -> table.reach(card.tracked().id(), clicked));
    }

    void outdateCard(Tournament tournament) {
        card(tournament).ifPresent(card -> table.redrawAt(card.tracked().id(), retry()));
    }

    void callRound(Tournament tournament, int round, List<Pairing> pairings) {
        call(tournament, TournamentMessage.Kind.ROUND, round, pairings);
    }

    /**
     * Has the calls show the deadlines that a pause has moved. After one as long as a whole check-in its players have
     * stopped waiting, so it starts afresh and they are called again.
     */
    void resume(Tournament tournament, Duration pause) {
        boolean afresh = pause.compareTo(tournament.checkInTime()) >= 0;
        Instant whole = clock.instant().plus(tournament.checkInTime());
        // A check-in that began during the pause has been given all of it.
        Instant least = lostCalls(tournament).isEmpty() ? whole : whole.plus(tournament.checkInTime());
        Instant most = least.plus(tournament.extraTime());
        List<Pairing> open = tournament.checkingIn();
        for (Pairing pairing : open) {
            Pairing.CheckIn checkIn = requireNonNull(pairing.checkIn());
            if (checkIn.deadline().isAfter(most)) {
                tournaments.save(tournament.id(), pairing.awaiting(checkIn.until(most)));
            } else if (afresh && checkIn.deadline().isBefore(least)) {
                tournaments.save(tournament.id(), pairing.awaiting(checkIn.until(least)));
            }
        }
        outdateCalls(tournament);
        if (afresh) {
            remind(tournament, open);
        }
    }

    /** Has the calls of the open check-ins show their deadlines. */
    void outdateCalls(Tournament tournament) {
        calls(tournament)
                .filter(call -> !call.tracked().lost()
                        && tournament.checkingIn().stream().anyMatch(call::covers))
                .forEach(call -> table.redrawAt(call.tracked().id(), retry()));
    }

    /** Calls these pairings again, except those whose first call has not been posted. */
    void remind(Tournament tournament, List<Pairing> pairings) {
        List<TournamentMessage> unposted =
                calls(tournament).filter(call -> !call.tracked().ref().exists()).toList();
        call(
                tournament,
                TournamentMessage.Kind.REMINDER,
                tournament.round(),
                pairings.stream()
                        .filter(pairing -> unposted.stream().noneMatch(call -> call.covers(pairing)))
                        .toList());
    }

    void remindOfStart(Tournament tournament) {
        for (int skip = 0; skip < tournament.field().size(); skip += TournamentMessage.PLAYERS_IN_A_REMINDER) {
            add(tournament, tournament.home(), TournamentMessage.Kind.STARTING, 0, skip, 0);
        }
    }

    void tellOfMisses(Tournament tournament, List<Pairing> pairings) {
        call(tournament, TournamentMessage.Kind.MISSED, tournament.round(), pairings);
    }

    /** Posts a message about one pairing. */
    void announce(Tournament tournament, TournamentMessage.Kind kind, Pairing pairing) {
        add(tournament, tournament.home(), kind, pairing.round(), pairing.board(), 0);
    }

    void announce(Tournament tournament, TournamentMessage.Kind kind) {
        add(tournament, tournament.home(), kind, 0, 0, 0);
    }

    /** Tells a player to wait, in place of any earlier such message. */
    void askToWait(Tournament tournament, Pairing pairing, Player player, MessageRef ref) {
        takeWaiting(tournament, player);
        add(tournament, ref, TournamentMessage.Kind.WAITING, pairing.round(), pairing.board(), player.id());
    }

    /** Gives up the message that tells a player to wait, so that it can become their board. */
    Optional<MessageRef> takeWaiting(Tournament tournament, Player player) {
        Optional<TrackedMessage> waiting = table.readBy(player.id()).stream()
                .filter(message -> message.tournamentId() == tournament.id())
                .map(TournamentMessage::tracked)
                .findFirst();
        waiting.ifPresent(message -> table.delete(message.id()));
        return waiting.map(TrackedMessage::ref);
    }

    /** Has whoever is waiting at this pairing told that the wait is over. */
    void endWait(Tournament tournament, Pairing pairing) {
        table.of(tournament.id(), TournamentMessage.Kind.WAITING).stream()
                .filter(message -> message.covers(pairing))
                .forEach(message -> table.redrawAt(message.tracked().id(), retry()));
    }

    List<TournamentMessage> readBy(long playerId) {
        return table.readBy(playerId);
    }

    void forget(long playerId) {
        table.readBy(playerId).forEach(message -> table.delete(message.tracked().id()));
    }

    private void extend(Tournament tournament, TournamentMessage call, int periods) {
        Instant deadline = clock.instant().plus(tournament.checkInTime().multipliedBy(periods));
        for (Pairing pairing : tournament.pairings()) {
            Pairing.CheckIn checkIn = pairing.checkIn();
            if (checkIn != null && call.covers(pairing) && checkIn.deadline().isBefore(deadline)) {
                tournaments.save(tournament.id(), pairing.awaiting(checkIn.until(deadline)));
            }
        }
    }

    private void call(Tournament tournament, TournamentMessage.Kind kind, int round, List<Pairing> pairings) {
        pairings.stream()
                .map(pairing -> pairing.board() - (pairing.board() - 1) % TournamentMessage.BOARDS_IN_A_CALL)
                .distinct()
                .forEach(board -> add(tournament, tournament.home(), kind, round, board, 0));
    }

    /** Those of the present round. */
    private Stream<TournamentMessage> calls(Tournament tournament) {
        return TournamentMessage.CALLS.stream()
                .flatMap(kind -> table.of(tournament.id(), kind).stream())
                .filter(call -> call.round() == tournament.round());
    }

    private List<TournamentMessage> lostCalls(Tournament tournament) {
        return calls(tournament)
                .filter(call -> call.tracked().lost() && !call.tracked().ref().exists())
                .toList();
    }

    private Optional<TournamentMessage> card(Tournament tournament) {
        return table.of(tournament.id(), TournamentMessage.Kind.CARD).stream().findFirst();
    }

    private void add(
            Tournament tournament, MessageRef ref, TournamentMessage.Kind kind, int round, int board, long playerId) {
        table.add(
                new TournamentMessage(
                        new TrackedMessage(0, ref, 0, false), tournament.id(), kind, round, board, playerId),
                retry());
    }

    private Instant retry() {
        return clock.instant().plus(RedrawTracker.FIRST_RETRY);
    }
}
