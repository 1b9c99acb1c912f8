package orderandchaos.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import net.jqwik.api.statistics.StatisticsReport.StatisticsReportMode;

@Domain(Samples.class)
class BoardPropertiesTest {
    @Property(seed = "1", tries = 5000)
    @StatisticsReport(StatisticsReportMode.OFF)
    void anyPositionIsJudgedAsTheNaiveRefereeJudgesIt(@ForAll Board board) {
        String position = board.toString();

        assertThat(board.outcome()).isEqualTo(NaiveReferee.outcome(position));
        assertThat(board.winningCells().stream().map(Cell::index).toList())
                .isEqualTo(NaiveReferee.winningCells(position));

        Statistics.collect(board.outcome());
        Statistics.coverage(coverage -> {
            for (Outcome outcome : Outcome.values()) {
                coverage.check(outcome).count(count -> count >= 50);
            }
        });
    }

    @Property(seed = "2", tries = 300)
    void everyMoveOfAGameAddsOneStoneAndPassesTheTurn(@ForAll List<Move> game) {
        StringBuilder position = new StringBuilder(".".repeat(36));
        Board board = Board.EMPTY;
        Side mover = Side.ORDER;
        for (Move move : game) {
            assertThat(board.mover()).isEqualTo(mover);
            assertThat(board.legalMoves()).contains(move).hasSize(2 * (36 - game.indexOf(move)));

            board = board.play(move);
            mover = mover.opponent();
            position.setCharAt(move.cell().index(), move.symbol() == Symbol.X ? 'X' : 'O');

            assertThat(board).hasToString(position.toString());
            assertThat(board.outcome()).isEqualTo(NaiveReferee.outcome(position.toString()));
        }
        assertThat(board.legalMoves()).isEmpty();
    }
}
