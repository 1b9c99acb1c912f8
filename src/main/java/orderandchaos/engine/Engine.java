package orderandchaos.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import orderandchaos.rules.Board;
import orderandchaos.rules.Line;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;
import orderandchaos.rules.Symbol;

/** Chooses moves and solves boards. Thread-safe; an answer never depends on what else was or is being searched. */
public final class Engine {
    private final EngineSettings settings;

    public Engine(EngineSettings settings) {
        this.settings = settings;
    }

    public EngineSettings settings() {
        return settings;
    }

    /** The move that this level makes, in a game that is not over. The same arguments give the same move. */
    public Move choose(Board board, Level level, long seed) {
        if (board.outcome().isOver()) {
            throw new IllegalArgumentException("the game is over in " + board);
        }
        Optional<Move> proven = solve(board, level == Level.EASY ? 0 : 500).winningMove();
        if (proven.isPresent()) {
            return proven.get();
        }
        SplittableRandom random = new SplittableRandom(seed);
        Move best = board.legalMoves().get(0);
        double bestScore = Double.NEGATIVE_INFINITY;
        for (Move move : board.legalMoves()) {
            double score = (board.mover() == Side.ORDER ? 1 : -1) * promise(board.play(move))
                    + random.nextDouble(level == Level.EASY ? 20 : 5);
            if (score > bestScore) {
                best = move;
                bestScore = score;
            }
        }
        return best;
    }

    /** The winner and, if that is the mover, one winning move, as far as that many nodes prove them. */
    public Solution solve(Board board, long nodes) {
        return search(board, nodes, false);
    }

    /** The winner and every winning move in the order of {@link Board#legalMoves}, or else nothing. */
    public Solution solveAllMoves(Board board, long nodes) {
        return search(board, nodes, true);
    }

    private static Solution search(Board board, long nodes, boolean allMoves) {
        if (board.outcome().isOver()) {
            return new Solution(board.outcome().winner(), List.of(), 0);
        }
        long spent = 0;
        List<Move> wins = new ArrayList<>();
        for (Move move : board.legalMoves()) {
            Board next = board.play(move);
            if (spent++ >= nodes) {
                return new Solution(Optional.empty(), List.of(), nodes);
            }
            Solution reply = next.outcome() == Outcome.BLOCKED
                    ? new Solution(Optional.of(Side.CHAOS), List.of(), 0)
                    : search(next, nodes - spent, false);
            spent += reply.nodes();
            if (reply.winner().isEmpty()) {
                return new Solution(Optional.empty(), List.of(), spent);
            }
            if (reply.winner().get() == board.mover()) {
                wins.add(move);
                if (!allMoves) {
                    break;
                }
            }
        }
        return new Solution(Optional.of(wins.isEmpty() ? board.mover().opponent() : board.mover()), wins, spent);
    }

    private static double promise(Board board) {
        double promise = 0;
        for (Line line : Line.ALL) {
            for (Symbol symbol : Symbol.values()) {
                if ((line.bits() & board.bits(symbol.opposite())) == 0) {
                    int stones = Long.bitCount(line.bits() & board.bits(symbol));
                    promise += stones == Line.LENGTH ? 1e9 : Math.pow(3, stones);
                }
            }
        }
        return promise;
    }
}
