package orderandchaos.bench;

import java.util.ArrayList;
import java.util.List;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.Level;
import orderandchaos.play.grid.Grid;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;
import orderandchaos.rules.Symbol;

/** Counts the slides and all the taps that a move needs, in seeded games between the levels. */
public record Slides(List<List<Move>> games) {
    /** Where the grid goes after a move. */
    public interface Rule {
        Rule WHERE_THE_PLAY_IS = (grid, board, last) -> grid.restingOn(board);

        /** The baseline: it slides only if it would hide the last move, or show no empty cell. */
        Rule TO_THE_LAST_MOVE = (grid, board, last) -> {
            Grid following = grid.marking(last).unmarked();
            Grid.Columns other = following.columns() == Grid.Columns.RIGHT ? Grid.Columns.LEFT : Grid.Columns.RIGHT;
            return board.emptyCells().stream().anyMatch(following::shows) ? following : new Grid(other, null);
        };

        Grid next(Grid grid, Board board, Cell last);
    }

    /** Each level plays each, on both sides, until the game is decided. */
    public static Slides between(List<Level> levels, int gamesAPairing) {
        Engine engine = new Engine(EngineSettings.DEFAULT);
        List<List<Move>> games = new ArrayList<>();
        for (Level order : levels) {
            for (Level chaos : levels) {
                for (int count = 0; count < gamesAPairing; count++) {
                    List<Move> moves = new ArrayList<>();
                    for (Board board = Board.EMPTY; board.outcome() == Outcome.OPEN; board = Board.after(moves)) {
                        moves.add(engine.choose(board, board.mover() == Side.ORDER ? order : chaos, games.size()));
                    }
                    games.add(moves);
                }
            }
        }
        return new Slides(games);
    }

    public double perMove(Rule rule) {
        int slides = 0;
        for (List<Move> game : games) {
            Grid grid = Grid.START;
            Board board = Board.EMPTY;
            for (Move move : game) {
                slides += grid.shows(move.cell()) ? 0 : 1;
                board = board.play(move);
                grid = rule.next(grid.marking(move.cell()), board, move.cell());
            }
        }
        return (double) slides / moves();
    }

    /** A tap on the cell and one on its symbol, and any slide. */
    public double tapsWhenAsked() {
        return 2 + perMove(Rule.WHERE_THE_PLAY_IS);
    }

    /** For players who have chosen a symbol, X at first, if changing it takes so many taps. */
    public double tapsWithASymbol(int tapsAChange) {
        int changes = 0;
        for (List<Move> game : games) {
            Symbol[] chosen = {Symbol.X, Symbol.X};
            for (int index = 0; index < game.size(); index++) {
                changes += game.get(index).symbol() == chosen[index % 2] ? 0 : 1;
                chosen[index % 2] = game.get(index).symbol();
            }
        }
        return 1 + (double) tapsAChange * changes / moves() + perMove(Rule.WHERE_THE_PLAY_IS);
    }

    void run(Report report) {
        report.figure("games", games.size(), "");
        report.figure("moves", moves(), "");
        report.under("slides in 100 moves", 100 * perMove(Rule.WHERE_THE_PLAY_IS), 20, "");
        report.figure("the same if the grid follows the last move", 100 * perMove(Rule.TO_THE_LAST_MOVE), "");
        report.figure("taps in 100 moves, when asked for X or O", 100 * tapsWhenAsked(), "");
        report.figure("with a symbol that is changed in the menu", 100 * tapsWithASymbol(2), "");
        report.figure("with a symbol that is changed by its button", 100 * tapsWithASymbol(1), "");
    }

    private int moves() {
        return games.stream().mapToInt(List::size).sum();
    }
}
