package orderandchaos.play.tournament;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import orderandchaos.play.Kept;
import orderandchaos.play.Player;
import orderandchaos.play.Post;
import orderandchaos.play.Transactions;
import orderandchaos.play.Upkeep;

/** Keeps track of a tournament's messages. What is not public runs inside the caller's write. */
public final class Notices {
    /** A message with all that it is to show, read in one transaction. */
    public record Showing(Notice notice, Tournament tournament) {}

    /** Half an hour's worth. After that the round goes on, so that one failing channel cannot hold it for ever. */
    private static final int TRIES_AT_A_CALL = 60;

    private final Transactions transactions;
    private final NoticeStore store;
    private final TournamentStore tournaments;
    private final Clock clock;
    private final Upkeep upkeep;

    public Notices(Transactions transactions, NoticeStore store, TournamentStore tournaments, Clock clock) {
        this.transactions = transactions;
        this.store = store;
        this.tournaments = tournaments;
        this.clock = clock;
        this.upkeep = new Upkeep(transactions, store, clock);
    }

    public Upkeep upkeep() {
        return upkeep;
    }

    public Optional<Showing> showing(long noticeId) {
        return transactions.read(() -> store.find(noticeId)
                .flatMap(notice ->
                        tournaments.find(notice.tournamentId()).map(tournament -> new Showing(notice, tournament))));
    }

    public List<Notice> outdated(long tournamentId) {
        return transactions.read(() -> store.outdatedOf(tournamentId));
    }

    /**
     * Gives more time to the players whom a call has failed to reach. While Discord fails it, their check-in starts afresh
     * at each try. If it is given up they get one more period, as a player with a lost board does.
     */
    public void undelivered(Notice call, boolean forGood) {
        Kept kept = call.kept();
        if (!call.isCall() || kept.lost() || kept.post().exists() || kept.version() >= TRIES_AT_A_CALL) {
            return;
        }
        transactions.run(() -> {
            tournaments.find(call.tournamentId()).ifPresent(tournament -> extend(tournament, call, forGood ? 2 : 1));
            if (!forGood) {
                // The try may have landed, with the earlier deadline.
                store.redrawAt(
                        kept.id(), clock.instant().plus(kept.version() == 0 ? Upkeep.FIRST_RETRY : Upkeep.LATER_RETRY));
            }
        });
    }

    /** Posts a new card, and makes its place the tournament's. Calls that never arrived are made again there. */
    void postCard(Tournament tournament, Post post) {
        Post home = post.next(false);
        tournaments.move(tournament.id(), home);
        store.retireCard(tournament.id(), retry());
        add(tournament, post, Notice.Kind.CARD, 0, 0, 0);
        for (Notice call : lostCalls(tournament)) {
            store.delete(call.kept().id());
            add(tournament, home, call.kind(), call.round(), call.board(), 0);
            extend(tournament, call, 1);
        }
    }

    /** Whether its card is gone, or its channel takes no messages. */
    boolean isOutOfReach(Tournament tournament) {
        return card(tournament).filter(card -> !card.kept().lost()).isEmpty()
                || !lostCalls(tournament).isEmpty();
    }

    /** Keeps a click's token, which posts even without a permission. The click must be answered as an update. */
    void keepToken(Tournament tournament, Post clicked) {
        Post home = tournament.home();
        if (clicked.place().channelId() == home.place().channelId()) {
            tournaments.move(
                    tournament.id(),
                    new Post(home.place(), 0, false, clicked.next(false).token(), home.language()));
        }
        card(tournament)
                .filter(card -> card.kept().post().messageId() == clicked.messageId())
                .ifPresent(card -> store.reach(card.kept().id(), clicked));
    }

    void outdateCard(Tournament tournament) {
        card(tournament).ifPresent(card -> store.redrawAt(card.kept().id(), retry()));
    }

    void callRound(Tournament tournament, int round, List<Pairing> pairings) {
        call(tournament, Notice.Kind.ROUND, round, pairings);
    }

    /**
     * Has the calls show the deadlines that a pause has moved. After one as long as a whole check-in its players have
     * stopped waiting, so it starts afresh and they are called again.
     */
    void resume(Tournament tournament, Duration pause) {
        boolean afresh = pause.compareTo(tournament.checkInTime()) >= 0;
        Instant whole = clock.instant().plus(tournament.checkInTime());
        // A check-in that began during the pause has been given all of it.
        Instant latest = lostCalls(tournament).isEmpty() ? whole : whole.plus(tournament.checkInTime());
        List<Pairing> open = tournament.pairings().stream()
                .filter(pairing -> pairing.checkIn() != null)
                .toList();
        for (Pairing pairing : open) {
            Pairing.CheckIn checkIn = requireNonNull(pairing.checkIn());
            if (afresh || checkIn.deadline().isAfter(latest)) {
                tournaments.save(tournament.id(), pairing.awaiting(latest, checkIn.present()));
            }
        }
        calls(tournament)
                .filter(call -> !call.kept().lost() && open.stream().anyMatch(call::covers))
                .forEach(call -> store.redrawAt(call.kept().id(), retry()));
        if (afresh) {
            remind(tournament);
        }
    }

    /** Calls the open check-ins again, except those whose first call has not been posted. */
    private void remind(Tournament tournament) {
        List<Notice> unposted =
                calls(tournament).filter(call -> !call.kept().post().exists()).toList();
        call(
                tournament,
                Notice.Kind.REMINDER,
                tournament.round(),
                tournament.pairings().stream()
                        .filter(pairing ->
                                pairing.checkIn() != null && unposted.stream().noneMatch(call -> call.covers(pairing)))
                        .toList());
    }

    void recall(Tournament tournament, Pairing pairing) {
        add(tournament, tournament.home(), Notice.Kind.RECALL, pairing.round(), pairing.board(), 0);
    }

    void announceEnd(Tournament tournament) {
        add(tournament, tournament.home(), Notice.Kind.END, 0, 0, 0);
    }

    /** Tells a player to wait, in place of any earlier such message. */
    void askToWait(Tournament tournament, Pairing pairing, Player player, Post post) {
        takeWaiting(tournament, player);
        add(tournament, post, Notice.Kind.WAITING, pairing.round(), pairing.board(), player.id());
    }

    /** Gives up the message that tells a player to wait, so that it can become their board. */
    Optional<Post> takeWaiting(Tournament tournament, Player player) {
        Optional<Kept> waiting = store.readBy(player.id()).stream()
                .filter(notice -> notice.tournamentId() == tournament.id())
                .map(Notice::kept)
                .findFirst();
        waiting.ifPresent(message -> store.delete(message.id()));
        return waiting.map(Kept::post);
    }

    /** Has whoever is waiting at this pairing told that the wait is over. */
    void endWait(Tournament tournament, Pairing pairing) {
        store.of(tournament.id(), Notice.Kind.WAITING).stream()
                .filter(notice -> notice.covers(pairing))
                .forEach(notice -> store.redrawAt(notice.kept().id(), retry()));
    }

    List<Notice> readBy(long playerId) {
        return store.readBy(playerId);
    }

    void forget(long playerId) {
        store.readBy(playerId).forEach(notice -> store.delete(notice.kept().id()));
    }

    private void extend(Tournament tournament, Notice call, int periods) {
        Instant deadline = clock.instant().plus(tournament.checkInTime().multipliedBy(periods));
        for (Pairing pairing : tournament.pairings()) {
            Pairing.CheckIn checkIn = pairing.checkIn();
            if (checkIn != null && call.covers(pairing) && checkIn.deadline().isBefore(deadline)) {
                tournaments.save(tournament.id(), pairing.awaiting(deadline, checkIn.present()));
            }
        }
    }

    private void call(Tournament tournament, Notice.Kind kind, int round, List<Pairing> pairings) {
        pairings.stream()
                .map(pairing -> pairing.board() - (pairing.board() - 1) % Notice.BOARDS_IN_A_CALL)
                .distinct()
                .forEach(board -> add(tournament, tournament.home(), kind, round, board, 0));
    }

    /** Those of the present round. */
    private Stream<Notice> calls(Tournament tournament) {
        return Notice.CALLS.stream()
                .flatMap(kind -> store.of(tournament.id(), kind).stream())
                .filter(call -> call.round() == tournament.round());
    }

    private List<Notice> lostCalls(Tournament tournament) {
        return calls(tournament)
                .filter(call -> call.kept().lost() && !call.kept().post().exists())
                .toList();
    }

    private Optional<Notice> card(Tournament tournament) {
        return store.of(tournament.id(), Notice.Kind.CARD).stream().findFirst();
    }

    private void add(Tournament tournament, Post post, Notice.Kind kind, int round, int board, long playerId) {
        store.add(new Notice(new Kept(0, post, 0, false), tournament.id(), kind, round, board, playerId), retry());
    }

    private Instant retry() {
        return clock.instant().plus(Upkeep.FIRST_RETRY);
    }
}
