package orderandchaos.engine.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import orderandchaos.rules.Board;
import orderandchaos.rules.Line;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;

/**
 * How soon Order can force a five, by a plain search that does not use the solver. Distances count Order's moves, and are exact up to
 * the horizon. The cost grows some fortyfold with each move of it.
 */
public record Lookahead(int horizon) {
    private static final long[] LINES = Line.ALL.stream().mapToLong(Line::bits).toArray();
    private static final long ALL_CELLS = Board.EMPTY.emptyBits();
    private static final int FOUR = Line.LENGTH - 1;

    /** The length of Order's shortest win against the longest defence; one more than the horizon if there is none. */
    public int distance(Board board) {
        if (board.outcome() == Outcome.FIVE) {
            return 0;
        }
        return distance(board, board.mover());
    }

    public boolean seesWin(Board board) {
        return distance(board) <= horizon;
    }

    /** The distance if Chaos, who is to move, could pass. */
    int threat(Board board) {
        return distance(board, Side.ORDER);
    }

    /** Order's quickest move or Chaos's most stubborn one; among equals, the one that looks best. */
    public Move best(Board board) {
        int distance = distance(board);
        List<Move> moves = PuzzleScore.ranked(board, board.legalMoves());
        Predicate<Move> keepsDistance = board.mover() == Side.ORDER
                ? move -> distance > horizon || new Lookahead(distance - 1).seesWin(board.play(move))
                : move -> !new Lookahead(distance - 1).seesWin(board.play(move));
        // Chaos has no such move only if each one completes a five.
        return moves.stream().filter(keepsDistance).findFirst().orElse(moves.get(0));
    }

    /** Best play by both sides, from a board on which Order's win is in sight to the five. */
    List<Move> line(Board board) {
        if (!seesWin(board)) {
            throw new IllegalArgumentException("Order has no win within " + horizon + " moves in " + board);
        }
        List<Move> line = new ArrayList<>();
        Board now = board;
        while (!now.outcome().isOver()) {
            Move move = best(now);
            line.add(move);
            now = now.play(move);
        }
        return line;
    }

    private int distance(Board board, Side mover) {
        for (int moves = 1; moves <= horizon; moves++) {
            if (mover == Side.ORDER
                    ? orderWins(board.xs(), board.os(), moves)
                    : chaosLoses(board.xs(), board.os(), moves)) {
                return moves;
            }
        }
        return horizon + 1;
    }

    /*
     * Both searches leave out only moves that another is at least as good as. Where just one symbol's lines cross a
     * cell, Order places that symbol and Chaos the other; and all moves on cells that no live line crosses are alike.
     * Cells in fuller lines are tried first.
     */

    private static boolean orderWins(long xs, long os, int moves) {
        if ((gaps(xs, os, FOUR) | gaps(os, xs, FOUR)) != 0) {
            return true;
        }
        if (moves == 1) {
            return false;
        }
        long triedX = 0;
        long triedO = 0;
        for (int stones = FOUR - 1; stones >= 0; stones--) {
            long forX = gaps(xs, os, stones) & ~triedX;
            long forO = gaps(os, xs, stones) & ~triedO;
            if (anyWins(xs, os, forX, moves) || anyWins(os, xs, forO, moves)) {
                return true;
            }
            triedX |= forX;
            triedO |= forO;
        }
        return anyWins(xs, os, oneIdleCell(xs | os | triedX | triedO), moves);
    }

    private static boolean chaosLoses(long xs, long os, int moves) {
        long fiveOfX = gaps(xs, os, FOUR);
        long fiveOfO = gaps(os, xs, FOUR);
        int fours = Long.bitCount(fiveOfX) + Long.bitCount(fiveOfO);
        if (fours > 0) {
            return fours > 1 || orderWins(xs | fiveOfO, os | fiveOfX, moves);
        }
        long triedX = 0;
        long triedO = 0;
        for (int stones = FOUR - 1; stones >= 0; stones--) {
            long forX = gaps(os, xs, stones) & ~triedX;
            long forO = gaps(xs, os, stones) & ~triedO;
            if (anyHolds(xs, os, forX, moves) || anyHolds(os, xs, forO, moves)) {
                return false;
            }
            triedX |= forX;
            triedO |= forO;
        }
        return (xs | os) != ALL_CELLS && !anyHolds(xs, os, oneIdleCell(xs | os | triedX | triedO), moves);
    }

    /** Whether Order wins by adding one of the cells to {@code placed}. Which symbol that is makes no difference. */
    private static boolean anyWins(long placed, long other, long cells, int moves) {
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            if (chaosLoses(placed | Long.lowestOneBit(rest), other, moves - 1)) {
                return true;
            }
        }
        return false;
    }

    private static boolean anyHolds(long placed, long other, long cells, int moves) {
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            if (!orderWins(placed | Long.lowestOneBit(rest), other, moves)) {
                return true;
            }
        }
        return false;
    }

    /** The empty cells of the lines that hold that many of {@code own} and none of {@code other}. */
    private static long gaps(long own, long other, int stones) {
        long cells = 0;
        for (long line : LINES) {
            if ((line & other) == 0 && Long.bitCount(line & own) == stones) {
                cells |= line;
            }
        }
        return cells & ~own;
    }

    private static long oneIdleCell(long takenOrLive) {
        return Long.lowestOneBit(ALL_CELLS & ~takenOrLive);
    }
}
