package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import orderandchaos.rules.Cell;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import orderandchaos.standin.Route;
import orderandchaos.standin.Snapshot;
import orderandchaos.standin.User;
import org.junit.jupiter.api.Test;

class PuzzleFaultsTest extends WithPuzzles {
    @Test
    void neitherDismissingNorARestartGivesTheFirstTryBack() {
        Message first = daily(ann);
        Message second = daily(ann);
        miss(ann, first);
        first.delete();
        restart();
        pass(Duration.ofMinutes(20));

        assertThat(daily(ann).labels()).containsExactly("Try again", "Give up");
        assertThat(privateAnswer(ann.click(second, freeCell(second, 0))).text()).contains("out of date");
        click(ann, second, "Try again");
        assertThat(solve(ann, second).text()).contains("Solved in 2 tries").doesNotContain("Streak");
    }

    @Test
    void aDoubleClickIsOneMove() {
        Message board = daily(ann);
        click(ann, board, freeCell(board, 0));
        Snapshot seen = board.snapshot();
        String symbol = today().key().symbol().opposite().name();

        Reply one = ann.startClick(seen, symbol);
        Reply other = ann.startClick(seen, symbol);
        assertThat(one.wasAnswered() && other.wasAnswered()).isTrue();
        settle();

        assertThat(rows("SELECT misses, revision FROM puzzle_attempt")).containsExactly("1 1");
        assertThat(board.labels()).containsExactly("Try again", "Give up");
    }

    @Test
    void aSlowEditIsNotOvertaken() {
        Message board = daily(ann);
        String second = freeCell(board, 1);
        discord.faults().once(Route.CALLBACK, Fault.SLOW);
        ann.startClick(board, freeCell(board, 0));
        discord.faults().awaitHeld();

        assertThat(ann.startClick(board, second).kind()).isEqualTo(Reply.Kind.DEFERRED_UPDATE);
        discord.faults().release();
        settle();

        assertThat(board.text()).contains(second + ": X or O?");
    }

    @Test
    void idsAreOnlyClaims() {
        Message anns = daily(ann);
        Message bobs = daily(bob);
        Message game = bob.in(general).command("passplay").message();
        String taken = Cell.in(today().board().xs()).get(0).toString();

        assertThat(answer(bob, bobs, anns.button(freeCell(anns, 0)).id())).contains("not yours");
        assertThat(answer(bob, bobs, "1:puzzle:tap:99:0:a1")).contains("not yours");
        assertThat(answer(bob, bobs, "1:puzzle:put:2:0:" + taken + "X")).contains("already taken");
        assertThat(answer(bob, bobs, "1:puzzle:reveal:2:0")).contains("out of date");
        assertThat(answer(bob, bobs, "1:puzzle_result:share:1")).contains("not yours");
        assertThat(answer(bob, bobs, "1:puzzle_result:share:2")).contains("Only a finished daily puzzle");
        assertThat(answer(bob, bobs, "1:puzzle:open:practice:brutal")).contains("don’t know that control");
        assertThat(answer(bob, game, "1:puzzle:next:daily")).contains("don’t know that control");
        assertThat(rows("SELECT revision, stage, shared FROM puzzle_attempt"))
                .containsExactly("0 PLAYING 0", "0 PLAYING 0");
    }

    private String answer(User user, Message message, String id) {
        Message answer = privateAnswer(user.clickId(message, id));
        assertThat(answer.isPrivateTo(user)).isTrue();
        return answer.text();
    }
}
