package orderandchaos.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import orderandchaos.cli.terminal.TerminalBoard;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Help.Ansi;

class PlayCommandTest {
    private static final Board NO_FIVE = Notation.board("XXOOXX/OOXXOO/XXOOXX/OOXXOO/XXOOXX/OOXXOO");
    private static final String EVERY_CELL = Cell.ALL.stream()
            .map(cell -> new Move(cell, NO_FIVE.at(cell).orElseThrow()).toString())
            .collect(joining("\n"));

    @Test
    void fiveAlikeWinForOrderAndAreMarked() {
        assertThat(passAndPlay("a1x", "X B1", " c1 x ", "f6 0", "d1", "x", "e1X"))
                .contains("X or O on D1?")
                .endsWith("""
                            A  B  C  D  E  F
                         1 [X][X][X][X][X] .
                         2  .  .  .  .  .  .
                         3  .  .  .  .  .  .
                         4  .  .  .  .  .  .
                         5  .  .  .  .  .  .
                         6  .  .  .  .  .  O

                        Order wins: five in a row.
                        Moves: a1X b1X c1X f6O d1X e1X
                        """);
    }

    @Test
    void aBlockedGameMayBePlayedOut() {
        assertThat(passAndPlay(EVERY_CELL))
                .contains("No five can be made any more", "Chaos wins: the board is full without a five.");
    }

    @Test
    void onlyABlockedGameMayBeEnded() {
        String allButOne = EVERY_CELL.substring(0, EVERY_CELL.lastIndexOf('\n'));
        assertThat(passAndPlay("end", allButOne, "end"))
                .containsSubsequence("A five can still be made", "Chaos wins: no five can be made.");
    }

    @Test
    void badInputIsExplainedAndCostsNoTurn() {
        assertThat(passAndPlay("c3x", "c3o", "c3", "g7x", "hello", "x", "z".repeat(2000), "", "d4o"))
                .containsSubsequence(
                        "c3 is already taken",
                        "c3 is already taken",
                        "names no cell",
                        "'hello' is not a move",
                        "'x' is not a move",
                        "longer than 1000",
                        " 4  .  .  . (O) .  .")
                .endsWith("The game is left unfinished.\nMoves: c3X d4O\n");
    }

    @Test
    void aHintSaysHowSoonAndCostsNoTurn() {
        assertThat(passAndPlay("b3x", "c3x", "d3x", "a1o", "hint"))
                .contains("Hint: X on E3 makes an open four, with a threat at each end of row 3. It wins in 2 moves.")
                .endsWith("Moves: b3X c3X d3X a1O\n");
    }

    @Test
    void aFinishedGameCanBeReviewed() {
        assertThat(passAndPlay("review", "c3x", "d3x", "resign", "Review"))
                .containsSubsequence("There is no move to review.", "Moves: c3X d3X", "   2  Chaos  d3X", "Accuracy:");
    }

    @Test
    void aRematchSwapsSidesOnceTheGameIsOver() {
        assertThat(Run.withInput("rematch\nresign\nrematch", "play").out())
                .containsSubsequence(
                        "You are Order", "still going on", "Order resigned", "You are Chaos", "The AI plays");
    }

    @Test
    void aScriptEndsWithItsGameWhateverElseItSends() {
        assertThat(passAndPlay("c3x", "resign", "d4o", "rematch")).isEqualTo(passAndPlay("c3x", "resign"));
        assertThat(passAndPlay("c3x", "quit", "rematch")).endsWith("Moves: c3X\n");
    }

    @Test
    void theMoverResigns() {
        assertThat(passAndPlay("c3x", "RESIGN")).contains("Order wins: Chaos resigned.");
        assertThat(Run.withInput("resign", "play").out()).contains("Chaos (the AI) wins: Order resigned.");
    }

    @Test
    void undoTakesBackOneMoveBetweenPeople() {
        assertThat(passAndPlay("undo", "c3x", "d4o", "undo"))
                .contains("There is no move to take back.")
                .endsWith("Moves: c3X\n");
    }

    @Test
    void undoReturnsToYourLastTurnAgainstTheAi() {
        List<Move> opening = moves(Run.of("play", "--side", "chaos", "--seed", "1"));
        Cell free = Board.after(opening).emptyCells().get(0);
        Run run = Run.withInput(free + "x\nundo\nundo", "play", "--side", "chaos", "--seed", "1");
        assertThat(opening).hasSize(1);
        assertThat(moves(run)).isEqualTo(opening);
        assertThat(run.out()).containsSubsequence("Took back " + free + "X", "There is no move to take back.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"order", "chaos", "random"})
    void aSeededGameAgainstTheAiEndsAndRepeats(String side) {
        Run run = Run.withInput(EVERY_CELL, "play", "--level", "medium", "--side", side, "--seed", "7");
        assertThat(Board.after(moves(run)).outcome().isOver()).isTrue();
        assertThat(Run.withInput(EVERY_CELL, "play", "--level", "medium", "--side", side, "--seed", "7"))
                .isEqualTo(run);
    }

    @Test
    void passAndPlayRefusesALevel() {
        Run run = Run.of("play", "--pass-and-play", "--level", "hard");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains("--level");
    }

    @Test
    void colourAddsNothingButColour() {
        List<Move> moves = Notation.game("a1x b2o");
        List<String> coloured = TerminalBoard.draw(moves, Ansi.ON);
        assertThat(coloured.get(1)).contains("\u001B[31mX");
        assertThat(coloured)
                .map(line -> line.replaceAll("\u001B\\[\\d+m", ""))
                .isEqualTo(TerminalBoard.draw(moves, Ansi.OFF));
    }

    private static String passAndPlay(String... lines) {
        Run run = Run.withInput(String.join("\n", lines), "play", "--pass-and-play");
        assertThat(run.status()).isZero();
        return run.out();
    }

    private static List<Move> moves(Run run) {
        return Notation.game(run.out().substring(run.out().indexOf("Moves: ") + "Moves: ".length()));
    }
}
