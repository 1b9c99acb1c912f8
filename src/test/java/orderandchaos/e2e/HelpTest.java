package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import orderandchaos.standin.Message;
import org.junit.jupiter.api.Test;

class HelpTest extends WithBot {
    @Test
    void helpIsPrivateAndCoversRulesControlsTipsAndOrigin() {
        Message help = ann.in(general).command("help").message();

        assertThat(help.isPrivateTo(ann)).isTrue();
        assertThat(help.text())
                .contains("either X or O", "Six in a row", "**Show**", "**opposite** symbol", "Sniderman", "1981")
                .contains("/play", "/passplay", "/challenge", "/invite", "/join", "/quickmatch", "/move", "/board")
                .contains(
                        "/ladder",
                        "/tournament create",
                        "/tournament show",
                        "/puzzle",
                        "/history",
                        "/watch",
                        "/review",
                        "/analyse",
                        "/stats",
                        "/leaderboard",
                        "/seasons",
                        "/preferences",
                        "/privacy",
                        "/admin");
        assertThat(rows("SELECT id FROM player")).isEmpty();
    }

    @Test
    void theLessonsLeadFromTheHelpToAFirstPuzzle() {
        Message help = ann.in(general).command("help").message();
        Message board = privateAnswer(ann.click(help, "Learn"));
        List<String> answers = List.of("f3X", "c3O", "c3O", "c4O", "e2O");

        assertThat(board.isPrivateTo(ann)).isTrue();
        for (int lesson = 1; lesson <= answers.size(); lesson++) {
            assertThat(board.text()).contains("Lesson " + lesson + " of 5");
            move(ann, board, answers.get(lesson - 1));
            assertThat(board.text()).contains("✅");
            ann.click(board, lesson < answers.size() ? "Next lesson" : "Try a puzzle");
            settle();
        }

        assertThat(board.text()).contains("**Practice puzzle** · Easy");
        assertThat(help.text()).contains("Order and Chaos");
        assertThat(privateAnswer(ann.click(help, "Learn")).labels()).contains("A1");
    }

    @Test
    void aWrongMoveInALessonIsShownAndExplained() {
        Message help = ann.in(general).command("help").message();
        Message board = privateAnswer(ann.clickId(help, "1:puzzle:open:lesson:block"));

        move(ann, board, "c3X");
        assertThat(board.text()).contains("X on C3 makes five", "**opposite** symbol");
        ann.click(board, "Try again");
        move(ann, board, "a1O");
        assertThat(board.text()).contains("Not O on A1.** Order answers X on C3.");
        ann.click(board, "Give up");
        settle();

        assertThat(board.text()).contains("The answer:** O on C3.");
        assertThat(board.labels()).containsExactly("Next lesson");
    }
}
