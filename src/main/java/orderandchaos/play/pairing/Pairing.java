package orderandchaos.play.pairing;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Two players of a round, by their seeds. The first is Order in game 1.
 *
 * @param board its number within the round, from 1
 * @param second 0 for a bye
 * @param corrected whether an organiser has set its result
 * @param replay whether a knock-out match between them has been drawn already
 * @param checkIn null unless it waits for its players
 * @param matchId 0 until both have checked in
 */
public record Pairing(
        int round,
        int board,
        int first,
        int second,
        PairingResult result,
        boolean corrected,
        boolean replay,
        @Nullable CheckIn checkIn,
        long matchId) {
    /**
     * The wait for a pairing's players.
     *
     * @param warning how long before the deadline they are reminded; zero once they have been
     * @param present the seed of whoever has checked in, or 0
     */
    public record CheckIn(Instant deadline, Duration warning, int present) {
        public CheckIn until(Instant later) {
            return new CheckIn(later, warning, present);
        }

        public CheckIn attendedBy(int seed) {
            return new CheckIn(deadline, warning, seed);
        }

        public CheckIn reminded() {
            return new CheckIn(deadline, Duration.ZERO, present);
        }
    }

    /** A bye if either seed is 0. */
    static Pairing of(int round, int board, int first, int second) {
        return first == 0 || second == 0
                ? new Pairing(round, board, first + second, 0, PairingResult.BYE, false, false, null, 0)
                : new Pairing(round, board, first, second, PairingResult.PENDING, false, false, null, 0);
    }

    public boolean has(int seed) {
        return seed != 0 && (first == seed || second == seed);
    }

    /** 0 for a bye. */
    public int opponentOf(int seed) {
        return seed == first ? second : first;
    }

    public boolean isPending() {
        return result == PairingResult.PENDING;
    }

    public boolean isBeingPlayed() {
        return isPending() && matchId != 0;
    }

    /** Whether it was won or drawn, on the board or by an organiser's word. */
    public boolean wasPlayed() {
        return second != 0
                && (result == PairingResult.FIRST_WINS
                        || result == PairingResult.SECOND_WINS
                        || result == PairingResult.DRAW);
    }

    public boolean wasForfeitedBy(int seed) {
        return has(seed) && !isPending() && !wasPlayed() && pointsOf(seed) == 0;
    }

    public double pointsOf(int seed) {
        return seed == first ? result.first() : result.second();
    }

    /** Who goes on in a knock-out, or 0. After a draw that is the higher seed. */
    public int survivor() {
        if (result == PairingResult.DRAW) {
            return Math.min(first, second);
        }
        return result.first() > 0 ? first : result.second() > 0 ? second : 0;
    }

    public Pairing with(PairingResult result) {
        return new Pairing(round, board, first, second, result, false, replay, null, matchId);
    }

    public Pairing correctedTo(PairingResult result) {
        return new Pairing(round, board, first, second, result, true, replay, null, matchId);
    }

    public Pairing awaiting(CheckIn checkIn) {
        return new Pairing(round, board, first, second, PairingResult.PENDING, false, replay, checkIn, 0);
    }

    public Pairing playing(long match) {
        return new Pairing(round, board, first, second, PairingResult.PENDING, false, replay, null, match);
    }

    /** The second try after a draw, in which the other is Order first. */
    public Pairing replayed() {
        return new Pairing(
                round, board, /* first= */ second, /* second= */ first, PairingResult.PENDING, false, true, null, 0);
    }
}
