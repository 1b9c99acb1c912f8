package orderandchaos.rules;

import java.util.List;
import java.util.Optional;

/**
 * How Order did in one game, which is what a match compares. Any five beats none, a quicker five beats a slower one, and
 * without a five it is better to have kept one possible for longer.
 *
 * @param moves with a five, the moves that Order had made by then, whoever placed it. Without one, the number of the move,
 *     counting both sides', that left no five possible.
 */
public record Attack(boolean five, int moves) {
    /** The best that Order can still reach after these moves: a five as early as the board allows. */
    public static Attack best(List<Move> played) {
        Board board = Board.after(played);
        return Line.ALL.stream()
                .filter(line -> (line.bits() & board.xs()) == 0 || (line.bits() & board.os()) == 0)
                .map(line -> Long.bitCount(line.bits() & board.emptyBits()))
                .min(Integer::compare)
                .map(missing -> new Attack(true, (played.size() + missing + 1) / 2))
                .orElseGet(() -> worst(played));
    }

    /** The worst that Order can still come to: no five possible from the next move on. */
    private static Attack worst(List<Move> played) {
        Board board = Board.EMPTY;
        for (Move move : played) {
            board = board.play(move);
            Outcome outcome = board.outcome();
            if (outcome != Outcome.OPEN) {
                return outcome == Outcome.FIVE ? best(played) : new Attack(false, board.stones());
            }
        }
        return new Attack(false, played.size() + 1);
    }

    /** The score of a game that this side has won, on the board or because the other left, which scores the worst for the other. */
    public static Attack of(List<Move> played, Side winner) {
        return winner == Side.ORDER ? best(played) : worst(played);
    }

    /** The match in which this is game 2's score, and that game 1's. */
    public MatchOutcome against(Attack first) {
        if (equals(first)) {
            return MatchOutcome.DRAW;
        }
        boolean better = five != first.five ? five : five == (moves < first.moves);
        return better ? MatchOutcome.ORDER_WINS : MatchOutcome.CHAOS_WINS;
    }

    /** With this as game 1's score: the match's outcome, if no further move of game 2 can change it. It takes no search. */
    public Optional<MatchOutcome> decidedBy(List<Move> second) {
        MatchOutcome atBest = best(second).against(this);
        return atBest == worst(second).against(this) ? Optional.of(atBest) : Optional.empty();
    }
}
