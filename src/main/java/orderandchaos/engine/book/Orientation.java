package orderandchaos.engine.book;

import java.util.List;
import orderandchaos.rules.Board;
import orderandchaos.rules.Symmetry;

/** A board's {@link Symmetry#canonical canonical} image, and every symmetry that leads back from it. */
public record Orientation(Board canonical, List<Symmetry> waysBack) {
    public static Orientation of(Board board) {
        Board canonical = Symmetry.canonical(board);
        return new Orientation(
                canonical,
                Symmetry.ALL.stream()
                        .filter(symmetry -> symmetry.apply(canonical).equals(board))
                        .toList());
    }
}
