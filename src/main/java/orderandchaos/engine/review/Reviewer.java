package orderandchaos.engine.review;

import java.util.List;
import java.util.Optional;
import orderandchaos.engine.Engine;
import orderandchaos.engine.Solution;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/**
 * Reviews games within a budget of nodes, so the same moves always get the same review. It works in rounds that allow
 * a position ever more nodes, so that one hard opening cannot starve the rest.
 */
public final class Reviewer {
    private static final List<Long> ROUNDS = List.of(5_000L, 40_000L, 200_000L);

    /** For the winners of a whole game. */
    static final long NODES = 300_000;

    /** For its distances. Three times what the winners took is deducted, down to an eighth, so that not both run long. */
    private static final long DISTANCE_NODES = 800_000;

    /** Called before every round but the first, so never in a quick review. */
    public interface Progress {
        void settled(int positions, int of);
    }

    private final Engine engine;
    private final List<Long> rounds;
    private final long nodes;
    private final long distanceNodes;

    public Reviewer(Engine engine) {
        this(engine, ROUNDS, NODES, DISTANCE_NODES);
    }

    Reviewer(Engine engine, List<Long> rounds, long nodes, long distanceNodes) {
        this.engine = engine;
        this.rounds = rounds;
        this.nodes = nodes;
        this.distanceNodes = distanceNodes;
    }

    /** The moves are legal from the empty board, and need not reach the end of the game. */
    public Review review(List<Move> moves, Progress progress) {
        Findings findings = new Findings(moves);
        int positions = moves.size() + 1;
        long left = nodes;
        for (int round = 0; round < rounds.size() && left > 0 && findings.open() > 0; round++) {
            if (round > 0) {
                progress.settled(positions - findings.open(), positions);
            }
            // Late positions are the cheapest, and settle earlier ones.
            for (int stones = moves.size(); stones >= 0 && left > 0; stones--) {
                if (findings.isOpen(stones)) {
                    left -= search(findings, stones, Math.min(rounds.get(round), left));
                }
            }
        }
        long forDistances = Math.max(distanceNodes / 8, distanceNodes - 3 * (nodes - left));
        return engine.withDistanceSolver(
                distances -> new GameDistances(findings, moves, distances).review(forDistances));
    }

    /** Returns the nodes spent. */
    private long search(Findings findings, int stones, long allowed) {
        Board board = findings.board(stones);
        Optional<Move> finisher = Advice.finisher(board);
        if (finisher.isPresent()) {
            findings.prove(stones, Side.ORDER, finisher);
            return 0;
        }
        Solution solution = engine.solve(board, allowed);
        solution.winner().ifPresent(winner -> findings.prove(stones, winner, solution.winningMove()));
        return solution.nodes();
    }
}
