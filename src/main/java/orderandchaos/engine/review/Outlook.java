package orderandchaos.engine.review;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import orderandchaos.engine.Engine;
import orderandchaos.engine.distance.Distance;
import orderandchaos.engine.distance.DistanceSolver;
import orderandchaos.engine.distance.SharedBudget;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/**
 * The analysis of one position: what each move is worth, as far as a fixed budget proves it.
 *
 * @param distance of the position itself
 * @param worths for every legal move, in their order, the distance if it is played. It counts from this position, so
 *     Order's move is included
 * @param best the moves with the mover's best proven worth; none if he is Order and has no proven win
 * @param line a best move, then best play by both sides for as long as the distance is exact
 */
public record Outlook(Board board, Distance distance, Map<Move, Distance> worths, List<Move> best, List<Move> line) {
    private static final long NODES_FOR_THE_POSITION = 100_000;
    private static final long NODES_FOR_THE_MOVES = 80_000;
    private static final long NODES_FOR_THE_LINE = 20_000;

    /** What one move may take in each round, so that a hard move cannot starve the rest. */
    private static final List<Long> ROUNDS = List.of(200L, 1_500L, 10_000L, 50_000L);

    public Outlook {
        worths = Collections.unmodifiableMap(new LinkedHashMap<>(worths));
        best = List.copyOf(best);
        line = List.copyOf(line);
    }

    /** A finished game has a distance, and no moves. */
    public static Outlook on(Board board, Engine engine) {
        return engine.withDistanceSolver(distances -> {
            distances.measure(board, NODES_FOR_THE_POSITION);
            if (!board.outcome().isOver()) {
                measureMoves(board, distances);
            }
            List<Move> line = line(board, distances);
            Map<Move, Distance> worths = new LinkedHashMap<>();
            board.legalMoves().forEach(move -> distances.link(board, move));
            for (Move move : board.legalMoves()) {
                distances.link(board, move);
                worths.put(move, distances.known(board.play(move)).before(board.mover()));
            }
            Distance distance = distances.known(board);
            List<Move> best = board.legalMoves().stream()
                    .filter(move -> achieves(worths.getOrDefault(move, Distance.UNKNOWN), distance, board.mover()))
                    .toList();
            return new Outlook(board, distance, worths, best, line);
        });
    }

    /** Whether {@link #best} is proven to be all the best moves, and not only the best that were found. */
    public boolean isSettled() {
        boolean asOrder = board.mover() == Side.ORDER;
        return distance.isExact()
                && worths.values().stream()
                        .allMatch(worth -> worth.equals(distance)
                                || (asOrder
                                        ? worth.atLeast() > distance.atMost()
                                        : worth.atMost() < distance.atLeast()));
    }

    private static void measureMoves(Board board, DistanceSolver distances) {
        SharedBudget budget = new SharedBudget(distances, NODES_FOR_THE_MOVES);
        List<Move> ranked = distances.ranked(board);
        for (long nodes : ROUNDS) {
            for (Move move : ranked) {
                distances.link(board, move);
                distances.measure(board.play(move), Math.min(nodes, budget.left()));
                distances.link(board, move);
            }
        }
    }

    private static List<Move> line(Board start, DistanceSolver distances) {
        SharedBudget budget = new SharedBudget(distances, NODES_FOR_THE_LINE);
        List<Move> line = new ArrayList<>();
        Board board = start;
        while (line.isEmpty()
                || (distances.known(board).isExact() && distances.known(board).isWonBy(Side.ORDER))) {
            Optional<Move> best = distances.findBest(board, budget.left());
            if (best.isEmpty()) {
                break;
            }
            line.add(best.get());
            distances.link(board, best.get());
            board = board.play(best.get());
        }
        return line;
    }

    private static boolean achieves(Distance worth, Distance best, Side mover) {
        return mover == Side.ORDER
                ? worth.isWonBy(Side.ORDER) && worth.atMost() == best.atMost()
                : worth.atLeast() == best.atLeast();
    }
}
