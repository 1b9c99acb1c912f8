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

/** Counts how often a move needs a tap on Show, in seeded games between the levels. */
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

    void run(Report report) {
        report.figure("games", games.size(), "");
        report.figure("moves", moves(), "");
        report.under("slides in 100 moves", 100 * perMove(Rule.WHERE_THE_PLAY_IS), 20, "");
        report.figure("the same if the grid follows the last move", 100 * perMove(Rule.TO_THE_LAST_MOVE), "");
    }

    private int moves() {
        return games.stream().mapToInt(List::size).sum();
    }
}
