package orderandchaos.discord.learn;

import java.util.List;
import java.util.stream.Collectors;
import orderandchaos.discord.ComponentId;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;

/** The ids of the buttons that open an analysis board in a new private message. */
final class AnalysisIds {
    static final String FEATURE = "analyse";
    static final String OPEN = "open";
    static final String TRY_AGAIN = "try";

    private AnalysisIds() {}

    /** Analyses the position after these moves, which can be taken back there. They may end the game. */
    static String analyse(List<Move> moves) {
        return ComponentId.write(FEATURE, OPEN, pack(Board.after(moves), moves));
    }

    /** Plays on against the engine, as the side to move. Takes the moves before the mistake. */
    static String tryAgain(List<Move> before) {
        return ComponentId.write(FEATURE, TRY_AGAIN, pack(Board.after(before), List.of()));
    }

    /** The board's Xs, its Os and the cells of the moves that led to it, all in base 36, so that a full game fits. */
    private static String pack(Board board, List<Move> moves) {
        String cells = moves.stream()
                .map(move -> Integer.toString(move.cell().index(), Cell.COUNT))
                .collect(Collectors.joining());
        return String.join(".", Long.toString(board.xs(), Cell.COUNT), Long.toString(board.os(), Cell.COUNT), cells);
    }
}
