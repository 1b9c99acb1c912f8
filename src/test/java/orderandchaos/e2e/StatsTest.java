package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.Permission;
import orderandchaos.discord.ComponentId;
import orderandchaos.discord.game.BoardView;
import orderandchaos.standin.Message;
import org.junit.jupiter.api.Test;

class StatsTest extends WithResults {
    @Test
    void showsResultsBySideWithRatingsRankAndAChart() {
        play(game(ann, bob, general), ann, bob, ORDER_WINS);
        beat(ann, cat, lounge);
        beat(bob, ann, general);
        beat(ann, bob, general);

        Message stats = bob.in(general).command("stats", "player", ann).message();

        assertThat(stats.text())
                .contains(
                        "Stats for ann",
                        "#1 of 2",
                        "**Against people:** 3–1 in 4 games\nAs Order 3–0 · as Chaos 0–1",
                        "Win streak 1, best 2 · quickest win 5 moves",
                        "Head to head: **ann** 2–1 **bob**");
        assertThat(stats.files().get(0).altText())
                .contains("ratings of ann in this server over the last 3 rated games");

        general.deny(Permission.MESSAGE_ATTACH_FILES);
        Message plain = ann.in(general).command("stats").message();
        assertThat(plain.files()).isEmpty();
        assertThat(plain.text())
                .contains("3–1", "**Attach Files**", general.mention())
                .doesNotContain("Head to head");
    }

    @Test
    void abortedAndPassAndPlayGamesCountForNothingAndLookingStoresNobody() {
        resign(ann, game(ann, bob, general));
        Message alone = ann.in(general).command("passplay").message();
        play(alone, ann, ann, ORDER_WINS);

        assertThat(ann.in(general).command("stats").text()).contains("**ann** has no results yet");
        assertThat(cat.in(general).command("stats").text()).contains("**cat** has no results yet");
        assertThat(cat.in(general).command("history").text()).contains("no finished games");
        assertThat(cat.in(general).command("stats", "player", discord.bot()).text())
                .contains("Bots keep no stats");
        assertThat(rows("SELECT name FROM identity")).containsExactlyInAnyOrder("ann", "bob");
        assertThat(ann.in(general).command("history").text())
                .containsOnlyOnce("Game 2: pass-and-play, Order won")
                .contains("Game 1: no result as Order against **bob**\n-# aborted · no moves");
    }

    @Test
    void aLossToTheAiIsCountedApart() {
        Message board = ann.in(general).command("play", "difficulty", "easy").message();
        settle();
        move(ann, board, "a1X");
        resign(ann, board);

        assertThat(ann.in(general).command("stats").text())
                .contains("**Against Easy AI:** 0–1 in 1 game")
                .doesNotContain("people", "Rating");
    }

    @Test
    void aLossOnTimeIsCountedAndSaysSo() {
        play(game(ann, bob, general, "clock", "1m"), ann, bob, "a1X b2O");
        pass(Duration.ofSeconds(61));

        assertThat(ann.in(general).command("history").text()).contains("**lost** as Order", "time ran out · 2 moves");
        assertThat(bob.in(general).command("stats").text()).contains("as Chaos 1–0");
    }

    @Test
    void nothingTellsWhoAStrangerWas() {
        resign(bob, quickMatch(ann, bob));

        assertThat(ann.in(general).command("history").text())
                .contains("**won** as Order against **Anonymous player**")
                .doesNotContain("bob");
        Message theirs = ann.in(general).command("stats", "player", bob).message();
        assertThat(theirs.text()).contains("0–1").doesNotContain("Head to head", "Global rating");
        assertThat(theirs.files()).isEmpty();
        assertThat(ann.in(general).command("stats").text()).contains("**Global rating:** 1581? · #1 of 2");
    }

    @Test
    void historyPagesThroughGamesEachWithItsReview() {
        offline(database -> IntStream.range(0, 9).forEach(number -> storeWin(database, ann, bob)));

        Message history = bob.in(general).command("history").message();
        assertThat(history.isPrivateTo(bob)).isTrue();
        assertThat(history.text())
                .containsSubsequence(
                        "Game 9: **lost** as Chaos against **ann**", "five in a row · 9 moves · rated", "Game 2:")
                .doesNotContain("Game 1:");
        assertThat(history.button("Review 9").id()).isEqualTo(ComponentId.write(BoardView.REVIEW, "open", 9));

        bob.click(history, "Older");
        assertThat(history.labels()).containsExactly("Review 1", "Newer", "Older");
        assertThat(history.button("Older").enabled()).isFalse();
    }
}
