package orderandchaos.engine.review;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import orderandchaos.engine.puzzle.Lookahead;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/** Finds the short line that is the point of Order's better move. It takes milliseconds, and does not use the solver. */
public final class ForcingLine {
    private static final Lookahead NEAR = new Lookahead(3);

    /** In moves of Order's. A win in two needs no line, and one in more than six cannot be followed in a picture. */
    private static final int SHORTEST = 3;

    private static final int LONGEST = 6;

    private ForcingLine() {}

    /**
     * The better move, and best play after it until Order has more threats than one stone can stop. Empty unless the
     * fault is Order's, and the line is as quick as the review says that his win was.
     */
    public static List<Move> missedBy(Step fault) {
        int moves = fault.before().distance().atMost();
        if (fault.mover() != Side.ORDER || moves < SHORTEST) {
            return List.of();
        }
        return fault.improvement()
                .flatMap(better -> from(fault.before().board(), better.move(), Math.min(moves, LONGEST)))
                .filter(line -> line.size() > 1)
                .orElse(List.of());
    }

    /** Fours, each with its block, until the five is in sight. */
    private static Optional<List<Move>> from(Board board, Move attack, int moves) {
        Board after = board.play(attack);
        if (NEAR.distance(after) <= Math.min(moves - 1, NEAR.horizon())) {
            return Optional.of(join(List.of(attack), finish(after)));
        }
        return Threat.block(after).filter(block -> moves - 1 > NEAR.horizon()).flatMap(block -> {
            Board blocked = after.play(block);
            return blocked.legalMoves().stream()
                    .filter(next -> !Threat.on(blocked.play(next)).isEmpty())
                    .flatMap(next -> from(blocked, next, moves - 1).stream())
                    .findFirst()
                    .map(rest -> join(List.of(attack, block), rest));
        });
    }

    private static List<Move> finish(Board board) {
        if (board.outcome().isOver() || Threat.areUnstoppable(Threat.on(board))) {
            return List.of();
        }
        Move best = NEAR.best(board);
        return join(List.of(best), finish(board.play(best)));
    }

    private static List<Move> join(List<Move> first, List<Move> rest) {
        return Stream.concat(first.stream(), rest.stream()).toList();
    }
}
