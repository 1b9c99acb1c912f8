package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.Level;
import orderandchaos.rules.Board;
import orderandchaos.rules.Line;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import orderandchaos.standin.Snapshot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Games against the AI, and pass-and-play. */
class SoloGameTest extends WithBot {
    private final Engine coach = new Engine(EngineSettings.DEFAULT);

    @Test
    void theFirstGameIsEasyAsOrderAndLaterOnesFollowTheLastChoices() {
        assertThat(ann.in(general).command("play").text()).contains("**ann** is **Order**", "**ann** v **Easy AI**");

        ann.in(general).command("play", "difficulty", "hard", "side", "chaos", "private", true);
        Message again = ann.in(general).command("play").message();

        again.awaitText("**Your move**");
        assertThat(again.text()).contains("**Hard AI** v **ann**");
        assertThat(again.isPrivateTo(ann)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"order, easy, **ann** (Order) wins", "chaos, perfect, **Perfect AI** (Order) wins"})
    void orderWinsWithPerfectPlay(String side, String difficulty, String result) {
        assertThat(playPerfectly(side, difficulty)).contains(result);
    }

    /** Chaos cannot force a win, so this takes a game in which Easy slips. */
    @Test
    void easyCanBeBeatenAsChaos() {
        assertThat(Stream.generate(() -> playPerfectly("chaos", "easy"))
                        .limit(8)
                        .anyMatch(result -> result.contains("**ann** (Chaos) wins")))
                .isTrue();
    }

    @Test
    void theAiWinsAsChaosAgainstAPlayerWhoNeverTries() {
        Message board = ann.in(general).command("play", "difficulty", "hard").message();

        while (board.hasButton("⋯")) {
            Board now = position(board);
            Move spoiler = now.legalMoves().stream()
                    .min(Comparator.comparingLong(move -> openLines(now.play(move))))
                    .orElseThrow();
            move(ann, board, spoiler.toString());
        }

        assertThat(board.text()).contains("**Hard AI** (Chaos) wins: the board is full");
    }

    @Test
    void perfectComesWithAWarning() {
        assertThat(discord.application().command("play").toString()).contains("cannot be beaten");
        assertThat(ann.in(general)
                        .command("play", "difficulty", "perfect", "side", "chaos")
                        .text())
                .contains("cannot be beaten as Order");
    }

    @Test
    void aButtonPressedTwiceAtOnceMakesOneMove() {
        Message board = ann.in(general).command("play").message();
        ann.choose(board, "X");
        Snapshot empty = board.snapshot();

        List.of(ann.startClick(empty, "C3"), ann.startClick(empty, "C3")).forEach(Reply::await);
        settle();

        assertThat(position(board).stones()).isEqualTo(2);
    }

    @Test
    void aLossOffersAnEasierGameAndNeverAHarderOne() {
        Message board =
                lose(ann.in(general).command("play", "difficulty", "medium").message());
        assertThat(board.labels()).containsExactly("Rematch", "Review", "Swap sides", "Easier");

        ann.click(board, "Easier");

        assertThat(lose(general.awaitMessage("**ann** v **Easy AI**")).labels())
                .containsExactly("Rematch", "Review", "Swap sides");
    }

    private Message lose(Message board) {
        move(ann, board, "c3X");
        board.awaitText("Move 3");
        resign(ann, board);
        return board;
    }

    @Test
    void onlyTheFirstGameOffersTheLessons() {
        Message offer = ann.in(general).command("play").awaitFollowUp();
        assertThat(offer.isPrivateTo(ann)).isTrue();
        assertThat(privateAnswer(ann.click(offer, "Learn")).text()).contains("Lesson 1 of 5");

        restart();
        Reply second = ann.in(general).command("play");
        settle();

        assertThat(second.followUps()).isEmpty();
    }

    @Test
    void theNextGameCanBeTheSameSwappedOrHarder() {
        Message board = ann.in(general).command("play").message();
        resign(ann, board);
        assertThat(board.labels()).containsExactly("Rematch", "Swap sides", "Harder");

        for (String[] step : new String[][] {
            {"Rematch", "**ann** v **Easy AI**"},
            {"Harder", "**ann** v **Medium AI**"},
            {"Swap sides", "**Medium AI** v **ann**"}
        }) {
            ann.click(board, step[0]);
            settle();
            assertThat(board.hasButton("Rematch")).isFalse();
            board = general.lastMessage();
            assertThat(board.text()).contains(step[1], "to play");
            resign(ann, board);
        }
        assertThat(ann.in(general).command("play").text()).contains("**Medium AI** v **ann**");
    }

    @Test
    void theFirstUndoIsConfirmedAndMakesTheGameAssisted() {
        Message board = ann.in(general).command("play").message();
        move(ann, board, "c3X");
        Snapshot beforeUndo = board.snapshot();

        Message question = more(ann, board);
        assertThat(question.text()).contains("counts as **assisted**");
        assertThat(position(board).stones()).isEqualTo(2);
        ann.click(question, "Undo");
        board.awaitText("assisted");
        assertThat(position(board)).isEqualTo(Board.EMPTY);
        move(ann, board, "c3X");
        assertRefused(ann.clickId(beforeUndo, "1:game:undo:1:2"), "old board");
        assertThat(more(ann, board).text()).doesNotContain("assisted");
        undo(ann, board);

        assertThat(position(board)).isEqualTo(Board.EMPTY);
    }

    @Test
    void aPrivateGameCanBeResignedLongAfterItsTokenHasDied() {
        Message board = ann.in(general).command("play", "private", true).message();
        move(ann, board, "c3X");
        pass(Duration.ofHours(1));

        resign(ann, board);

        assertThat(board.text()).contains("**ann** (Order) resigned");
    }

    @Test
    void oldButtonsWorkAfterARestart() {
        Message board = ann.in(general).command("play").message();
        ann.click(board, "C3");

        restart();
        ann.click(board, "O");

        board.awaitText("Move 3");
    }

    @ParameterizedTest
    @CsvSource({ORDER_WINS + ", **Order** wins", CHAOS_WINS + ", **Chaos** wins"})
    void passAndPlayTakesBothSidesFromOnePerson(String moves, String result) {
        Message board = ann.in(general).command("passplay").message();
        assertRefused(bob.click(board, "C3"), "not playing");
        play(board, ann, ann, "f6X f5O");
        Message more = more(ann, board);
        ann.click(more, "Undo");
        settle();
        assertThat(board.text()).contains("Move 2", "**Chaos** to play");
        ann.click(more, "Undo");
        settle();

        play(board, ann, ann, moves);

        assertThat(board.text()).contains(result, "pass-and-play");
    }

    private String playPerfectly(String side, String difficulty) {
        Message board = ann.in(general)
                .command("play", "side", side, "difficulty", difficulty)
                .message();
        settle();
        while (board.hasButton("⋯")) {
            move(ann, board, coach.choose(position(board), Level.PERFECT, 1).toString());
        }
        return board.text();
    }

    private static long openLines(Board board) {
        return board.outcome() == Outcome.FIVE
                ? Long.MAX_VALUE
                : Line.ALL.stream()
                        .filter(line -> (line.bits() & board.xs()) == 0 || (line.bits() & board.os()) == 0)
                        .count();
    }

    @Test
    void undoIsOfferedOnlyOnceThePersonHasMoved() {
        Message board = ann.in(general).command("play", "side", "chaos").message();
        settle();
        assertThat(more(ann, board).hasButton("Undo")).isFalse();

        move(ann, board, position(board).legalMoves().get(0).toString());
        assertThat(more(ann, board).hasButton("Undo")).isTrue();
    }

    @Test
    void aChallengeToTheBotSaysWhichOfItsTermsDoNotHold() {
        Reply reply = ann.in(general).command("challenge", "opponent", discord.bot(), "clock", "1m");

        assertThat(reply.text()).contains("Easy AI");
        settle();
        assertThat(reply.followUps())
                .anyMatch(note -> note.isPrivateTo(ann) && note.text().contains("no clock"));
    }
}
