package orderandchaos.engine.review;

import java.util.ArrayList;
import java.util.List;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;

/** Something that a move overlooked and that can be read off the board, so it is known whatever the search proved. */
public record Oversight(Kind kind, Move move) {
    /** Each says what the oversight's {@code move} is. */
    public enum Kind {
        /** Chaos made a four; the move would complete it. */
        HANDED_FOUR,
        /** Chaos left a four open; the move would have stopped it. */
        MISSED_BLOCK,
        /** Chaos completed a five himself, with the move. */
        HANDED_FIVE,
        /** Order could have completed a five with the move. */
        MISSED_FIVE
    }

    /** In the order of {@link Kind}, which puts the gravest last. */
    static List<Oversight> of(Board board, Move played) {
        Board after = board.play(played);
        boolean five = after.outcome() == Outcome.FIVE;
        if (board.mover() == Side.ORDER) {
            return Threat.on(board).stream()
                    .filter(threat -> !five)
                    .limit(1)
                    .map(threat -> new Oversight(Kind.MISSED_FIVE, threat.completion()))
                    .toList();
        }
        List<Oversight> oversights = new ArrayList<>();
        Threat.on(after).stream()
                .filter(threat -> !five && (threat.line().bits() & played.cell().bit()) != 0)
                .findFirst()
                .ifPresent(threat -> oversights.add(new Oversight(Kind.HANDED_FOUR, threat.completion())));
        Threat.block(board)
                .filter(block -> !block.equals(played))
                .ifPresent(block -> oversights.add(new Oversight(Kind.MISSED_BLOCK, block)));
        if (five) {
            oversights.add(new Oversight(Kind.HANDED_FIVE, played));
        }
        return oversights;
    }
}
