package orderandchaos.engine.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import orderandchaos.engine.distance.Block;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Line;
import orderandchaos.rules.Move;
import orderandchaos.rules.Symbol;

/** A line that holds four alike, and the move that would complete it. */
public record Threat(Line line, Move completion) {
    public static List<Threat> on(Board board) {
        List<Threat> threats = new ArrayList<>();
        for (Line line : Line.ALL) {
            for (Symbol symbol : Symbol.values()) {
                long missing = line.bits() & ~board.bits(symbol);
                if (Long.bitCount(missing) == 1 && (missing & board.emptyBits()) != 0) {
                    threats.add(new Threat(line, new Move(Cell.in(missing).get(0), symbol)));
                }
            }
        }
        return threats;
    }

    /** Chaos's one move after which no five can be made at once, if there is a threat and such a move. */
    static Optional<Move> block(Board board) {
        return Block.on(board).filter(block -> on(board.play(block)).isEmpty());
    }

    /** One stone stops all threats only if the same move would complete them all. */
    static boolean areUnstoppable(List<Threat> threats) {
        return threats.stream().map(Threat::completion).distinct().count() > 1;
    }

    static List<Track> tracks(List<Threat> threats) {
        return Track.of(threats.stream().map(Threat::line));
    }
}
