package orderandchaos.engine.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.distance.Distance;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/** Seeded games for these tests, and a search of its own to check claims against. */
final class SeededGames {
    static final Engine ENGINE = new Engine(EngineSettings.DEFAULT);

    /** From here on an unlimited search is quick. */
    static final int LATE = 13;

    // Several tests ask about the same games.
    private static final Map<Board, Side> WINNERS = new ConcurrentHashMap<>();
    private static final Map<Board, Integer> DISTANCES = new ConcurrentHashMap<>();

    private SeededGames() {}

    /** Random moves, so that the win often changes hands. */
    static List<Move> random(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Move> moves = new ArrayList<>();
        for (Board board = Board.EMPTY; !board.outcome().isOver(); board = Board.after(moves)) {
            moves.add(board.legalMoves().get(random.nextInt(board.legalMoves().size())));
        }
        return moves;
    }

    static Side winner(Board board) {
        return WINNERS.computeIfAbsent(
                board, any -> ENGINE.solve(board, Engine.UNLIMITED).winner().orElseThrow());
    }

    static int distance(Board board) {
        return DISTANCES.computeIfAbsent(
                board,
                any -> ENGINE.withDistanceSolver(distances -> distances.measure(board, Engine.UNLIMITED))
                        .atMost());
    }

    /** The distance if the move is played, counted from before it. */
    static int worth(Board board, Move move) {
        return Distance.exactly(distance(board.play(move)))
                .before(board.mover())
                .atMost();
    }
}
