package orderandchaos.e2e;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.puzzle.Lookahead;
import orderandchaos.engine.puzzle.Puzzle;
import orderandchaos.engine.puzzle.PuzzleBook;
import orderandchaos.play.grid.Grid;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;
import orderandchaos.standin.Message;
import orderandchaos.standin.User;

/** The bot, and ways to solve and to miss its puzzles. */
abstract class WithPuzzles extends WithBot {
    static final PuzzleBook BOOK = PuzzleBook.shipped();
    private static final Engine ENGINE = new Engine(EngineSettings.DEFAULT);

    Puzzle today() {
        return BOOK.on(LocalDate.now(clock));
    }

    Message daily(User player) {
        return player.in(general).command("puzzle").message();
    }

    Message practice(User player, String grade) {
        return player.in(general).command("puzzle", "practice", grade).message();
    }

    /** Plays the quickest wins, or for Chaos any saving moves, until the grid is gone. */
    Message solve(User player, Message board) {
        while (board.hasButton("F →")) {
            Board position = position(board);
            Move move = position.mover() == Side.ORDER
                    ? new Lookahead(5).best(position)
                    : winningMoves(position).get(0);
            move(player, board, move.toString());
        }
        return board;
    }

    Move miss(User player, Message board) {
        List<Move> moves = new ArrayList<>(position(board).legalMoves());
        moves.removeAll(winningMoves(position(board)));
        move(player, board, moves.get(0).toString());
        return moves.get(0);
    }

    void click(User player, Message board, String label) {
        player.click(board, label);
        settle();
    }

    /** The label of an empty cell that the grid shows at first. */
    static String freeCell(Message board, int which) {
        return position(board).emptyCells().stream()
                .filter(Grid.START::shows)
                .toList()
                .get(which)
                .name();
    }

    private static List<Move> winningMoves(Board board) {
        return ENGINE.solveAllMoves(board, Engine.UNLIMITED).winningMoves();
    }
}
