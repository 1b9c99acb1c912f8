package orderandchaos.engine.player;

import java.util.ArrayList;
import java.util.List;
import orderandchaos.rules.Board;
import orderandchaos.rules.Line;
import orderandchaos.rules.Move;
import orderandchaos.rules.Symbol;

/** A line that this symbol can still fill; {@code stones} has the bits of those that it holds. */
record OpenLine(Line line, Symbol symbol, long stones) {
    static List<OpenLine> on(Board board) {
        List<OpenLine> open = new ArrayList<>();
        for (Line line : Line.ALL) {
            for (Symbol symbol : Symbol.values()) {
                if ((line.bits() & board.bits(symbol.opposite())) == 0) {
                    open.add(new OpenLine(line, symbol, line.bits() & board.bits(symbol)));
                }
            }
        }
        return open;
    }

    int count() {
        return Long.bitCount(stones);
    }

    boolean isBrokenBy(Move move) {
        return crosses(move) && move.symbol() != symbol;
    }

    /** The count after a move that does not break it. */
    int countAfter(Move move) {
        return count() + (crosses(move) ? 1 : 0);
    }

    /** Whether an empty cell lies between two of its stones. */
    boolean hasGap() {
        long span = (Long.highestOneBit(stones) << 1) - Long.lowestOneBit(stones);
        return (line.bits() & span) != stones;
    }

    private boolean crosses(Move move) {
        return (line.bits() & move.cell().bit()) != 0;
    }
}
