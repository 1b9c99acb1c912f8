package orderandchaos.play.tournament;

import java.util.List;
import orderandchaos.play.message.TrackedMessage;
import orderandchaos.play.pairing.Pairing;

/**
 * A message of a tournament.
 *
 * @param board with {@code round}, the pairing that it is about, or the first of several; in {@link Kind#STARTING}, how
 *     many entrants it skips; otherwise 0
 * @param playerId the reader of a private one; otherwise 0
 */
public record TournamentMessage(
        TrackedMessage tracked, long tournamentId, Kind kind, int round, int board, long playerId) {
    /** The pairings that one message calls. Their mentions fit its 2,000 characters, and its limit of 100 pings. */
    static final int BOARDS_IN_A_CALL = 32;

    /** The entrants whom one reminder of the start pings, within the same limits. */
    public static final int PLAYERS_IN_A_REMINDER = 2 * BOARDS_IN_A_CALL;

    /** The kinds that ask players to check in. */
    static final List<Kind> CALLS = List.of(Kind.ROUND, Kind.RECALL, Kind.REMINDER);

    public enum Kind {
        /** Shows the whole event, and is edited in place. */
        CARD,
        /** A card that a newer one has replaced. */
        OLD_CARD,
        /** Calls the players of a round. */
        ROUND,
        /** Calls one pair whose match is to be played again, or has changed. */
        RECALL,
        /** Calls those of a round who have yet to check in, before they forfeit or after a long downtime. */
        REMINDER,
        /** Tells the entrants that the start is near. */
        STARTING,
        /** Says that the start time was missed, so that it waits for an organiser. */
        OVERDUE,
        /** Tells those of a round who have missed its check-in that they are paired no more until they join again. */
        MISSED,
        /** Announces a result that an organiser has set. */
        CORRECTION,
        /** Asks the organisers what a voided match is to score. */
        VOIDED,
        /** Tells a player that they have checked in, and becomes their board. */
        WAITING,
        /** Announces the winner, or that it was cancelled. */
        END
    }

    public boolean covers(Pairing pairing) {
        int boards = kind == Kind.ROUND || kind == Kind.REMINDER || kind == Kind.MISSED ? BOARDS_IN_A_CALL : 1;
        return pairing.round() == round && pairing.board() >= board && pairing.board() < board + boards;
    }

    boolean isCall() {
        return CALLS.contains(kind);
    }
}
