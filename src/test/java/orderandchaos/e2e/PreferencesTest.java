package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import orderandchaos.standin.Message;
import orderandchaos.standin.Snapshot;
import org.junit.jupiter.api.Test;

class PreferencesTest extends WithResults {
    @Test
    void switchesOffPingsAndChallenges() {
        Message panel = bob.in(general).command("preferences").message();
        assertThat(panel.isPrivateTo(bob)).isTrue();
        assertThat(rows("SELECT * FROM identity")).isEmpty();

        Snapshot seen = panel.snapshot();
        bob.click(seen, "Stop pings");
        bob.click(seen, "Stop pings");
        assertThat(panel.text()).contains("Pings: off", "Challenges: on");
        assertThat(ann.in(general)
                        .command("challenge", "opponent", bob)
                        .message()
                        .hasButton("Accept"))
                .isTrue();
        assertThat(bob.pings()).isEmpty();

        bob.click(panel, "Block");
        assertThat(cat.in(general).command("challenge", "opponent", bob).text()).contains("turned challenges off");
    }

    @Test
    void strangersSeeANameOnlyWhileItsOwnerAllowsIt() {
        elsewhere.nickname(bob, "Bobby");
        resign(bob, quickMatch(ann, bob));
        Message panel = bob.in(lounge).command("preferences").message();

        bob.click(panel, "Show my name");
        assertThat(leaderboard(ann, "board", "global").text()).containsSubsequence("**Anonymous player**", "**bob**");
        assertThat(ann.in(general).command("history").text()).contains("against **bob**");
        assertThat(ann.in(general).command("stats", "player", bob).text()).contains("Global rating");

        bob.click(panel, "Hide my name");
        assertThat(leaderboard(ann, "board", "global").text()).doesNotContainIgnoringCase("bob");
    }
}
