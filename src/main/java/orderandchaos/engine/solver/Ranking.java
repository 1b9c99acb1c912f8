package orderandchaos.engine.solver;

import orderandchaos.rules.Side;

/** Scores a node's listed moves, so that the likeliest are searched first. It drops none. */
final class Ranking {
    /** Answering like moves alike gives proofs that {@link ProofIndex} can use again. */
    private static final int SAME_ANSWER_BONUS = 32;

    private static final int LAST_RESORT = -1 << 20;

    private final Features features = new Features();
    private final Weights weights;

    Ranking(Weights weights) {
        this.weights = weights;
    }

    /** Scores the moves on these cells by the {@link Weights}, and puts the others behind them. */
    void byModel(Node node, Side mover, long cells) {
        MoveList moves = node.moves;
        if (moves.size() < 2) {
            return;
        }
        features.set(node);
        short[] ofMover = weights.of(mover);
        for (int index = 0; index < moves.size(); index++) {
            int move = moves.get(index);
            if (mover == Side.ORDER && move == node.move) {
                moves.score(index, features.score(move, ofMover) + SAME_ANSWER_BONUS);
            } else {
                moves.score(index, (cells >>> Moves.cell(move) & 1) == 0 ? LAST_RESORT : features.score(move, ofMover));
            }
        }
    }

    /** Far cheaper: by how full the lines are that a move advances and kills. */
    static void byFullness(Node node, Side mover) {
        long threes = node.position.needingAtMost(2);
        long twos = node.position.needingAtMost(3);
        long ones = node.position.needingAtMost(4);
        for (int index = 0; index < node.moves.size(); index++) {
            int move = node.moves.get(index);
            int gain = worth(Moves.advances(move), threes, twos, ones) - worth(Moves.kills(move), threes, twos, ones);
            node.moves.score(index, mover == Side.ORDER ? gain : -gain);
        }
    }

    private static int worth(long lines, long threes, long twos, long ones) {
        return 8 * Long.bitCount(lines & threes) + 4 * Long.bitCount(lines & twos) + Long.bitCount(lines & ones);
    }
}
