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
 * Judges moves as a {@link ScoringPlayer} does, but only by the lines that it notices. It blocks a four whenever it sees one, so a
 * missed block always has a cause that an opponent can learn.
 *
 * @param noise how much more score makes a move e times as likely
 * @param preferenceForX by how many such steps it prefers X to O
 * @param lapses the share of turns on which it has each blind spot
 */
record RungScorer(double noise, double preferenceForX, Map<BlindSpot, Double> lapses) {
    private static final double FOR_A_FOUR = 100;

    private record Scored(Move move, double score) {}

    static RungScorer clear(double noise) {
        return new RungScorer(noise, 0, Map.of());
    }

    RungScorer withoutBlindSpots() {
        return new RungScorer(noise, preferenceForX, Map.of());
    }

    /** Every legal move, the best first. */
    List<Move> rank(Board board, RandomGenerator random) {
        List<OpenLine> seen = notice(board, random);
        return board.legalMoves().stream()
                .map(move -> new Scored(move, score(board, seen, move) + ScoringPlayer.gumbel(random)))
                .sorted(Comparator.comparingDouble(Scored::score).reversed())
                .map(Scored::move)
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

    private double score(Board board, List<OpenLine> seen, Move move) {
        double worth = 1;
        boolean leavesFour = false;
        boolean blocksFour = false;
        for (OpenLine line : seen) {
            if (line.isBrokenBy(move)) {
                blocksFour |= line.count() == Line.LENGTH - 1;
            } else {
                worth += MoveScore.worth(line.countAfter(move));
                leavesFour |= line.countAfter(move) >= Line.LENGTH - 1;
            }
        }
        double chances = StrictMath.log(worth) / noise;
        double bias = move.symbol() == Symbol.X ? preferenceForX : 0;
        if (board.mover() == Side.ORDER) {
            return bias + chances;
        }
        boolean completesFive = board.play(move).outcome() == Outcome.FIVE;
        double fours = (blocksFour ? FOR_A_FOUR : 0) - (leavesFour ? FOR_A_FOUR : 0);
        return completesFive ? Double.NEGATIVE_INFINITY : bias - chances + fours;
    }
}
