package orderandchaos.engine.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Line;
import orderandchaos.rules.Notation;
import org.junit.jupiter.api.Test;

class AdviceTest {
    private static final Track ROW_3 = new Track(Line.Direction.ROW, cell("a3"), cell("f3"));
    private static final Track COLUMN_C = new Track(Line.Direction.COLUMN, cell("c1"), cell("c6"));
    private static final Track LONG_DIAGONAL = new Track(Line.Direction.DOWN_RIGHT, cell("a1"), cell("f6"));

    @Test
    void theLinesLieInEighteenTracksOfWhichFourAreShort() {
        List<Track> tracks = Track.of(Line.ALL.stream());

        assertThat(tracks).hasSize(18).contains(ROW_3, COLUMN_C, LONG_DIAGONAL);
        assertThat(tracks.stream().filter(track -> !track.isLong()).map(track -> track.first() + "-" + track.last()))
                .containsExactlyInAnyOrder("b1-f5", "a2-e6", "e1-a5", "f2-b6");
    }

    @Test
    void orderCompletesFive() {
        assertThat(reason("....../....../XXXX../....../....../......", "e3X"))
                .isEqualTo(new Reason.Five(List.of(ROW_3)));
    }

    @Test
    void anOpenFourIsTwoThreatsInOneTrack() {
        assertThat(reason("O...../....../.XXX../....../....../......", "e3X"))
                .isEqualTo(new Reason.DoubleThreat(List.of(ROW_3)));
    }

    @Test
    void twoFoursThatCrossAreTwoThreats() {
        assertThat(reason("X...../.X..../XX.X../...X../....../......", "c3X"))
                .isEqualTo(new Reason.DoubleThreat(List.of(ROW_3, LONG_DIAGONAL)));
    }

    @Test
    void twoFoursThatOneStoneStopsAreOneThreat() {
        assertThat(reason("..X..O/..X.../XX.X../..X.../..X.../......", "e3X"))
                .isEqualTo(new Reason.Four(List.of(ROW_3), cell("c3")));
    }

    @Test
    void aCellThatEitherSymbolWinsOnCannotBeBlocked() {
        assertThat(reason("..O..O/..O.../XX.X../..O.../..O.../......", "e3X"))
                .isEqualTo(new Reason.DoubleThreat(List.of(ROW_3, COLUMN_C)));
    }

    @Test
    void orderNamesOnlyTheLongestLinesThatAreStillAlive() {
        assertThat(reason("..X.../....../XX.O../..X.../....../.....O", "c3X"))
                .isEqualTo(new Reason.Builds(List.of(COLUMN_C), 3));
    }

    @Test
    void chaosBlocksWithTheOppositeSymbol() {
        assertThat(reason("..X..O/..X.../....../..X.../..X.../......", "c3O"))
                .isEqualTo(new Reason.Blocks(List.of(COLUMN_C)));
    }

    @Test
    void theSameSymbolCompletesFiveInstead() {
        assertThat(reason("..X..O/..X.../....../..X.../..X.../......", "c3X"))
                .isEqualTo(new Reason.Five(List.of(COLUMN_C)));
    }

    @Test
    void chaosSpoilsAThree() {
        assertThat(reason("....../....../.OOO../....../....../......", "e3X"))
                .isEqualTo(new Reason.Spoils(List.of(ROW_3), 3));
    }

    @Test
    void chaosBlocksTheLastLine() {
        assertThat(reason("XXXX.O/OOXXOO/XXOOXX/OOXXOO/XXOOXX/OOXX..", "e1O")).isEqualTo(new Reason.Seals());
    }

    @Test
    void aMoveThatSpoilsNothingIsQuiet() {
        assertThat(reason("X...../....../....../....../....../......", "c5O")).isEqualTo(new Reason.Quiet());
    }

    private static Reason reason(String board, String move) {
        return Advice.of(Notation.board(board), Notation.move(move)).reason();
    }

    private static Cell cell(String name) {
        return Notation.cell(name).orElseThrow();
    }
}
