package orderandchaos.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import orderandchaos.engine.distance.Distance;
import orderandchaos.rules.Board;
import orderandchaos.rules.Line;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/** The oracle: tries every move, and knows nothing but the rules. */
final class Minimax {
    private static final long[] LINES = Line.ALL.stream().mapToLong(Line::bits).toArray();

    private final Map<Board, Boolean> known = new HashMap<>();
    private final Map<Board, Integer> distances = new HashMap<>();

    Side winner(Board board) {
        return orderWins(board) ? Side.ORDER : Side.CHAOS;
    }

    List<Move> winningMoves(Board board) {
        return board.legalMoves().stream()
                .filter(move -> winner(board.play(move)) == board.mover())
                .toList();
    }

    List<Move> bestMoves(Board board) {
        return board.legalMoves().stream()
                .filter(move -> worth(board, board.play(move)) == distance(board))
                .toList();
    }

    int distance(Board board) {
        Integer result = distances.get(board);
        if (result == null) {
            result = hasFive(board) ? 0 : orderWins(board) ? searchDistance(board) : Distance.NEVER;
            distances.put(board, result);
        }
        return result;
    }

    private int searchDistance(Board board) {
        IntStream worths = board.legalMoves().stream().mapToInt(move -> worth(board, board.play(move)));
        return (board.mover() == Side.ORDER ? worths.min() : worths.max()).orElseThrow();
    }

    private int worth(Board board, Board after) {
        return Math.min(Distance.NEVER, distance(after) + (board.mover() == Side.ORDER ? 1 : 0));
    }

    /** Whether Order can force a five within that many moves of both sides. */
    static boolean fiveWithin(Board board, int moves) {
        if (hasFive(board) || moves == 0 || board.emptyBits() == 0) {
            return hasFive(board);
        }
        return board.mover() == Side.ORDER
                ? board.legalMoves().stream().anyMatch(move -> fiveWithin(board.play(move), moves - 1))
                : board.legalMoves().stream().allMatch(move -> fiveWithin(board.play(move), moves - 1));
    }

    private boolean orderWins(Board board) {
        Boolean result = known.get(board);
        if (result == null) {
            result = hasFive(board) || (board.emptyBits() != 0 && search(board));
            known.put(board, result);
        }
        return result;
    }

    private boolean search(Board board) {
        boolean goal = board.mover() == Side.ORDER;
        for (long rest = board.emptyBits(); rest != 0; rest &= rest - 1) {
            long cell = Long.lowestOneBit(rest);
            if (orderWins(new Board(board.xs() | cell, board.os())) == goal
                    || orderWins(new Board(board.xs(), board.os() | cell)) == goal) {
                return goal;
            }
        }
        return !goal;
    }

    private static boolean hasFive(Board board) {
        for (long line : LINES) {
            if ((line & ~board.xs()) == 0 || (line & ~board.os()) == 0) {
                return true;
            }
        }
        return false;
    }
}
