package orderandchaos.engine.puzzle;

import java.util.List;
import orderandchaos.rules.Move;

/**
 * What a move in a puzzle comes to.
 *
 * @param sequel what is played after it: the opponent's answer, or the refutation of a wrong move
 */
public record Judgement(Kind kind, List<Move> sequel) {
    public enum Kind {
        /** The move keeps the win, and there is more to find. */
        RIGHT,
        SOLVED,
        WRONG
    }

    public Judgement {
        sequel = List.copyOf(sequel);
    }

    public static Judgement of(Kind kind, Move... sequel) {
        return new Judgement(kind, List.of(sequel));
    }
}
