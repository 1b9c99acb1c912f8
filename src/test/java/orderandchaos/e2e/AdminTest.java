package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import orderandchaos.standin.Snapshot;
import org.junit.jupiter.api.Test;

class AdminTest extends WithResults {
    private Message panel() {
        club.manager(cat);
        return cat.in(general).command("admin").message();
    }

    private Message corrections() {
        Message panel = panel();
        cat.click(panel, "Corrections");
        return panel;
    }

    @Test
    void eachPageHasItsOwnControlsAndLeadsToTheOthers() {
        Message panel = panel();
        assertThat(panel.labels())
                .contains("Turn off", "Games", "Events", "Corrections")
                .doesNotContain("Void a game");

        cat.click(panel, "Corrections");
        assertThat(panel.labels()).contains("Void a game").doesNotContain("Turn off");
        cat.click(panel, "Void a game");
        cat.click(panel, "Back");
        assertThat(panel.text()).contains("### Corrections");

        cat.click(panel, "Events");
        cat.click(panel, "Roles");
        assertThat(panel.text()).contains("Champion’s role", "organisers");
        cat.click(panel, "Back");
        assertThat(panel.text()).contains("Home channel").doesNotContain("Champion’s role");

        cat.clickId(panel, "1:admin:panel");
        assertThat(panel.text()).contains("### This server’s rules");
    }

    @Test
    void onlyManagersOfThisServerGetAnywhere() {
        beat(ann, bob, general);
        Message elsewhereBoard = game(ann, bob, lounge);
        club.showEveryCommand();

        Message refusal = ann.in(general).command("admin").message();
        assertThat(refusal.text()).contains("**Manage Server**");
        for (String id : List.of("1:admin:apply:void:1", "1:admin:afresh", "1:admin:cross:off", "1:admin:list:stop")) {
            assertThat(ann.clickId(refusal, id).text()).contains("**Manage Server**");
        }
        Message panel = panel();
        assertThat(cat.clickId(panel, "1:admin:apply:stop:2").text()).contains("not going on in this server");
        assertThat(cat.clickId(panel, "1:admin:apply:void:2").text()).contains("does not count for this server");

        assertThat(elsewhereBoard.hasButton("⋯")).isTrue();
        assertThat(places(leaderboard(ann))).containsExactly("#1 ann", "#2 bob");
        assertThat(rows("SELECT * FROM house_rules")).isEmpty();
    }

    @Test
    void setsChannelsClockAndCrossServerPlay() {
        Channel games = club.channel("games");
        Message panel = panel();
        assertThat(panel.isPrivateTo(cat)).isTrue();

        cat.chooseChannels(panel, games);
        cat.choose(panel, "5m");
        cat.click(panel, "Turn off");

        assertThat(panel.text()).contains(games.mention(), "Cross-server play: off");
        assertThat(ann.in(general).command("play").text()).contains("Play in " + games.mention());
        assertThat(ann.in(games).command("challenge").text()).contains("5 minutes a move");
        assertThat(ann.in(games).command("quickmatch").text()).contains("turned cross-server play off");

        cat.chooseChannels(panel);
        cat.click(panel, "Turn on");
        assertThat(ann.in(general).command("invite").text()).contains("Your invite code", "5 minutes a move");
    }

    @Test
    void endsAStuckGameOfThisServer() {
        Message board = game(ann, bob, general);
        play(board, ann, bob, "a1X b2O");
        Message panel = corrections();

        cat.click(panel, "End a game");
        cat.choose(panel, "1");
        assertThat(panel.text()).contains("Game 1: **ann** vs **bob**", "Order to play move 3");
        cat.click(panel, "End game 1");
        settle();

        assertThat(board.text()).contains("A server manager ended this game");
        assertThat(rows("SELECT * FROM tally")).isEmpty();
    }

    @Test
    void aManagerCannotEscapeALossOnOtherBoardsThanTheirOwn() {
        Message challenge = game(bob, cat, lounge);
        play(challenge, bob, cat, "a1X b2O");
        Message takenHome = cat.in(general).command("board").message();
        Message match = quickMatch(ann, bob);
        Message panel = corrections();

        cat.click(panel, "End a game");
        assertThat(panel.text()).contains("No game is going on", "left to their clocks");
        for (String id : List.of("1:admin:apply:stop:1", "1:admin:apply:stop:2")) {
            assertThat(cat.clickId(panel, id).text()).contains("not yours to end");
        }

        settle();
        assertThat(List.of(takenHome, match)).allMatch(board -> board.hasButton("⋯"));
    }

    @Test
    void endsAnUnratedQuickMatchThatIsShownHereWithoutNamingStrangers() {
        int rated = limits().ratedGamesPerPairPerDay();
        IntStream.range(0, rated).forEach(any -> resign(bob, quickMatch(ann, bob)));
        List<String> tallies = rows("SELECT * FROM tally");
        String number = Integer.toString(rated + 1);
        Message theirs = quickMatch(ann, bob);
        Message panel = corrections();

        cat.click(panel, "End a game");
        assertThat(panel.dump()).doesNotContain("bob");
        cat.choose(panel, number);
        assertThat(theirs.hasButton("⋯")).isTrue();
        cat.click(panel, "End game " + number);
        settle();

        assertThat(theirs.text()).contains("A server manager ended this game");
        assertThat(rows("SELECT * FROM tally")).isEqualTo(tallies);
        cat.click(panel, "End a game");
        assertThat(panel.text()).contains("No game is going on");
    }

    @Test
    void voidsAnOldGameAndRecomputesWhatFollowed() {
        Message first = beat(bob, ann, general);
        offline(database -> IntStream.range(0, 60).forEach(number -> storeWin(database, cat, ann)));
        Message panel = corrections();

        cat.click(panel, "Void a game");
        cat.choose(panel, "Games 1 to 11");
        cat.choose(panel, "1");
        Snapshot question = panel.snapshot();
        cat.click(question, "Void game 1");
        settle();

        assertThat(panel.text()).contains("Game 1 is void");
        assertThat(first.text()).contains("voided this game").doesNotContain("(+");
        assertThat(cat.click(question, "Void game 1").text()).contains("voided already");
        assertThat(leaderboard(ann, "board", "rating").text())
                .containsSubsequence("**cat** · 1964", "**ann** · 1036")
                .doesNotContain("bob");
        assertThat(rows("SELECT round(value) FROM rating WHERE end_order = 2 ORDER BY value"))
                .as("the next game is now between two newcomers")
                .containsExactly("1338.0", "1662.0");
        assertThat(bob.in(general).command("stats").text()).contains("no results yet");
        assertThat(bob.in(general).command("history").text()).contains("voided");
        assertStandingsFollowFromTheGames();
    }

    @Test
    void aFreshStartEmptiesThisServersBoardsAndKeepsTheGames() {
        beat(ann, bob, general);
        beat(ann, bob, lounge);
        Message panel = corrections();

        cat.click(panel, "Reset leaderboards");
        cat.click(panel, "Cancel");
        assertThat(places(leaderboard(ann))).hasSize(2);
        cat.click(panel, "Reset leaderboards");
        cat.click(panel, "Yes, reset them");

        assertThat(places(leaderboard(ann))).isEmpty();
        assertThat(places(ann.in(lounge).command("leaderboard").message())).hasSize(2);
        assertThat(beat(ann, cat, general).text()).contains("1662 (+162)");
        assertThat(leaderboard(ann).text()).contains("**ann** · 1–0");
        assertThat(ann.in(general).command("stats").text()).contains("people: **3–0**");
        assertStandingsFollowFromTheGames();
    }
}
