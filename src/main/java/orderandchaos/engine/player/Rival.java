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
import orderandchaos.engine.distance.Gauge;
import orderandchaos.engine.solver.Solver;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/** An opponent on the ladder below {@link Perfect}. He plays what his {@link Eye} likes, unless he sees far enough to know better. */
public final class Rival {
    /** Weakest first. After a change, {@code bench rungs} shows whether the steps are still even. */
    private static final List<Rival> LADDER = List.of(
            new Rival(new Eye(0.2, 0, Map.of(DIAGONALS, 0.7, EDGES, 0.7, GAPS, 0.7, THREES, 0.7)), 0, 0, 0),
            new Rival(new Eye(0.31, 2.5, Map.of()), 0, 0, 0),
            new Rival(new Eye(0.14, 0, Map.of(DIAGONALS, 0.62)), 0, 0, 0),
            new Rival(new Eye(0.14, 0, Map.of(THREES, 0.9)), 0, 0, 12),
            new Rival(new Eye(0.087, 0, Map.of(EDGES, 0.7)), 0, 0, 10),
            new Rival(new Eye(0.06, 0, Map.of(GAPS, 0.3)), 1, 0, 10),
            new Rival(Eye.clear(0.06), 2, 0, 0),
            new Rival(Eye.clear(0.06), 4, 0, 0),
            new Rival(Eye.clear(0.06), 4, 0.33, 0),
            new Rival(Eye.clear(0.06), 4, 0.68, 0),
            new Rival(Eye.clear(0.06), 4, 1, 0));

    private static final Perfect.Effort STUDY = new Perfect.Effort(new Expert(20_000, 3_000), 45_000, 4_000);
    private static final long NODES_PER_QUESTION = 100;
    private static final int ALERT_FORESIGHT = 3;

    private final Eye eye;
    private final int foresight;
    private final double diligence;
    private final int alertFor;

    /**
     * @param foresight he sees a five that Order can force within this many moves, to play it or to put it off
     * @param diligence the share of turns on which he works the board out as Perfect does, with fewer nodes
     * @param alertFor until the board has this many stones he has no blind spot and sees {@link #ALERT_FORESIGHT} moves ahead.
     *     By then games have gone their own ways, so no line learnt by heart can count on his lapses.
     */
    Rival(Eye eye, int foresight, double diligence, int alertFor) {
        this.eye = eye;
        this.foresight = foresight;
        this.diligence = diligence;
        this.alertFor = alertFor;
    }

    /** Rungs count from 1. */
    public static Rival onRung(int number) {
        return LADDER.get(number - 1);
    }

    /** The solver must be new, or what it remembers could change the move. */
    public Move choose(Solver solver, Book book, Board board, RandomGenerator random) {
        if (random.nextDouble() < diligence) {
            return Perfect.choose(STUDY, solver, book, board, random).move();
        }
        boolean alert = board.stones() < alertFor;
        int sight = alert ? Math.max(foresight, ALERT_FORESIGHT) : foresight;
        List<Move> liked = (alert ? eye.withoutBlindSpots() : eye).rank(board, random);
        Gauge gauge = new Gauge(book, solver);
        return (board.mover() == Side.ORDER ? quickWin(board, sight, gauge) : longDefence(board, liked, sight, gauge))
                .orElse(liked.get(0));
    }

    private static Optional<Move> quickWin(Board board, int sight, Gauge gauge) {
        for (int moves = 1; moves <= sight; moves++) {
            if (seesFive(board, moves, gauge)) {
                return gauge.bestKnown(board);
            }
        }
        return Optional.empty();
    }

    /** The best liked of the moves that put off the five for as long as he can see. */
    private static Optional<Move> longDefence(Board board, List<Move> liked, int sight, Gauge gauge) {
        for (int moves = sight; moves > 0; moves--) {
            for (Move move : liked) {
                if (!seesFive(board.play(move), moves, gauge)) {
                    return Optional.of(move);
                }
            }
        }
        return Optional.empty();
    }

    private static boolean seesFive(Board board, int moves, Gauge gauge) {
        return gauge.winsWithin(board, moves, NODES_PER_QUESTION).orElse(false);
    }
}
