package orderandchaos.e2e;

import static orderandchaos.standin.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import orderandchaos.standin.Server;
import org.junit.jupiter.api.Test;

/** What becomes of a server's data when its channels, its members' names or the bot itself go. */
class ServersTest extends WithResults {
    private static final String INSULT = "Abusive Aardvark";

    @Test
    void aServersDataIsErasedThirtyDaysAfterItRemovesTheBot() {
        furnish();
        List<String> before = storedOf(club);
        List<String> others = storedOf(elsewhere);
        assertThat(before).containsExactly("channel", "message", "nickname", "rules", "unlisted");

        club.kickBot();
        awaitRemoved(club);
        passDays(29);
        assertThat(storedOf(club)).isEqualTo(before);
        passDays(1);

        await().untilAsserted(() -> assertThat(storedOf(club)).isEmpty());
        assertThat(storedOf(elsewhere)).isNotEmpty().isEqualTo(others);
        assertThat(ann.in(lounge).command("stats").text()).contains("people: **2–0**");
        assertStandingsFollowFromTheGames();
    }

    @Test
    void aRemovalWhileTheBotWasDownCountsToo() {
        furnish();
        stop();
        club.kickBot();
        start();
        awaitRemoved(club);

        passDays(30);

        await().untilAsserted(() -> assertThat(storedOf(club)).isEmpty());
    }

    @Test
    void addingTheBotAgainCancelsTheErasure() {
        furnish();
        List<String> before = storedOf(club);
        club.kickBot();
        awaitRemoved(club);
        passDays(29);

        club.addBot();
        awaitRemoved();
        passDays(2);

        assertThat(storedOf(club)).isEqualTo(before);
    }

    @Test
    void anOutageOfTheServerIsNoRemoval() {
        furnish();
        List<String> before = storedOf(club);

        club.becomeUnavailable();
        // Events come in order, so once this one is noticed the outage has been too.
        elsewhere.kickBot();
        awaitRemoved(elsewhere);
        restart();
        passDays(30);

        await().untilAsserted(() -> assertThat(storedOf(elsewhere)).isEmpty());
        assertThat(storedOf(club)).isEqualTo(before);
        assertThat(rows("SELECT deleted FROM allowed_channel")).containsExactly("0");
    }

    @Test
    void playersAreNeverSentToADeletedChannel() {
        Channel first = club.channel("first");
        Channel second = club.channel("second");
        cat.chooseChannels(panel(), first, second);

        first.delete();
        awaitDeleted(1);
        assertRefused(ann.in(general).command("play"), "Play in " + second.mention());

        stop();
        second.delete();
        start();
        awaitDeleted(2);
        assertRefused(
                ann.in(general).command("play"),
                "A manager must choose another in </admin:"
                        + discord.application().command("admin").get("id").asText() + ">");
        Message panel = panel();
        cat.choose(panel, "5m");
        assertThat(panel.text()).contains("every allowed channel has been deleted");
        assertThat(panel.snapshot().json()).doesNotContain(Long.toString(first.id()), Long.toString(second.id()));

        cat.click(panel, "Allow any channel");
        assertThat(ann.in(general).command("play").text()).contains("Move 1");
    }

    @Test
    void aNewNicknameShowsAfterAClick() {
        club.nickname(ann, INSULT);
        beat(ann, bob, general);
        Message board = game(ann, bob, general);
        assertThat(places(leaderboard(bob))).containsExactly("#1 " + INSULT, "#2 bob");

        club.nickname(ann, "Polite Pat");
        move(ann, board, "c3X");

        assertThat(board.text()).contains("Polite Pat").doesNotContain(INSULT);
        assertThat(places(leaderboard(bob))).containsExactly("#1 Polite Pat", "#2 bob");
    }

    @Test
    void aManagerTakesAPlayerOffTheBoardsAndPutsThemBack() {
        club.nickname(ann, INSULT);
        beat(ann, bob, general);
        beat(ann, bob, lounge);
        Message panel = panel();
        cat.click(panel, "Corrections");
        cat.click(panel, "Take a player off");

        cat.choose(panel, "#1 " + INSULT);
        assertThat(panel.text()).contains("**" + INSULT + "** is off this server’s leaderboards");
        beat(ann, bob, general);
        for (String board : List.of("wins", "rating", "order", "chaos")) {
            assertThat(leaderboard(bob, "board", board).text()).doesNotContain(INSULT);
        }
        assertThat(places(leaderboard(bob))).containsExactly("#1 bob");
        assertThat(places(bob.in(lounge).command("leaderboard").message())).containsExactly("#1 ann", "#2 bob");
        assertStandingsFollowFromTheGames();

        cat.choose(panel, "#1 " + INSULT);
        assertThat(panel.text()).contains("is back on this server’s leaderboards");
        assertThat(leaderboard(bob).text()).contains("`#1` **" + INSULT + "** · 2–0");
        assertThat(leaderboard(bob, "board", "order").text()).contains("**" + INSULT + "** · 1720");
        assertStandingsFollowFromTheGames();
    }

    @Test
    void onlyAManagerCanTakeAPlayerOff() {
        beat(ann, bob, general);
        Message help = bob.in(general).command("help").message();

        assertRefused(bob.startChooseId(help, "1:listing:off:wins:0", "1").await(), "**Manage Server**");

        assertThat(places(leaderboard(bob))).containsExactly("#1 ann", "#2 bob");
    }

    @Test
    void beingTakenOffIsInTheExportAndGoesWithForgetMe() throws IOException {
        furnish();
        Message privacy = bob.in(general).command("privacy").message();

        JsonNode export = new ObjectMapper()
                .readTree(privateAnswer(bob.click(privacy, "Export"))
                        .files()
                        .get(0)
                        .bytes());
        assertThat(export.at("/taken_off_leaderboards/0/server_id").textValue()).isEqualTo(Long.toString(club.id()));
        assertThat(export.get("ratings")).hasSize(2);

        bob.click(privacy, "Forget me");
        bob.click(privacy, "Yes, forget me");
        assertThat(rows("SELECT * FROM unlisted")).isEmpty();
    }

    private Message panel() {
        club.manager(cat);
        return cat.in(general).command("admin").message();
    }

    private void furnish() {
        club.nickname(ann, "Annie");
        elsewhere.nickname(ann, "Anna");
        beat(ann, bob, general);
        beat(ann, bob, lounge);
        Message panel = panel();
        cat.chooseChannels(panel, general);
        cat.click(panel, "Corrections");
        cat.click(panel, "Take a player off");
        cat.choose(panel, "#2 bob");
        await().until(() -> rows("SELECT * FROM server").size() == 2);
    }

    private List<String> storedOf(Server server) {
        return rows("""
                SELECT DISTINCT kind FROM (
                    SELECT 'rules' AS kind, server_id FROM house_rules UNION SELECT 'channel', server_id FROM allowed_channel
                    UNION SELECT 'nickname', server_id FROM nickname UNION SELECT 'unlisted', server_id FROM unlisted
                    UNION SELECT 'message', server_id FROM copy UNION SELECT 'message', server_id FROM offer)
                WHERE server_id = %d ORDER BY kind
                """.formatted(server.id()));
    }

    private void passDays(int days) {
        pass(Duration.ofDays(days));
    }

    private void awaitRemoved(Server... servers) {
        List<String> ids =
                Stream.of(servers).map(server -> Long.toString(server.id())).toList();
        awaitRows("SELECT id FROM server WHERE removed_at IS NOT NULL", ids);
    }

    private void awaitDeleted(int count) {
        awaitRows("SELECT sum(deleted) FROM allowed_channel", List.of(Integer.toString(count)));
    }

    private void awaitRows(String query, List<String> expected) {
        await().pollInterval(Duration.ofMillis(10)).untilAsserted(() -> {
            pass(Duration.ZERO);
            assertThat(rows(query)).isEqualTo(expected);
        });
    }
}
