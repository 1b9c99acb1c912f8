package orderandchaos.picture;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Line;
import orderandchaos.rules.Move;

/**
 * A board with its coordinates, and what to mark on it. A five that stands on the board is always marked.
 *
 * @param played the last move, whose stone is on the board
 * @param mistake a move that was made next. It is drawn as a badge, so that it cannot be read as part of a row
 * @param better what could have been played next: a move, or a line, whose moves are then numbered
 */
public record BoardPicture(
        Board board,
        Optional<Cell> played,
        Optional<Move> mistake,
        List<Move> better,
        List<Line> threatLines,
        List<Cell> threatCells,
        Optional<Timeline> timeline) {

    public BoardPicture {
        if (played.isPresent() && board.isEmpty(played.get())) {
            throw new IllegalArgumentException("the played cell " + played.get() + " is empty in " + board);
        }
        better = List.copyOf(better);
        threatLines = List.copyOf(threatLines);
        threatCells = List.copyOf(threatCells);
    }

    public static BoardPicture of(Board board) {
        return new BoardPicture(
                board, Optional.empty(), Optional.empty(), List.of(), List.of(), List.of(), Optional.empty());
    }

    /** The position that these moves lead to, with the last of them marked. */
    public static BoardPicture after(List<Move> moves) {
        BoardPicture picture = of(Board.after(moves));
        return moves.isEmpty()
                ? picture
                : picture.withPlayed(moves.get(moves.size() - 1).cell());
    }

    /** Marks a stone that is on the board. */
    public BoardPicture withPlayed(Cell cell) {
        return new BoardPicture(board, Optional.of(cell), mistake, better, threatLines, threatCells, timeline);
    }

    public BoardPicture withMistake(Move move) {
        return new BoardPicture(board, played, Optional.of(move), better, threatLines, threatCells, timeline);
    }

    /** The moves are on empty cells. */
    public BoardPicture withBetter(List<Move> line) {
        return new BoardPicture(board, played, mistake, line, threatLines, threatCells, timeline);
    }

    /** Draws a loop round each line. */
    public BoardPicture withThreatLines(Collection<Line> lines) {
        return new BoardPicture(board, played, mistake, better, List.copyOf(lines), threatCells, timeline);
    }

    /** Puts a warning sign on each cell. */
    public BoardPicture withThreatCells(Collection<Cell> cells) {
        return new BoardPicture(board, played, mistake, better, threatLines, List.copyOf(cells), timeline);
    }

    public BoardPicture withTimeline(Timeline strip) {
        return new BoardPicture(board, played, mistake, better, threatLines, threatCells, Optional.of(strip));
    }

    public byte[] png() {
        Canvas canvas = new Canvas(Cells.SIZE, Cells.SIZE + (timeline.isPresent() ? Strip.HEIGHT : 0));
        canvas.clear();
        new Cells(canvas).draw(this);
        timeline.ifPresent(shown -> new Strip(canvas, Cells.SIZE, shown).draw());
        return Png.encode(new Palette().reduce(canvas));
    }
}
