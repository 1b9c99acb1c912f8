package orderandchaos.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;

@Domain(Samples.class)
class SymmetryTest {
    private static final Board LOPSIDED = Notation.board("""
            XXO...
            ......
            ......
            ......
            ......
            ......
            """);

    @Example
    void mirrorsThenTransposesAndRecolours() {
        assertThat(new Symmetry(true, false, true, true).apply(LOPSIDED)).isEqualTo(Notation.board("""
                ......
                ......
                ......
                X.....
                O.....
                O.....
                """));
    }

    @Example
    void thereAre16WithTheIdentityFirst() {
        assertThat(Symmetry.ALL.stream().map(symmetry -> symmetry.apply(LOPSIDED)))
                .hasSize(16)
                .doesNotHaveDuplicates()
                .startsWith(LOPSIDED);
    }

    @Example
    void sixFirstMovesAreReallyDifferent() {
        assertThat(Board.EMPTY.legalMoves().stream()
                        .map(move -> Symmetry.canonical(Board.EMPTY.play(move)))
                        .distinct())
                .hasSize(6);
    }

    @Property(seed = "2", tries = 500)
    void theOutcomeIsKept(@ForAll Board board, @ForAll Symmetry symmetry) {
        assertThat(symmetry.apply(board).outcome()).isEqualTo(board.outcome());
    }

    @Property(seed = "3", tries = 500)
    void allImagesShareOneOfThemAsTheirCanonicalBoard(@ForAll Board board, @ForAll Symmetry symmetry) {
        assertThat(Symmetry.canonical(symmetry.apply(board)))
                .isEqualTo(Symmetry.canonical(board))
                .isIn(Symmetry.ALL.stream().map(any -> any.apply(board)).toList());
    }

    @Property(seed = "4", tries = 200)
    void theImageOfAGameLeadsToTheImageOfItsBoard(@ForAll List<Move> game, @ForAll Symmetry symmetry) {
        assertThat(Board.after(game.stream().map(symmetry::apply).toList()))
                .isEqualTo(symmetry.apply(Board.after(game)));
    }
}
