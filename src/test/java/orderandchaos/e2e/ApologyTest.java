package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import java.time.Duration;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import org.junit.jupiter.api.Test;

/** A fault of the bot's own, brought about by a database that misbehaves. */
class ApologyTest extends WithPuzzles {
    @Test
    void aFaultInAMoveLeavesTheGameAsItWasAndOthersGoOn() {
        Message board = game(ann, bob, general);
        // The chores store that the board is drawn now, before that would fail too.
        pass(Duration.ZERO);
        failEvery("UPDATE ON copy");

        assertApology(ann.click(board, "C3"), "1:game:tap:1:0:c3");
        assertThat(rows("SELECT revision, mark FROM game")).containsExactly("0 null");

        new Sql(database()).run("DROP TRIGGER fault");
        move(ann, board, "c3X");
        assertThat(board.text()).contains("Last: X on C3");
    }

    @Test
    void aFaultInACommand() {
        failEvery("INSERT ON game");
        assertApology(ann.in(general).command("play"), "/play");
        assertThat(rows("SELECT * FROM identity")).isEmpty();
    }

    @Test
    void aFaultInASearchThatOutlastsItsClick() {
        Message board = daily(ann);
        click(ann, board, freeCell(board, 0));
        failEvery("UPDATE ON puzzle_attempt");
        assertApology(ann.click(board, "X"), "1:puzzle:put:");
    }

    @Test
    void aFaultInAnExport() {
        daily(ann);
        Message panel = ann.in(general).command("privacy").message();
        new Sql(database()).run("UPDATE puzzle_attempt SET puzzle = 'torn'");
        assertApology(ann.click(panel, "Export my data"), "1:privacy:export");
    }

    private void failEvery(String change) {
        new Sql(database()).run("CREATE TRIGGER fault BEFORE " + change + " BEGIN SELECT raise(ABORT, 'fault'); END");
    }

    private void assertApology(Reply reply, String call) {
        Message apology = privateAnswer(reply);
        assertThat(apology.isPrivate()).isTrue();
        assertThat(apology.text()).startsWith("Sorry").doesNotContain("SQL", "Exception");
        String reference = apology.text().replaceAll(".*`(\\w+)`", "$1");
        assertThat(log.take(Level.ERROR)).singleElement().asString().startsWith("Fault " + reference + " in " + call);
        assertThat(meters.counter("oac.faults").count()).isEqualTo(1);
    }

    @Test
    void aLastingFaultInAClockIsLoggedOnceAndOvercome() {
        Message board = game(ann, bob, general, "clock", "1m");
        failEvery("UPDATE ON game");
        pass(Duration.ofMinutes(2));
        pass(Duration.ofSeconds(1));
        assertThat(log.take(Level.ERROR)).containsExactly("The clock of game 1 could not be run");

        new Sql(database()).run("DROP TRIGGER fault");
        pass(Duration.ofSeconds(1));
        assertThat(board.text()).contains("Aborted");
    }
}
