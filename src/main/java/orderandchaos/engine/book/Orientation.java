package orderandchaos.engine.book;

import java.util.List;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Symmetry;

/** A board's {@link Symmetry#canonical canonical} image, and every symmetry that leads back from it. */
public record Orientation(Board canonical, List<Symmetry> waysBack) {
    /** The moves on the board itself that stand for this move on its canonical image. */
    List<Move> imagesOf(Move move) {
        return waysBack.stream().map(back -> back.apply(move)).distinct().toList();
    }

    public static Orientation of(Board board) {
        Board canonical = Symmetry.canonical(board);
        return new Orientation(
                canonical,
                Symmetry.ALL.stream()
                        .filter(symmetry -> symmetry.apply(canonical).equals(board))
                        .toList());
    }
}
