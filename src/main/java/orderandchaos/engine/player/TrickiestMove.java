package orderandchaos.engine.player;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import orderandchaos.engine.solver.Proof;
import orderandchaos.engine.solver.Solver;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;

/**
 * Picks a move where no win is known: the one that sets the hardest problem. A problem is hard if the natural replies
 * throw the win away, and if the win takes a large proof, which also makes for a long game.
 */
final class TrickiestMove {
    private static final int CANDIDATES = 6;
    private static final int REPLIES = 4;
    private static final int NODES_PER_CANDIDATE = 150;
    private static final int NODES_PER_REPLY = 40;

    /** Stands for a human opponent. */
    private static final ScoringPlayer OPPONENT = ScoringPlayer.MEDIUM;

    // Hardness is the chance of a mistake, from 0 to 1, plus these.
    private static final double PER_LOG_OF_PROOF_SIZE = 0.1;
    private static final double FOR_AN_UNKNOWN_RESULT = 1;
    private static final double FOR_VARIETY = 0.05;
    private static final double PER_RANK = -0.02;

    private record LikelyReply(Move move, double logOdds) {}

    private TrickiestMove() {}

    static Move choose(Solver solver, Board board, RandomGenerator random) {
        List<Move> ranked = solver.ranked(board);
        Move hardest = ranked.get(0);
        double most = Double.NEGATIVE_INFINITY;
        int weighed = 0;
        for (int rank = 0; rank < ranked.size() && weighed < CANDIDATES; rank++) {
            Move move = ranked.get(rank);
            Optional<Proof> proof = solver.solveAfter(board, move, NODES_PER_CANDIDATE);
            if (proof.isPresent() && proof.get().winner() == board.mover()) {
                return move;
            }
            double hardness = hardness(solver, board.play(move), proof);
            weighed += hardness > 0 ? 1 : 0;
            hardness += PER_RANK * weighed + random.nextDouble(FOR_VARIETY);
            if (hardness > most) {
                hardest = move;
                most = hardness;
            }
        }
        return hardest;
    }

    /** Negative for a move that loses at once. */
    private static double hardness(Solver solver, Board after, Optional<Proof> proof) {
        if (proof.isEmpty()) {
            return FOR_AN_UNKNOWN_RESULT + PER_LOG_OF_PROOF_SIZE * StrictMath.log(NODES_PER_CANDIDATE);
        }
        if (after.outcome().isOver()) {
            return -2;
        }
        if (proof.get().length() == 1) {
            return -1;
        }
        int effort = proof.get().size() + proof.get().length();
        return chanceOfMistake(solver, after) + PER_LOG_OF_PROOF_SIZE * StrictMath.log(effort);
    }

    /** The chance that the opponent picks a losing one of his likeliest replies. An unsolved reply counts half. */
    private static double chanceOfMistake(Solver solver, Board board) {
        List<LikelyReply> replies = board.legalMoves().stream()
                .map(move -> new LikelyReply(move, OPPONENT.logOdds(board, move)))
                .sorted(Comparator.comparingDouble(LikelyReply::logOdds).reversed())
                .limit(REPLIES)
                .toList();
        double all = 0;
        double mistaken = 0;
        for (LikelyReply reply : replies) {
            double odds = StrictMath.exp(reply.logOdds() - replies.get(0).logOdds());
            all += odds;
            mistaken += odds
                    * solver.solveAfter(board, reply.move(), NODES_PER_REPLY)
                            .map(proof -> proof.winner() == board.mover() ? 0.0 : 1.0)
                            .orElse(0.5);
        }
        return mistaken / all;
    }
}
