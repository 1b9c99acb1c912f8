package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import orderandchaos.play.PlaySettings;
import orderandchaos.standin.Message;
import org.junit.jupiter.api.Test;

class LimitsTest extends WithBot {
    @Override
    protected PlaySettings limits() {
        return new PlaySettings(2, 2, 10, 3, 1);
    }

    @Test
    void aPlayerHasOnlySoManyGames() {
        Message challenge = ann.in(general).command("challenge").message();
        Message first = ann.in(general).command("play").message();
        ann.in(general).command("passplay");

        assertRefused(ann.in(general).command("play"), "already have 2 games");
        assertRefused(ann.in(general).command("quickmatch"), "already have 2 games");
        assertRefused(bob.click(challenge, "Accept"), "opponent has too many games");
        resign(ann, first);
        assertThat(bob.click(challenge, "Accept").text()).contains("Move 1");
    }

    @Test
    void aPlayerHasOnlySoManyOffers() {
        ann.in(general).command("challenge");
        ann.in(general).command("invite");

        assertRefused(ann.in(general).command("challenge", "opponent", bob), "already have 2 challenges and invites");
        assertThat(rows("SELECT name FROM identity")).containsExactly("ann");
        assertThat(ann.in(general).command("quickmatch").text()).contains("Looking for an opponent");
    }

    @Test
    void aPlayerHasOnlySoManyCommandsAMinuteButCanStillClick() {
        Message board = ann.in(general).command("play").message();
        for (int count = 1; count < 10; count++) {
            ann.in(general).command("move", "cell", "z", "symbol", "X");
        }

        assertRefused(ann.in(general).command("board"), "too many commands");
        move(ann, board, "c3X");
        pass(Duration.ofMinutes(1));
        assertThat(ann.in(general).command("board").text()).contains("Move 3");
    }

    @Test
    void aPlayerIsErasedOnlySoOften() {
        List<String> answers = new ArrayList<>();
        for (int count = 0; count < 3; count++) {
            ann.in(general).command("passplay");
            Message question = ann.click(ann.in(general).command("privacy").message(), "Forget me")
                    .message();
            answers.add(ann.click(question, "Yes").text());
        }

        assertThat(answers.get(1)).contains("I have forgotten you");
        assertThat(answers.get(2)).contains("twice in the last hour");
    }
}
