package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.Permission;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Route;
import orderandchaos.standin.Server;
import orderandchaos.standin.Snapshot;
import org.junit.jupiter.api.Test;

class HomeChannelTest extends WithEventsPage {
    private void chooseHome() {
        boss.chooseChannels(events(), news);
        pass(Duration.ofSeconds(1));
    }

    @Test
    void thePuzzleIsPostedOnceADayWithYesterdaysSolversOfThisServer() {
        pass(Duration.ofDays(1));
        assertThat(discord.requests(Route.CHANNEL_SEND)).isZero();
        chooseHome();
        Message first = news.lastMessage();
        assertThat(position(first)).isEqualTo(today().board());
        assertThat(first.text()).doesNotContainPattern("(?i)\\b[a-f][1-6][XO]?\\b");

        ann.displayName("@everyone *x*");
        solve(ann, privateAnswer(ann.click(first, "Play today’s puzzle")));
        Message retried = daily(bob);
        miss(bob, retried);
        click(bob, retried, "Try again");
        solve(bob, retried);
        solve(cat, cat.in(discord.botDm(cat)).command("puzzle").message());
        Message panel = events();
        boss.click(panel, "Turn off");
        boss.chooseChannels(panel, news);
        restart();
        waitMinutes(3);
        assertThat(news.messages()).containsExactly(first);

        stop();
        clock.advance(Duration.ofHours(20));
        start();
        waitMinutes(1);
        assertThat(news.messages()).hasSize(2);
        assertThat(news.lastMessage().text())
                .contains("2030-03-15", "first try: **\\@everyone \\*x\\***", "after a miss: **bob**")
                .doesNotContain("cat");
        assertThat(news.lastMessage().pinged()).isEmpty();
        assertThat(rows("SELECT * FROM bulletin")).isEmpty();
    }

    @Test
    void thePuzzleLeaderboardCountsFirstTriesWhereTheyWereOpened() {
        solve(ann, daily(ann));
        daily(ann);
        Message retried = daily(bob);
        miss(bob, retried);
        click(bob, retried, "Try again");
        solve(bob, retried);
        solve(cat, cat.in(discord.botDm(cat)).command("puzzle").message());
        assertThat(WithResults.places(puzzleBoard(general))).containsExactly("#1 ann");
        assertThat(WithResults.places(puzzleBoard(discord.botDm(ann))))
                .containsExactly("#1 Anonymous player", "#1 Anonymous player");

        daily(cat);
        pass(Duration.ofDays(1));
        solve(cat, daily(cat));
        assertThat(puzzleBoard(general).text()).contains("`#1` **cat** · 2 solved", "`#2` **ann** · 1 solved");

        Message panel = events();
        boss.startChooseId(panel, "1:listing:off:puzzles:0", "3").await();
        assertThat(WithResults.places(puzzleBoard(general))).containsExactly("#1 ann");
        ann.clickId(ann.in(general).command("privacy").message(), "1:privacy:forget");
        settle();
        assertThat(rows("SELECT player_id FROM club_line UNION SELECT player_id FROM puzzle_visit"))
                .containsExactly("2", "3");
        boss.clickId(panel, "1:admin:afresh");
        assertThat(rows("SELECT pool FROM club_line")).containsExactly("0");
    }

    @Test
    void aMonthEndsWhileTheBotIsDownAndIsPostedOnceAndKept() {
        chooseHome();
        Message panel = events();
        boss.choose(panel, "month");
        play(game(ann, bob, general), ann, bob, ORDER_WINS);
        assertThat(ann.in(general).command("leaderboard", "period", "season").text())
                .contains("This season", "**ann** · 1–0");

        stop();
        clock.advance(Duration.ofDays(60));
        start();
        waitMinutes(1);
        restart();
        waitMinutes(3);

        assertThat(news.messages()).hasSize(3);
        Message result = news.awaitMessage("is over");
        assertThat(result.text()).contains("Season 1 (March 2030) is over", "Champion: **ann**", "Season 2 has begun");
        assertThat(privateAnswer(bob.click(result, "Full tables")).text()).contains("`#2` **bob** · 0–1 ◄");
        Message seasons = bob.in(general).command("seasons").message();
        assertThat(seasons.text()).contains("### Season 2", "🏆 Season 1: **ann**");
        bob.choose(seasons, "Season 1 (March 2030)");
        bob.click(seasons, "Match points");
        assertThat(seasons.text()).contains("Champion: **ann**", "Nobody yet");
        assertThat(bob.in(general).command("stats", "player", ann).text()).contains("🏆 Season 1 (March 2030)");
        assertThat(ann.in(discord.botDm(ann)).command("stats").text())
                .contains("Titles won elsewhere: 1")
                .doesNotContain("March");
        assertThat(ann.in(general).command("leaderboard", "period", "season").text())
                .contains("Nobody yet");
        assertThat(ann.in(general).command("leaderboard").text()).contains("**ann** · 1–0");
        assertThat(privateAnswer(ann.in(general).command("leaderboard", "board", "global_wins", "period", "season"))
                        .text())
                .contains("Only servers have seasons");
    }

    @Test
    void whereTheHistoryIsClosedALostAnswerIsAskedForAgainOnlyWhileTheNonceLasts() {
        news.deny(Permission.MESSAGE_HISTORY);
        discord.faults().once(Route.CHANNEL_SEND, Fault.ERROR_500).once(Route.CHANNEL_SEND, Fault.ERROR_500_AFTER);
        chooseHome();
        waitMinutes(3);
        assertThat(news.messages()).hasSize(1);
        assertThat(discord.requests(Route.CHANNEL_SEND)).isEqualTo(3);

        discord.faults().once(Route.CHANNEL_SEND, Fault.ERROR_500_AFTER);
        pass(Duration.ofDays(1));
        stop();
        clock.advance(Duration.ofMinutes(10));
        start();
        waitMinutes(2);

        assertThat(news.messages()).hasSize(2);
        assertThat(discord.requests(Route.CHANNEL_SEND)).isEqualTo(4);
        assertThat(events().text()).contains("Discord never confirmed");
    }

    @Test
    void aMissingPermissionOrChannelIsShownAndCostsNoRequest() {
        news.deny(Permission.MESSAGE_SEND);
        assertThat(events().text()).contains("Home channel: off");
        chooseHome();
        waitMinutes(2);
        assertThat(events().text()).contains("I need the **Send Messages** permission in " + news.mention());
        news.deny(Permission.VIEW_CHANNEL);
        assertThat(events().text()).contains("**View Channel**");
        assertThat(discord.requests(Route.CHANNEL_SEND)).isZero();

        news.allow(Permission.MESSAGE_SEND, Permission.VIEW_CHANNEL);
        assertThat(events().text()).doesNotContain("⚠️");
        waitMinutes(1);
        assertThat(news.messages()).hasSize(1);

        news.delete();
        crown(ann, bob);
        pass(Duration.ofDays(1));
        long sent = discord.requests(Route.CHANNEL_SEND);
        Message panel = events();
        assertThat(panel.text()).contains("has been deleted");
        Channel next = club.channel("next");
        boss.chooseChannels(panel, next);
        waitMinutes(1);
        assertThat(next.messages()).hasSize(2);
        assertThat(discord.requests(Route.CHANNEL_SEND)).isEqualTo(sent + 2);
        assertThat(discord.responses(403) + discord.responses(404)).isZero();
    }

    @Test
    void aRefusedPostWaitsForAManager() {
        discord.faults().once(Route.CHANNEL_SEND, Fault.FORBIDDEN);
        chooseHome();
        waitMinutes(3);
        Message panel = events();
        Snapshot refused = panel.snapshot();
        assertThat(refused.text()).contains("Discord refused");
        assertThat(discord.requests(Route.CHANNEL_SEND)).isEqualTo(1);

        boss.click(refused, "Post again");
        boss.click(refused, "Post again");
        waitMinutes(1);

        assertThat(news.messages()).hasSize(1);
        assertThat(panel.text()).doesNotContain("⚠️");
    }

    @Test
    void onlyManagersChangeEvents() {
        Message help = ann.in(general).command("help").message();
        for (String id : List.of(
                "home:off", "home:again", "season:end:1", "champion:off", "organiser_role:off", "admin:page:events")) {
            assertRefused(ann.clickId(help, "1:" + id), "**Manage Server**");
        }
    }

    @Test
    void aServerIsWelcomedWhenItAddsTheBotAndAtNoOtherTime() {
        Server fresh = discord.serverWithoutBot("Fresh");
        Channel rules = fresh.channel("rules").deny(Permission.MESSAGE_SEND);
        Channel chat = fresh.channel("chat");
        Server silent = discord.serverWithoutBot("Silent");
        silent.channel("closed").deny(Permission.VIEW_CHANNEL);
        fresh.addBot();
        silent.addBot();
        events();
        pass(Duration.ofSeconds(1));
        assertThat(chat.lastMessage().text()).contains("Thanks for adding");
        assertThat(privateAnswer(ann.click(chat.lastMessage(), "Learn")).text()).contains("Lesson 1");

        restart();
        fresh.becomeUnavailable();
        fresh.becomeAvailable();
        events();
        fresh.becomeUnavailable();
        restart();
        fresh.becomeAvailable();
        ann.in(chat).command("help");
        waitMinutes(1);

        assertThat(rules.messages()).isEmpty();
        assertThat(discord.requests(Route.CHANNEL_SEND)).isEqualTo(1);
    }

    @Test
    void longTablesAndManySeasonsWithTheLongestNamesArePaged() {
        Sql sql = new Sql(database());
        String each = "WITH RECURSIVE each(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM each WHERE n < 40) ";
        sql.run(each + "INSERT INTO player (id) SELECT n FROM each");
        sql.run(each + "INSERT INTO identity SELECT n, n, '%s' FROM each".formatted("🐉".repeat(32)));
        sql.run(each
                + "INSERT INTO season SELECT %d, n, n - 1, n, 'QUARTER', 1901232000000 FROM each".formatted(club.id()));
        sql.run(each + "INSERT INTO title SELECT n, %d, n, NULL, NULL, 0 FROM each".formatted(club.id()));
        sql.run("INSERT INTO champion SELECT title.id, player.id FROM title, player");
        sql.run("""
                INSERT INTO club_line SELECT %d, 'MATCH_POINTS', period, id, id / 2, id %% 2, 1
                FROM player, (SELECT 0 AS period UNION SELECT 40)
                """.formatted(club.id()));

        Message seasons = ann.in(general).command("seasons").message();
        assertThat(seasons.text()).contains("Season 41", "20 (20–0–1)", "19.5 (19–1–1)", "and 38 others");
        ann.choose(seasons, "Season 17 (Q1 2030)");
        ann.choose(seasons, "Season 5 (Q1 2030)");
        ann.choose(seasons, "Season 1 (Q1 2030)");
        IntStream.range(0, 3).forEach(turn -> ann.click(seasons, "Next"));

        assertThat(seasons.text())
                .contains("Joint champions", "and 35 others", "Page 4 of 4", "1 (1–0–1)", "0.5 (0–1–1)");
        assertThat(seasons.snapshot().button("Next").enabled()).isFalse();
    }

    private Message puzzleBoard(Channel channel) {
        return ann.in(channel).command("leaderboard", "board", "puzzles").message();
    }
}
