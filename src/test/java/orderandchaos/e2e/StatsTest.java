package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.Permission;
import orderandchaos.discord.board.BoardView;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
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
                        "**Against people:** 2–1 in 3 games\nAs Order 2–0 · as Chaos 0–1",
                        "Win streak 1, best 1 · quickest win 5 moves",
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
        assertThat(theirs.text()).isEqualTo("**bob** has no results to show here.");
        assertThat(theirs.files()).isEmpty();
        assertRefused(ann.in(general).command("stats"), "**Global rating:** 1581? · #1 of 2");
        assertThat(bob.in(general).command("stats", "player", ann).text()).contains("no results to show");
        assertThat(bob.in(discord.botDm(bob)).command("stats", "player", ann).text())
                .contains("no results to show");
        assertThat(general.messages()).noneMatch(message -> message.text().contains("1662"));
    }

    @Test
    void aChannelIsShownOnlyTheResultsThatAllItsReadersCanSee() {
        beat(ann, bob, club.channel("games"));
        beat(bob, ann, club.channel("staff").onlyFor(ann, bob), "rated", false);
        beat(bob, ann, club.channel("not-cat").closeTo(cat), "rated", false);
        beat(bob, ann, discord.friendDm(ann, bob));

        Reply stats = bob.in(general).command("stats", "player", ann);

        assertThat(stats.text())
                .contains("1–0 in 1 game", "**ann** 1–0 **bob**")
                .doesNotContain("1–3", "all servers");
        assertThat(stats.awaitFollowUp().isPrivateTo(bob)).isTrue();
        assertThat(stats.awaitFollowUp().text()).contains("**ann** 1–3 **bob**");
        assertRefused(ann.in(general).command("stats"), "1–3 in 4 games");
        assertThat(cat.in(lounge).command("stats", "player", ann).text()).contains("no results to show");

        ann.click(ann.in(general).command("preferences").message(), "Show my name");
        assertThat(bob.in(lounge).command("stats", "player", ann).text())
                .contains("1–3 in 4 games")
                .doesNotContain("Head to head");
        assertThat(ann.in(general).command("stats").isPrivate()).isFalse();
    }

    @Test
    void anAnonymousPlayerIsToldTheirGlobalPlacePrivately() {
        resign(bob, quickMatch(ann, bob));

        Reply asked = ann.in(general).command("leaderboard", "board", "global");
        Message board = asked.message();
        assertThat(asked.awaitFollowUp().isPrivateTo(ann)).isTrue();
        assertThat(asked.awaitFollowUp().text()).contains("Your place: **#1** of 2");
        assertThat(ann.choose(board, "global_order").awaitFollowUp().text()).contains("Your place: **#1** of 1");
        assertRefused(bob.choose(board, "global_chaos"), "Your place: **#1** of 1");

        assertThat(board.history())
                .allSatisfy(
                        look -> assertThat(look.text()).contains("Anonymous").doesNotContain("◄", "You"));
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
