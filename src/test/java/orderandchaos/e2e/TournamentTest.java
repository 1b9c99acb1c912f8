package orderandchaos.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import orderandchaos.standin.Message;
import orderandchaos.standin.Role;
import orderandchaos.standin.User;
import org.junit.jupiter.api.Test;

/** One event of each format, as its organiser and its players see it. */
class TournamentTest extends WithTournaments {
    @Test
    void aSwissRunsItselfFromItsStartTimeToItsWinner() {
        create("swiss", List.of(ann, bob, cat), "starts", "in 2h");
        assertThat(card.text())
                .contains(
                        "<t:" + clock.instant().plusSeconds(7200).getEpochSecond() + ":F>",
                        "**3 players** have joined");
        pass(Duration.ofHours(2));

        Message call = general.lastMessage();
        assertThat(call.pinged()).containsExactlyInAnyOrder(ann, bob, cat);
        assertThat(call.text())
                .contains("Round 1 of 2", ann.mention() + " v " + bob.mention(), cat.mention() + " has a bye");
        assertRefused(cat.click(call, "Play"), "You have a bye");
        Message waiting = press(bob, call, "Play");
        assertThat(waiting.isPrivateTo(bob)).isTrue();
        assertThat(waiting.text()).contains("You have checked in");
        pass(Duration.ofMinutes(4));
        assertThat(rows("SELECT id FROM game")).isEmpty();

        press(ann, call, "Play");
        assertThat(board(bob)).isSameAs(waiting);
        assertThat(waiting.text()).contains("match 1/2", "10 min left in all");
        assertThat(bob.awaitPing(2).labels()).containsExactly("Play");
        assertThat(press(dan, card, "Join").text()).contains("from the next round");
        orderWins(ann, bob);
        resign(bob, board(bob));

        assertThat(card.text()).contains("Round 2 of 2", "**ann** · 1");
        assertThat(posted("Round 2 of 2").get(0).pinged()).containsExactlyInAnyOrder(ann, bob, cat, dan);
        win(ann, cat);
        Message late = press(dan, card, "Play");
        pass(Duration.ofMinutes(5));

        assertThat(late.text()).contains("check-in is over", "forfeit");
        assertThat(general.lastMessage().text()).contains(ann.mention() + " has won");
        assertThat(general.lastMessage().pinged()).containsExactly(ann);
        assertThat(general.messages())
                .as("the card, two calls, a reminder and the winner")
                .hasSize(5);
        assertThat(card.labels()).containsExactly("Standings", "Manage");
        Message table = press(bob, card, "Standings");
        assertThat(table.text()).contains("`1` **ann** · 2\n", "**cat** · 1 (3, 1)");
        press(bob, table, "Pairings");
        press(bob, table, "Earlier");
        assertThat(table.text()).contains("**ann** 1–0 **bob**", "**cat** has a bye");
    }

    @Test
    void aTournamentMatchHasNoRematch() {
        begin("league", ann, bob, cat, dan);
        press(ann, card, "Play");
        press(dan, card, "Play");
        resign(dan, board(dan));
        Message second = board(dan);
        resign(dan, second);

        assertRefused(dan.clickId(second, "1:game:rematch:2:0:same"), "match of this round is over");
    }

    @Test
    void aKnockoutReplaysADrawAndItsOrganiserCorrectsAResult() {
        begin("knockout", ann, bob, cat, dan);
        assertThat(card.text()).contains("Semi-finals", "**ann** (1) v **dan** (4)");
        press(ann, card, "Play");
        press(dan, card, "Play");
        pass(Duration.ofSeconds(5));
        assertThat(card.text()).contains("**dan** (4) · playing");
        orderWins(ann, dan);
        orderWins(dan, ann);
        assertThat(posted("was drawn").get(0).pinged()).containsExactlyInAnyOrder(ann, dan);
        assertThat(cat.in(general).command("history", "player", ann).message().labels())
                .containsExactly("Review 2", "Review 1");
        Message admin = org.in(general).command("admin").message();
        org.click(admin, "Events");
        Message file = press(org, press(org, admin, "Export"), "Download results");
        assertThat(new String(file.files().get(0).bytes(), UTF_8).lines().skip(1))
                .hasSize(2)
                .allMatch(row -> row.contains(",tournament,Cup,"));
        win(dan, ann);
        win(bob, cat);

        Message panel = press(org, card, "Manage");
        press(org, panel, "Correct…");
        org.choose(panel, "bob v cat");
        org.choose(panel, "0–1: cat wins");
        settle();

        assertThat(panel.text()).contains("The result is now **bob** 0–1 **cat**");
        assertThat(posted("Corrected: ").get(0).pinged()).containsExactlyInAnyOrder(bob, cat);
        assertThat(posted("stepped in").get(0).pinged()).containsExactlyInAnyOrder(dan, cat);
        assertRefused(bob.click(card, "Play"), "knocked out");
        win(cat, dan);
        assertThat(card.text()).contains("**cat** has won");
        assertThat(press(bob, card, "Standings").text()).contains("**Final**", "**dan** (4) 0–1 **cat** (3)");
    }

    @Test
    void aLeagueGoesOnWithoutThoseWhoLeaveOrAreRemoved() {
        begin("league", ann, bob, cat, dan);
        Message question = press(dan, card, "Leave");
        assertThat(question.text()).startsWith("Leave **Cup** for good?");
        press(dan, question, "Yes, leave");
        assertThat(question.text()).contains("You have left");
        press(bob, card, "Play");
        press(cat, card, "Play");
        Message board = board(bob);

        Message panel = press(org, card, "Manage");
        press(org, panel, "Remove…");
        org.choose(panel, "cat");
        press(org, panel, "Yes, remove them");

        assertThat(board.labels()).containsExactly("Standings");
        assertThat(board.text()).contains("An organiser or manager stopped this match");
        win(bob, ann);
        assertThat(card.text()).contains("**bob** has won", "**dan** (left)", "`4` **cat** (removed)");
        assertThat(press(bob, board, "Standings").text()).contains("`1` **bob** · 1");
        assertThat(ann.in(general).command("tournament show").text()).contains("**Cup** · League", "🏆 **bob**");
    }

    @Test
    void leavingASwissAsksFirstOnlyIfItForfeitsAMatch() {
        begin("swiss", ann, bob, cat, dan, org);
        assertThat(press(org, card, "Leave").text()).contains("You can join again");

        Message question = press(ann, card, "Leave");
        assertThat(question.text()).contains("You forfeit your match of this round");
        assertThat(rows("SELECT verdict FROM pairing WHERE board = 1")).containsExactly("PENDING");
        press(ann, question, "Yes, leave");

        assertThat(rows("SELECT verdict FROM pairing WHERE board = 1")).containsExactly("SECOND_BY_FORFEIT");
    }

    @Test
    void onlyManagersAndTheChosenRoleOrganise() {
        Role hosts = club.role("Hosts").give(ann);
        club.role("Guests").give(ann).give(bob);
        assertRefused(ann.in(general).command("tournament create", "name", "Cup"), "Only organisers");
        Message admin = org.in(general).command("admin").message();
        org.click(admin, "Events");
        org.click(admin, "Roles");
        org.chooseRoles(admin, "Choose the organisers’ role", hosts);
        assertRefused(ann.in(general).command("tournament create", "name", "Cup", "starts", "19:00"), "19:00 UTC+1");
        assertRefused(
                ann.in(general).command("tournament create", "name", "Cup", "format", "league", "rounds", 3),
                "Only a Swiss");

        card = ann.in(general)
                .command("tournament create", "name", "@everyone *Cup*")
                .message();

        assertThat(card.text()).contains("\\@everyone \\*Cup\\*", "Swiss · 1 minute a move");
        assertRefused(bob.click(card, "Start"), "Only organisers");
        assertRefused(ann.click(card, "Start"), "at least 3 players");
        Message panel = press(ann, card, "Manage");
        press(ann, panel, "Cancel it…");
        hosts.take(ann);
        assertRefused(ann.click(panel, "Yes, cancel it"), "Only organisers");
        hosts.give(ann);
        press(ann, panel, "Yes, cancel it");
        assertThat(card.text()).contains("An organiser has cancelled");
        assertThat(card.labels()).isEmpty();
    }

    @Test
    void tooFewPlayersCancelItWithTheReason() {
        create("knockout", List.of(ann, bob, cat), "starts", "in 10 min");
        press(cat, card, "Leave");
        pass(Duration.ofMinutes(10));

        assertThat(general.lastMessage().text()).contains("fewer than 3 players");
        assertThat(general.lastMessage().pinged()).containsExactlyInAnyOrder(ann, bob);
    }

    @Test
    void theLargestFieldWithTheLongestNamesFitsAndIsPingedOnce() {
        List<User> players = IntStream.range(0, 128)
                .mapToObj(number -> discord.user("p" + number).displayName((number % 2 == 0 ? "🐉" : "_").repeat(32)))
                .toList();
        card = org.in(general)
                .command("tournament create", "name", "_".repeat(50), "format", "knockout")
                .message();
        players.forEach(player -> player.startClick(card, "Join").kind());
        settle();
        assertRefused(ann.click(card, "Join"), "takes 128 players");
        new Sql(database()).run("UPDATE player SET pings = 0 WHERE id = 1");
        press(org, card, "Start");

        assertThat(players.stream().map(player -> player.pings().size()))
                .containsOnlyOnce(0)
                .containsOnly(0, 1);
        assertThat(posted("Round 1 of 7")).hasSize(2);
        Message bracket = press(players.get(1), card, "Standings");
        assertThat(bracket.text()).contains("Page 3 of 6", "(2) v ");
        IntStream.range(3, 6).forEach(page -> press(players.get(1), bracket, "Next"));
        assertThat(bracket.button("Next").enabled()).isFalse();
        Message panel = press(org, card, "Manage");
        press(org, panel, "Correct…");
        press(org, panel, "Next");
        org.choose(panel, panel.menu().values().get(0));
        assertThat(panel.menu().options()).hasSize(3);
    }
}
