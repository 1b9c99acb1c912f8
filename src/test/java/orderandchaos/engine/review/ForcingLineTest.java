package orderandchaos.engine.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.Level;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import org.junit.jupiter.api.Test;

class ForcingLineTest {
    private static final Reviewer REVIEWER =
            new Reviewer(new Engine(EngineSettings.DEFAULT), List.of(2_000L), 10_000, 20_000);

    @Test
    void inGamesOfWeakPlayersEveryLineEndsInThreatsThatCannotBeStoppedAndIsNoSlowerThanTheReviewSays() {
        List<Step> faults = LongStream.range(0, 8)
                .mapToObj(ForcingLineTest::game)
                .flatMap(moves -> REVIEWER.review(moves, (positions, of) -> {}).steps().stream())
                .filter(step -> !ForcingLine.missedBy(step).isEmpty())
                .toList();

        assertThat(faults).hasSizeGreaterThan(5).allSatisfy(fault -> {
            List<Move> line = ForcingLine.missedBy(fault);
            Board end = fault.before().board();
            for (Move move : line) {
                end = end.play(move);
            }
            assertThat(line.get(0)).isEqualTo(fault.improvement().orElseThrow().move());
            assertThat(Threat.areUnstoppable(Threat.on(end)) || end.outcome() == Outcome.FIVE)
                    .isTrue();
            int fifthStone = end.outcome() == Outcome.FIVE ? 0 : 1;
            assertThat((line.size() + 1) / 2 + fifthStone)
                    .isLessThanOrEqualTo(fault.before().distance().atMost());
        });
    }

    private static List<Move> game(long seed) {
        Engine engine = new Engine(EngineSettings.DEFAULT);
        List<Move> moves = new ArrayList<>();
        while (!Board.after(moves).outcome().isOver()) {
            moves.add(engine.choose(Board.after(moves), Level.EASY, seed));
        }
        return moves;
    }
}
