package orderandchaos.picture;

import java.awt.Shape;
import java.awt.geom.Line2D;
import java.util.List;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Line;
import orderandchaos.rules.Move;
import orderandchaos.rules.Symbol;

/** Draws the cells, their coordinates and their marks in a square at the top of a canvas. */
record Cells(Canvas canvas) {
    private static final int PITCH = 94;
    private static final int REACH = 43;
    private static final double LABEL_HEIGHT = 24;

    /** Where the first cell starts and the last ends, across and down. */
    static final int START = 60;

    static final int END = START + (Cell.PER_ROW - 1) * PITCH + 2 * REACH;
    static final int SIZE = END + 24;

    void draw(BoardPicture picture) {
        coordinates();
        joinFives(picture.board());
        Cell.ALL.forEach(cell -> cell(cell, picture));
        loops(picture.threatLines());
        // Once more, so that no loop crosses it.
        picture.played().ifPresent(cell -> cell(cell, picture));
        better(picture.better());
        picture.mistake().ifPresent(move -> signOn(move.cell(), picture).mistake(move.symbol()));
        picture.threatCells().forEach(cell -> signOn(cell, picture).threat());
    }

    static double centre(int columnOrRow) {
        return START + REACH + columnOrRow * PITCH;
    }

    private void coordinates() {
        for (int i = 0; i < Cell.PER_ROW; i++) {
            String name = Cell.at(i, i).name();
            canvas.write(name.substring(0, 1), centre(i), START / 2.0 + 2, LABEL_HEIGHT, Ink.GREY);
            canvas.write(name.substring(1), START / 2.0 + 2, centre(i), LABEL_HEIGHT, Ink.GREY);
        }
    }

    /** A bar that shows in the gaps between the cells, and so chains them. */
    private void joinFives(Board board) {
        for (Line line : Line.ALL) {
            if ((line.bits() & ~board.xs()) == 0 || (line.bits() & ~board.os()) == 0) {
                canvas.stroke(spine(line.bits()), REACH * 0.6, Ink.GOLD);
            }
        }
    }

    private void cell(Cell cell, BoardPicture picture) {
        Square square = square(cell);
        picture.board().at(cell).ifPresentOrElse(symbol -> stone(cell, symbol, picture, square), square::empty);
    }

    private static void stone(Cell cell, Symbol symbol, BoardPicture picture, Square square) {
        boolean winning = picture.board().winningCells().contains(cell);
        boolean played = picture.played().filter(cell::equals).isPresent();
        if (winning && played) {
            square.lastAndWinning(symbol);
        } else if (winning) {
            square.winning(symbol);
        } else if (played) {
            square.last(symbol);
        } else {
            square.stone(symbol);
        }
    }

    /** The two lines that lie in one run of six share a loop. */
    private void loops(List<Line> lines) {
        lines.stream()
                .map(line -> lines.stream()
                        .filter(other -> other.direction() == line.direction() && (other.bits() & line.bits()) != 0)
                        .mapToLong(Line::bits)
                        .reduce(0, (one, other) -> one | other))
                .distinct()
                .map(run -> Shapes.around(spine(run), REACH + 1))
                .forEach(loop -> {
                    canvas.stroke(loop, 10, Ink.NIGHT);
                    canvas.stroke(loop, 6, Ink.PINK);
                });
    }

    private void better(List<Move> line) {
        for (int index = 0; index < line.size(); index++) {
            Move move = line.get(index);
            Square square = square(move.cell());
            // The opponent's answers are grey.
            Ink ink = index % 2 == 0 ? Ink.GREEN : Ink.GREY;
            square.unplayed(move.symbol(), ink);
            if (line.size() == 1) {
                square.tick();
            } else {
                square.number(index + 1, ink);
            }
        }
    }

    /** The whole cell if it is free, and otherwise its corner. */
    private Square signOn(Cell cell, BoardPicture picture) {
        boolean free = picture.board().isEmpty(cell)
                && picture.better().stream().map(Move::cell).noneMatch(cell::equals);
        return free ? square(cell) : square(cell).topLeft();
    }

    private Square square(Cell cell) {
        return new Square(canvas, centre(cell.column()), centre(cell.row()), REACH);
    }

    private static Shape spine(long run) {
        List<Cell> cells = Cell.in(run);
        Cell first = cells.get(0);
        Cell last = cells.get(cells.size() - 1);
        return new Line2D.Double(
                centre(first.column()), centre(first.row()), centre(last.column()), centre(last.row()));
    }
}
