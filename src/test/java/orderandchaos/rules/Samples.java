package orderandchaos.rules;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.domains.DomainContextBase;

/** What the property tests draw from. */
final class Samples extends DomainContextBase {
    /** Mixes from sparse to full and from even to lopsided, so that every outcome is common. */
    @Provide
    Arbitrary<Board> boards() {
        return Arbitraries.of("....XO", ".XO", ".XXXO", ".XOOO", ".XXXXOOOO", "XO")
                .flatMap(mix -> Arbitraries.integers()
                        .between(0, mix.length() - 1)
                        .withDistribution(RandomDistribution.uniform())
                        .withoutEdgeCases()
                        .map(i -> mix.substring(i, i + 1))
                        .list()
                        .ofSize(Cell.COUNT))
                .map(cells -> Notation.board(String.join("", cells)));
    }

    /** Random games, played to their end. */
    @Provide
    Arbitrary<List<Move>> games() {
        return Combinators.combine(
                        Arbitraries.shuffle(Cell.ALL),
                        Arbitraries.of(Symbol.class).list().ofSize(Cell.COUNT))
                .as((cells, symbols) -> {
                    List<Move> moves = new ArrayList<>();
                    while (!Board.after(moves).outcome().isOver()) {
                        moves.add(new Move(cells.get(moves.size()), symbols.get(moves.size())));
                    }
                    return moves;
                });
    }

    @Provide
    Arbitrary<Symmetry> symmetries() {
        return Arbitraries.of(Symmetry.ALL);
    }
}
