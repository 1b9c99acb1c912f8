package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.Duration;
import orderandchaos.standin.Message;
import org.junit.jupiter.api.Test;

/** Puzzles in stats, in an export and in "forget me". */
class PuzzleDataTest extends WithPuzzles {
    @Test
    void statsShowTheDailyStreakAndKeepTheBestWhenItBreaks() {
        solve(ann, daily(ann));
        pass(Duration.ofDays(1));
        solve(ann, daily(ann));

        assertThat(bob.in(general).command("stats", "player", ann).text()).contains("no results to show");
        assertThat(ann.in(general).command("stats").text())
                .contains("Puzzle streak: **2**, best 2")
                .doesNotContain("Against");
        pass(Duration.ofDays(2));
        assertThat(ann.in(general).command("stats").text()).contains("streak: **0**, best 2");
    }

    @Test
    void puzzlesAreExportedAndForgottenWithTheirOwnerAlone() throws IOException {
        solve(ann, daily(ann));
        solve(bob, daily(bob));
        Message unfinished = practice(ann, "easy");
        miss(ann, unfinished);
        Message panel = ann.in(general).command("privacy").message();

        byte[] file = privateAnswer(ann.click(panel, "Export")).files().get(0).bytes();
        JsonNode puzzles = new ObjectMapper().readTree(file).get("puzzles");
        assertThat(puzzles).hasSize(2);
        assertThat(puzzles.findValuesAsText("day")).containsExactly("2030-03-13");
        assertThat(puzzles.findValuesAsText("stage")).containsOnlyOnce("SOLVED");

        click(ann, panel, "Forget me");
        click(ann, panel, "Yes, forget me");

        assertThat(privateAnswer(ann.click(unfinished, "Try again")).isPrivateTo(ann))
                .isTrue();
        assertThat(rows("SELECT name FROM puzzle_attempt LEFT JOIN identity USING (player_id)"))
                .containsExactly("bob");
        assertThat(ann.in(general).command("stats").text()).contains("no results yet");
        assertThat(bob.in(general).command("stats").text()).contains("streak: **1**, best 1");
    }
}
