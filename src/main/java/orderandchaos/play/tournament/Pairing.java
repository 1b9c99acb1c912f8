package orderandchaos.play.tournament;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Two players of a round, by their seeds. The first is Order in game 1.
 *
 * @param board its number within the round, from 1
 * @param second 0 for a bye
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
        boolean replay,
        @Nullable CheckIn checkIn,
        long matchId) {
    /** {@code present} is the seed of whoever has checked in, or 0. */
    public record CheckIn(Instant deadline, int present) {}

    /** A bye if either seed is 0. */
    static Pairing of(int round, int board, int first, int second) {
        return first == 0 || second == 0
                ? new Pairing(round, board, first + second, 0, PairingResult.BYE, false, null, 0)
                : new Pairing(round, board, first, second, PairingResult.PENDING, false, null, 0);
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

    public double pointsOf(int seed) {
        return seed == first ? result.first : result.second;
    }

    /** Who goes on in a knock-out, or 0. After a draw that is the higher seed. */
    int survivor() {
        if (result == PairingResult.DRAW) {
            return Math.min(first, second);
        }
        return result.first > 0 ? first : result.second > 0 ? second : 0;
    }

    Pairing with(PairingResult result) {
        return new Pairing(round, board, first, second, result, replay, null, matchId);
    }

    Pairing awaiting(Instant deadline, int present) {
        return new Pairing(
                round, board, first, second, PairingResult.PENDING, replay, new CheckIn(deadline, present), 0);
    }

    Pairing playing(long match) {
        return new Pairing(round, board, first, second, PairingResult.PENDING, replay, null, match);
    }

    /** The second try after a draw, in which the other is Order first. */
    Pairing replayed() {
        return new Pairing(
                round, board, /* first= */ second, /* second= */ first, PairingResult.PENDING, true, null, 0);
    }
}
