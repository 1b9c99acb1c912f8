package orderandchaos.engine.review;

import java.util.List;
import java.util.Optional;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Line;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;
import orderandchaos.rules.Symbol;

/** A move to recommend, and what it does. */
public record Advice(Move move, Reason reason) {
    /** Picks the most telling of the things that a legal move does for its side. */
    public static Advice of(Board board, Move move) {
        Board after = board.play(move);
        List<Track> fives = tracks(after, move.cell(), move.symbol(), Line.LENGTH);
        if (!fives.isEmpty()) {
            return new Advice(move, new Reason.Five(fives));
        }
        return new Advice(move, board.mover() == Side.ORDER ? attack(after, move) : defence(board, move));
    }

    /** Order's quickest win if it needs no search: a five, or else threats that no one stone stops. */
    static Optional<Move> finisher(Board board) {
        if (board.mover() != Side.ORDER || board.outcome().isOver()) {
            return Optional.empty();
        }
        return Threat.on(board).stream()
                .map(Threat::completion)
                .findFirst()
                .or(() -> board.legalMoves().stream()
                        .filter(move -> Threat.areUnstoppable(Threat.on(board.play(move))))
                        .findFirst());
    }

    private static Reason attack(Board after, Move move) {
        List<Threat> threats = Threat.on(after);
        if (Threat.areUnstoppable(threats)) {
            return new Reason.DoubleThreat(Threat.tracks(threats));
        }
        for (int stones = Line.LENGTH - 1; stones > 0; stones--) {
            List<Track> tracks = tracks(after, move.cell(), move.symbol(), stones);
            if (!tracks.isEmpty()) {
                return stones == Line.LENGTH - 1
                        ? new Reason.Four(tracks, threats.get(0).completion().cell())
                        : new Reason.Builds(tracks, stones);
            }
        }
        return new Reason.Quiet();
    }

    private static Reason defence(Board before, Move move) {
        if (before.outcome() == Outcome.OPEN && before.play(move).outcome() == Outcome.BLOCKED) {
            return new Reason.Seals();
        }
        for (int stones = Line.LENGTH - 1; stones > 0; stones--) {
            List<Track> tracks = tracks(before, move.cell(), move.symbol().opposite(), stones);
            if (!tracks.isEmpty()) {
                return stones == Line.LENGTH - 1 ? new Reason.Blocks(tracks) : new Reason.Spoils(tracks, stones);
            }
        }
        return new Reason.Quiet();
    }

    /** Where a line through the cell holds exactly that many of the symbol, and none of the other. */
    private static List<Track> tracks(Board board, Cell cell, Symbol symbol, int stones) {
        return Track.of(Line.ALL.stream()
                .filter(line -> (line.bits() & cell.bit()) != 0)
                .filter(line -> (line.bits() & board.bits(symbol.opposite())) == 0)
                .filter(line -> Long.bitCount(line.bits() & board.bits(symbol)) == stones));
    }
}
