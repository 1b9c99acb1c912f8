package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.Permission;
import orderandchaos.discord.board.BoardView;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.play.Pace;
import orderandchaos.play.game.Lineup;
import orderandchaos.play.game.Setup;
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
                        "🟡 Order 1720 · 🟣 Chaos 1338",
                        "Rating 1529",
                        "Against people: **2–1**",
                        "**ann** 2–1 **bob**");
        assertRefused(cat.click(stats, "Details"), "Order 2–0 · Chaos 0–1 · streak 1, best 1 · quickest win 5 moves");
        assertRefused(ann.click(stats, "Details"), "Order 3–0");
        assertThat(stats.files().get(0).altText()).contains("Ratings of ann over 3 games");

        general.deny(Permission.MESSAGE_ATTACH_FILES);
        Message plain = ann.in(general).command("stats").message();
        assertThat(plain.files()).isEmpty();
        assertThat(plain.text())
                .contains("3–1", "**Attach Files**", general.mention())
                .doesNotContain("**bob**");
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
                .containsOnlyOnce("Pass-and-play: Order won")
                .contains("No result against **bob**\n-# Order · aborted");
    }

    @Test
    void aLossToTheAiIsCountedApart() {
        Message board = ann.in(general).command("play", "difficulty", "easy").message();
        settle();
        move(ann, board, "a1X");
        resign(ann, board);

        assertThat(ann.in(general).command("stats").text())
                .contains("Against Easy AI: **0–1**")
                .doesNotContain("people", "Rating");
    }

    @Test
    void aLossOnTimeIsCountedAndSaysSo() {
        play(game(ann, bob, general, "clock", "1m"), ann, bob, "a1X b2O");
        pass(Duration.ofSeconds(61));

        assertThat(ann.in(general).command("history").text()).contains("Lost to **bob**", "Order · time ran out");
        assertThat(bob.click(bob.in(general).command("stats").message(), "Details")
                        .text())
                .contains("Chaos 1–0");
    }

    @Test
    void nothingTellsWhoAStrangerWas() {
        resign(bob, quickMatch(ann, bob));

        assertThat(ann.in(general).command("history").text())
                .contains("Won against **Anonymous player**")
                .doesNotContain("bob");
        Message theirs = ann.in(general).command("stats", "player", bob).message();
        assertThat(theirs.text()).isEqualTo("**bob** has no results to show here.");
        assertThat(theirs.files()).isEmpty();
        assertRefused(ann.in(general).command("stats"), "**Global rating 1662** · still placing");
        assertRefused(bob.clickId(theirs, ComponentId.write("stats", "details", ann.id())), "no results to show");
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
                .contains("people: **1–0**", "**ann** 1–0 **bob**")
                .doesNotContain("1–3", "all servers");
        assertThat(stats.awaitFollowUp().isPrivateTo(bob)).isTrue();
        assertThat(stats.awaitFollowUp().text()).contains("**ann** 1–3 **bob**");
        assertRefused(bob.click(stats.message(), "Details"), "people: **1–0**");
        assertRefused(ann.in(general).command("stats"), "people: **1–3**");
        assertThat(cat.in(lounge).command("stats", "player", ann).text()).contains("no results to show");

        ann.click(ann.in(general).command("preferences").message(), "Show my name");
        assertThat(bob.in(lounge).command("stats", "player", ann).text())
                .contains("people: **1–3**")
                .doesNotContain("**bob**");
        assertThat(ann.in(general).command("stats").isPrivate()).isFalse();
    }

    @Test
    void anAnonymousPlayerIsToldTheirGlobalPlacePrivately() {
        offline(database -> {
            Lineup lineup = new Lineup(seat(database, ann), seat(database, bob));
            store(database, Setup.quickMatch(lineup, Pace.ONE_DAY), ORDER_WINS, false);
            store(database, Setup.quickMatch(lineup, Pace.ONE_DAY), ORDER_WINS, false);
            store(database, Setup.quickMatch(lineup.swapped(), Pace.ONE_DAY), CHAOS_WINS, false);
        });

        Reply asked = ann.in(general).command("leaderboard", "board", "global");
        Message board = asked.message();
        assertThat(asked.awaitFollowUp().isPrivateTo(ann)).isTrue();
        assertThat(asked.awaitFollowUp().text()).contains("You: #1 of 2");
        assertThat(ann.choose(board, "global_wins").awaitFollowUp().text()).contains("You: #1 of 2 · 3–0");
        Message ofServer = leaderboard(ann, "board", "rating");
        assertThat(ann.click(ofServer, "Global").awaitFollowUp().text()).contains("You: #1 of 2");
        assertThat(ofServer.text()).doesNotContain("◄", "ann");
        assertRefused(bob.choose(board, "global"), "You: #2 of 2");

        assertThat(board.history())
                .allSatisfy(
                        look -> assertThat(look.text()).contains("Anonymous").doesNotContain("◄", "You", " of 2"));
    }

    @Test
    void historyPagesThroughGamesEachWithItsReview() {
        offline(database -> IntStream.range(0, 6).forEach(number -> storeWin(database, ann, bob)));

        Message history = bob.in(general).command("history").message();
        assertThat(history.isPrivateTo(bob)).isTrue();
        assertThat(history.text()).contains("Lost to **ann**\n-# Chaos");
        assertThat(history.labels())
                .containsExactly("Review 6", "Review 5", "Review 4", "Review 3", "Review 2", "Newer", "Older");
        assertThat(history.button("Review 6").id()).isEqualTo(ComponentId.write(BoardView.REVIEW, "open", 6));

        bob.click(history, "Older");
        assertThat(history.labels()).containsExactly("Review 1", "Newer", "Older");
        assertThat(history.button("Older").enabled()).isFalse();
    }
}
