package orderandchaos.engine.player;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import orderandchaos.rules.Board;
import orderandchaos.rules.Line;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;
import orderandchaos.rules.Symbol;

/**
 * Judges moves as an {@link Amateur} does, but only by the lines that it notices. It stops every four that it sees, so a
 * missed block always has a cause that an opponent can learn.
 *
 * @param noise how much more promise makes a move e times as likely
 * @param fondness by how many such steps it prefers X to O
 * @param lapses the share of turns on which it has each blind spot
 */
record Eye(double noise, double fondness, Map<BlindSpot, Double> lapses) {
    private static final double FOR_LEAVING_A_FOUR = -100;

    private record Liked(Move move, double liking) {}

    static Eye clear(double noise) {
        return new Eye(noise, 0, Map.of());
    }

    Eye withoutBlindSpots() {
        return new Eye(noise, fondness, Map.of());
    }

    /** Every legal move, the best liked first. */
    List<Move> rank(Board board, RandomGenerator random) {
        List<OpenLine> seen = notice(board, random);
        return board.legalMoves().stream()
                .map(move -> new Liked(move, liking(board, seen, move) + Amateur.whim(random)))
                .sorted(Comparator.comparingDouble(Liked::liking).reversed())
                .map(Liked::move)
                .toList();
    }

    private List<OpenLine> notice(Board board, RandomGenerator random) {
        List<OpenLine> seen = OpenLine.on(board);
        for (BlindSpot spot : BlindSpot.values()) {
            if (random.nextDouble() < lapses.getOrDefault(spot, 0.0)) {
                seen.removeIf(line -> spot.hides(line, board.mover()));
            }
        }
        return seen;
    }

    private double liking(Board board, List<OpenLine> seen, Move move) {
        double worth = 1;
        boolean leavesFour = false;
        for (OpenLine line : seen) {
            if (!line.isBrokenBy(move)) {
                worth += Promise.worth(line.countAfter(move));
                leavesFour |= line.countAfter(move) >= Line.LENGTH - 1;
            }
        }
        double promise = StrictMath.log(worth) / noise;
        double taste = move.symbol() == Symbol.X ? fondness : 0;
        if (board.mover() == Side.ORDER) {
            return taste + promise;
        }
        boolean completesFive = board.play(move).outcome() == Outcome.FIVE;
        return completesFive ? Double.NEGATIVE_INFINITY : taste - promise + (leavesFour ? FOR_LEAVING_A_FOUR : 0);
    }
}
