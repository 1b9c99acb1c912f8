package orderandchaos.engine.player;

import static orderandchaos.engine.player.BlindSpot.DIAGONALS;
import static orderandchaos.engine.player.BlindSpot.EDGES;
import static orderandchaos.engine.player.BlindSpot.GAPS;
import static orderandchaos.engine.player.BlindSpot.THREES;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import orderandchaos.engine.book.Book;
import orderandchaos.engine.distance.Block;
import orderandchaos.engine.distance.DistanceSolver;
import orderandchaos.engine.solver.Solver;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/** An opponent on the ladder below {@link Perfect}. It plays its {@link RungScorer}'s move, unless a search finds better. */
public final class RungPlayer {
    /** Weakest first. After a change, {@code bench rungs} shows whether the steps are still even. */
    private static final List<RungPlayer> LADDER = List.of(
            new RungPlayer(new RungScorer(0.2, 0, Map.of(DIAGONALS, 0.7, EDGES, 0.7, GAPS, 0.7, THREES, 0.7)), 0, 0, 0),
            new RungPlayer(new RungScorer(0.31, 2.5, Map.of()), 0, 0, 0),
            new RungPlayer(new RungScorer(0.14, 0, Map.of(DIAGONALS, 0.62)), 0, 0, 0),
            new RungPlayer(new RungScorer(0.14, 0, Map.of(THREES, 0.9)), 0, 0, 12),
            new RungPlayer(new RungScorer(0.087, 0, Map.of(EDGES, 0.7)), 0, 0, 10),
            new RungPlayer(new RungScorer(0.06, 0, Map.of(GAPS, 0.3)), 1, 0, 10),
            new RungPlayer(RungScorer.clear(0.06), 2, 0, 0),
            new RungPlayer(RungScorer.clear(0.06), 4, 0, 0),
            new RungPlayer(RungScorer.clear(0.06), 4, 0.33, 0),
            new RungPlayer(RungScorer.clear(0.06), 4, 0.68, 0),
            new RungPlayer(RungScorer.clear(0.06), 4, 1, 0));

    private static final Perfect.Effort SEARCH = new Perfect.Effort(new SolvingPlayer(20_000, 3_000, 0), 45_000, 4_000);
    private static final long NODES_PER_QUESTION = 100;
    private static final int OPENING_DEPTH = 3;

    private final RungScorer scorer;
    private final int depth;
    private final double searchShare;
    private final int openingStones;

    /**
     * @param depth it sees a five that Order can force within this many moves, and plays it or puts it off
     * @param searchShare the share of turns on which it searches as Perfect does, with fewer nodes
     * @param openingStones with fewer stones it has no blind spot and sees {@link #OPENING_DEPTH} moves ahead, so that a
     *     line learnt by heart cannot count on a lapse
     */
    RungPlayer(RungScorer scorer, int depth, double searchShare, int openingStones) {
        this.scorer = scorer;
        this.depth = depth;
        this.searchShare = searchShare;
        this.openingStones = openingStones;
    }

    /** Rungs count from 1. */
    public static RungPlayer onRung(int number) {
        return LADDER.get(number - 1);
    }

    /** The solver must be new, or what it remembers could change the move. */
    public Move choose(Solver solver, Book book, Board board, RandomGenerator random) {
        Optional<Move> block = depth > 0 ? Block.on(board) : Optional.empty();
        if (block.isPresent()) {
            return block.get();
        }
        if (random.nextDouble() < searchShare) {
            return Perfect.choose(SEARCH, solver, book, board, random).move();
        }
        boolean opening = board.stones() < openingStones;
        int horizon = opening ? Math.max(depth, OPENING_DEPTH) : depth;
        List<Move> ranked = (opening ? scorer.withoutBlindSpots() : scorer).rank(board, random);
        DistanceSolver distances = new DistanceSolver(book, solver);
        return (board.mover() == Side.ORDER
                        ? quickWin(board, horizon, distances)
                        : longDefence(board, ranked, horizon, distances))
                .orElse(ranked.get(0));
    }

    private static Optional<Move> quickWin(Board board, int horizon, DistanceSolver distances) {
        for (int moves = 1; moves <= horizon; moves++) {
            if (seesFive(board, moves, distances)) {
                return distances.bestKnown(board);
            }
        }
        return Optional.empty();
    }

    /** The best-ranked of the moves that put off the five longest, up to the horizon. */
    private static Optional<Move> longDefence(Board board, List<Move> ranked, int horizon, DistanceSolver distances) {
        for (int moves = horizon; moves > 0; moves--) {
            for (Move move : ranked) {
                if (!seesFive(board.play(move), moves, distances)) {
                    return Optional.of(move);
                }
            }
        }
        return Optional.empty();
    }

    private static boolean seesFive(Board board, int moves, DistanceSolver distances) {
        return distances.winsWithin(board, moves, NODES_PER_QUESTION).orElse(false);
    }
}
