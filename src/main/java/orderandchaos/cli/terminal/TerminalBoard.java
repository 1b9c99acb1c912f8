package orderandchaos.cli.terminal;

import java.util.List;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Symbol;
import picocli.CommandLine.Help.Ansi;

/** Draws a game as text. Brackets mark the last move and a winning line, so that colour is never the only sign. */
public final class TerminalBoard {
    private TerminalBoard() {}

    public static List<String> draw(List<Move> moves, Ansi ansi) {
        Board board = Board.after(moves);
        StringBuilder markup = new StringBuilder("    A  B  C  D  E  F");
        for (Cell cell : Cell.ALL) {
            if (cell.column() == 0) {
                markup.append("\n ").append(cell.row() + 1).append(' ');
            }
            String stone = board.at(cell).map(TerminalBoard::stone).orElse("@|faint .|@");
            if (board.winningCells().contains(cell)) {
                markup.append("@|bold,green [|@").append(stone).append("@|bold,green ]|@");
            } else if (!moves.isEmpty() && moves.get(moves.size() - 1).cell().equals(cell)) {
                markup.append('(').append(stone).append(')');
            } else {
                markup.append(' ').append(stone).append(' ');
            }
        }
        return ansi.string(markup.toString()).lines().map(String::stripTrailing).toList();
    }

    private static String stone(Symbol symbol) {
        return symbol == Symbol.X ? "@|bold,red X|@" : "@|bold,cyan O|@";
    }
}
