package orderandchaos.play.grid;

import orderandchaos.play.Refusal;
import orderandchaos.play.Result;
import orderandchaos.play.player.SymbolChoice;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;

/** What a mover can do on a button grid. */
public sealed interface Gesture {
    /** A tap on an empty cell: a move or a mark, as the player's {@link SymbolChoice} has it. */
    record Tap(Cell cell) implements Gesture {}

    record Put(Move move) implements Gesture {}

    record Unmark() implements Gesture {}

    /** Slides the grid to one side. It names the side and is no toggle, so that a double tap slides once. */
    record Slide(Grid.Columns to) implements Gesture {}

    /** What a gesture comes to. */
    sealed interface Effect {}

    record Moved(Move move) implements Effect {}

    record Adjusted(Grid grid) implements Effect {}

    default Result<Effect> on(Board board, Grid grid, SymbolChoice choice) {
        if (this instanceof Put put) {
            return onEmpty(board, put.move().cell(), new Moved(put.move()));
        }
        if (this instanceof Tap tap) {
            return onEmpty(
                    board,
                    tap.cell(),
                    choice.symbol()
                            .<Effect>map(symbol -> new Moved(new Move(tap.cell(), symbol)))
                            .orElseGet(() -> new Adjusted(grid.marking(tap.cell()))));
        }
        return Result.ok(new Adjusted(this instanceof Slide slide ? new Grid(slide.to(), null) : grid.unmarked()));
    }

    private static Result<Effect> onEmpty(Board board, Cell cell, Effect effect) {
        return board.isEmpty(cell) ? Result.ok(effect) : Result.refused(new Refusal.CellTaken(cell));
    }
}
