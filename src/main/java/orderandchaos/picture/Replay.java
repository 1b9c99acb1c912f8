package orderandchaos.picture;

import java.time.Duration;
import java.util.List;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/** A game as an animation. The moves are legal from the empty board; they need not reach the end of the game. */
public record Replay(List<Move> moves) {
    private static final Duration PER_MOVE = Duration.ofMillis(900);
    private static final Duration AT_THE_END = Duration.ofSeconds(3);
    private static final int HEIGHT = Cells.SIZE + 44;
    private static final double CAPTION_Y = Cells.SIZE + 10;
    private static final double CAPTION_HEIGHT = 22;

    public Replay {
        moves = List.copyOf(moves);
    }

    /** A looping GIF. It opens on the final position, because the first frame is all that shows without autoplay. */
    public byte[] gif() {
        Canvas canvas = new Canvas(Cells.SIZE, HEIGHT);
        Palette palette = new Palette();
        int last = moves.size() + 1;
        return Gif.encode(last + 1, frame -> {
            draw(canvas, frame == 0 ? moves : moves.subList(0, frame - 1));
            return new Gif.Frame(palette.reduce(canvas), frame == last ? AT_THE_END : PER_MOVE);
        });
    }

    private static void draw(Canvas canvas, List<Move> played) {
        BoardPicture picture = BoardPicture.after(played);
        canvas.clear();
        new Cells(canvas).draw(picture);
        if (!played.isEmpty()) {
            caption(canvas, picture.board());
        }
    }

    /** The number of the move, and who made it; at the end, the winner with a tick. */
    private static void caption(Canvas canvas, Board board) {
        Side moved = board.mover().opponent();
        canvas.writeFrom(Integer.toString(board.stones()), Cells.START, CAPTION_Y, CAPTION_HEIGHT, Ink.WHITE);
        Side named = board.outcome().winner().orElse(moved);
        Emblem.draw(canvas, named, Cells.END - 40, CAPTION_Y, 32);
        if (board.outcome().isOver()) {
            canvas.stroke(Shapes.tick(Cells.END - 108, CAPTION_Y, 13), 5, Ink.of(named));
        }
    }
}
