package orderandchaos.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static orderandchaos.standin.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import net.dv8tion.jda.api.Permission;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import orderandchaos.standin.Route;
import org.junit.jupiter.api.Test;

/** What can befall a tournament's messages, and the bot. */
class TournamentFaultsTest extends WithTournaments {
    @Test
    void aRestartNeitherForfeitsNorCallsARoundTwice() {
        Message call = begin("swiss", ann, bob, cat);
        press(ann, call, "Play");
        pass(Duration.ofMinutes(4));
        stop();
        new Sql(database()).run("UPDATE notice SET retry_at = 0");

        start();
        assertThat(posted("Round 1")).hasSize(1);
        stop();
        clock.advance(Duration.ofHours(3));
        start();
        pass(Duration.ofSeconds(59));

        press(bob, call, "Play");
        Message ping = ann.awaitPing(2);
        press(ann, ping, "Play");

        assertThat(ping.isPrivate()).isFalse();
        move(ann, board(ann), "c3X");
        assertThat(position(board(bob)).stones()).isEqualTo(1);
        assertThat(ping.isDeleted()).isTrue();
    }

    @Test
    void afterALongDowntimeOnlyThoseWhoHaveYetToCheckInAreCalledAgain() {
        press(ann, begin("swiss", ann, bob, cat), "Play");
        pass(Duration.ofSeconds(295));
        stop();
        clock.advance(Duration.ofHours(3));
        start();
        pass(Duration.ofSeconds(10));

        Message reminder = bob.awaitPing(3);
        assertThat(reminder.text()).contains("Cup", "check in").doesNotContain("bye");
        assertThat(reminder.pinged()).containsExactly(bob);
        String forfeit = "forfeit <t:" + clock.instant().plusSeconds(290).getEpochSecond() + ":R>";
        assertThat(posted("check in")).hasSize(3).allMatch(call -> call.text().contains(forfeit));
    }

    @Test
    void aCallThatIsPostedAgainLeavesOutWhatHasBeenDecided() {
        Channel other = club.channel("other");
        create("swiss", List.of(ann, bob, cat, dan), "starts", "in 1h");
        general.delete();
        pass(Duration.ofHours(1));
        new Sql(database()).run("UPDATE pairing SET verdict = 'SECOND_BY_FORFEIT', deadline = NULL WHERE board = 2");

        card = ann.in(other).command("tournament show").message();
        settle();

        Message call = ann.awaitPing(1);
        assertThat(call.text()).doesNotContain("· forfeit");
        assertThat(call.pinged()).containsExactlyInAnyOrder(ann, cat);
    }

    @Test
    void aGatewayOutageForfeitsNobody() {
        begin("swiss", ann, bob, cat);
        discord.faults().holdGateway();
        await().until(() -> !bot.gatewayUp());
        pass(Duration.ofHours(1));
        discord.faults().restoreGateway();
        await().until(bot::gatewayUp);
        pass(Duration.ofSeconds(1));

        win(ann, bob);

        assertThat(card.text()).contains("Round 2 of 2");
    }

    @Test
    void theCheckInWaitsForACallThatDiscordFailsToPost() {
        discord.faults().always(Route.CHANNEL_SEND, Fault.ERROR_500);
        begin("swiss", ann, bob, cat);
        for (int minutes = 0; minutes < 12; minutes += 2) {
            pass(Duration.ofMinutes(2));
        }
        discord.faults().clear();
        pass(Duration.ofSeconds(30));

        assertThat(ann.awaitPing(1).text()).contains("Round 1 of 2");
        pass(Duration.ofMinutes(4));
        assertThat(card.text()).contains("Round 1 of 2");
    }

    @Test
    void aReminderBringsBackAPrivateBoardThatHasVanished() {
        begin("swiss", ann, bob, cat);
        press(bob, card, "Play");
        press(ann, card, "Play");
        board(ann).delete();
        pass(Duration.ofSeconds(40));

        Message reminder = ann.awaitPing(2);
        assertThat(reminder.text()).contains("running out");
        move(ann, press(ann, reminder, "Play"), "c3X");

        assertThat(bob.in(general).command("board").isPrivate()).isTrue();
    }

    @Test
    void aPrivateBoardThatWasOutOfReachIsTakenDownAtItsNextClick() {
        create("swiss", List.of(ann, bob, cat), "clock", "1d");
        press(org, card, "Start");
        press(ann, card, "Play");
        press(bob, card, "Play");
        Message old = board(bob);
        pass(Duration.ofHours(1));
        move(ann, board(ann), "c3X");

        press(bob, bob.awaitPing(2), "Play");
        move(bob, board(bob), "d4O");
        pass(Duration.ofSeconds(1));
        press(ann, card, "Play");
        press(bob, old, "C3");

        assertThat(old.text()).contains("moved to a newer board");
    }

    @Test
    void showBringsBackACardThatIsBuriedOrDeleted() {
        create("swiss", List.of(ann));
        Message second = bob.in(general).command("tournament show").message();
        settle();
        assertThat(card.text()).contains("newer message");
        second.delete();

        card = bob.in(general).command("tournament show").message();
        press(bob, card, "Join");

        assertThat(card.isPrivate()).isFalse();
        assertThat(card.text()).contains("**ann** and **bob**");
        Reply afar = cat.in(club.channel("other")).command("tournament show");
        assertThat(afar.isPrivate()).as("a member does not take it elsewhere").isTrue();
        press(cat, afar.message(), "Join");
        assertThat(card.text()).contains("**cat**");
    }

    @Test
    void anOrganiserMovesItOnlyByAskingTo() {
        Channel staff = club.channel("staff");
        begin("swiss", ann, bob, cat);

        Message look = org.in(staff).command("tournament show").message();
        settle();
        assertThat(look.isPrivate()).isTrue();
        assertThat(card.labels()).contains("Play");
        Message members = dan.in(staff).command("tournament show").message();
        assertThat(members.labels()).doesNotContain("Move it to this channel");
        assertRefused(dan.clickId(members, "1:tournaments:move:1"), "Only organisers");

        Message moved = press(org, look, "Move it to this channel");

        assertThat(moved.isPrivate()).isFalse();
        assertThat(moved.text()).contains("Round 1 of 2");
        assertThat(card.text()).contains("newer message");
    }

    @Test
    void afterItsChannelIsDeletedAnyoneCarriesItOnInAnother() {
        Channel other = club.channel("other");
        create("swiss", List.of(ann, bob, cat), "starts", "in 1h");
        general.delete();
        pass(Duration.ofHours(1));
        pass(Duration.ofMinutes(9));

        card = ann.in(other).command("tournament show").message();
        settle();
        pass(Duration.ofMinutes(4));

        assertThat(card.text()).contains("Round 1 of 2");
        assertThat(bob.awaitPing(1).channel()).isEqualTo(other);
        press(ann, card, "Play");
        press(bob, card, "Play");
        assertThat(rows("SELECT id FROM game")).hasSize(1);
    }

    @Test
    void withoutAChannelItStillComesToAnEnd() {
        create("league", List.of(ann, bob, cat, dan), "starts", "in 1h");
        general.delete();
        for (int count = 0; count < 3; count++) {
            pass(Duration.ofHours(1));
        }

        assertThat(ann.in(club.channel("other")).command("tournament show").text())
                .contains("no winner");
    }

    @Test
    void withoutThePermissionToPostItGoesOnThroughThePlayersClicks() {
        begin("swiss", ann, bob, cat);
        general.deny(Permission.MESSAGE_SEND);

        win(ann, bob);
        assertThat(posted("Round 2 of 2").get(0).pinged()).contains(ann, cat);
        win(cat, ann);

        assertThat(posted("has won")).hasSize(1);
        assertThat(org.in(general).command("tournament create", "name", "Next").text())
                .contains("**Send Messages**");
    }

    @Test
    void aPlayerWhoIsForgottenLeavesTheCardAndTheRoundGoesOn() {
        begin("swiss", ann, bob, cat);
        Message privacy = bob.in(general).command("privacy").message();
        assertThat(new String(
                        privateAnswer(bob.click(privacy, "Export my data"))
                                .files()
                                .get(0)
                                .bytes(),
                        UTF_8))
                .contains("\"tournaments\"", "\"Cup\"");

        press(bob, press(bob, bob.in(general).command("privacy").message(), "Forget me"), "Yes, forget me");

        assertThat(card.text()).contains("Round 2 of 2", "Former player").doesNotContain("bob");
        assertThat(posted("Round 2 of 2").get(0).pinged()).containsExactlyInAnyOrder(ann, cat);
    }

    @Test
    void anOutsiderCannotCarryOffATournamentWhoseCardIsDeletedAndSoSeeItsGames() {
        general.closeTo(dan);
        Channel lobby = club.channel("lobby");
        Message call = begin("league", ann, bob, cat);
        card.delete();
        press(bob, call, "Play");
        press(cat, call, "Play");
        press(ann, press(ann, ann.in(general).command("privacy").message(), "Forget me"), "Yes, forget me");
        assertThat(rows("SELECT lost FROM notice WHERE kind = 'CARD'")).containsExactly("1");

        assertThat(dan.in(lobby).command("tournament show").isPrivate()).isTrue();
        assertThat(dan.in(lobby).command("watch").text()).contains("No live games");
        assertThat(bob.in(lobby).command("tournament show").isPrivate()).isFalse();
    }

    @Test
    void aBoardStaysInTheServerWherePlayAndStandingsWork() {
        begin("swiss", ann, bob, cat);
        press(ann, card, "Play");
        press(bob, card, "Play");

        for (Channel abroad :
                List.of(discord.botDm(ann), discord.server("Other").channel("chat"))) {
            assertRefused(ann.in(abroad).command("board"), "stay in its server");
        }

        move(ann, ann.in(club.channel("other")).command("board").message(), "c3X");
        assertThat(position(board(bob)).stones()).isEqualTo(1);
    }

    /** It goes by the schema, so that a table which is added later cannot be missed. */
    @Test
    void aServerThatRemovesTheBotLeavesOnlyItsPlayersHistory() {
        Message admin = org.in(general).command("admin").message();
        org.click(admin, "Events");
        org.chooseChannels(admin, club.channel("news"));
        org.click(admin, "Roles");
        org.chooseRoles(admin, "Choose the organisers’ role", club.role("Hosts"));
        begin("knockout", ann, bob, cat);
        win(bob, cat);
        win(ann, bob);
        begin("swiss", ann, bob, cat, dan);
        List.of(ann, cat, bob).forEach(player -> press(player, card, "Play"));
        press(org, org.in(general).command("watch").message(), "Watch 5");
        assertThat(tablesOfTheServer()).contains("home", "notice", "organiser_role", "title", "watch");

        club.kickBot();
        await().untilAsserted(() -> {
            pass(Duration.ofDays(30));
            assertThat(tablesOfTheServer()).containsExactly("game", "season", "server_erasure", "tournament");
        });
        assertThat(rows("SELECT DISTINCT channel_id, token FROM tournament")).containsExactly("0 null");
        assertThat(rows("SELECT number FROM season"))
                .as("only where the next one starts")
                .containsExactly("0");
    }

    private List<String> tablesOfTheServer() {
        return rows("""
        SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table' AND columns.name = 'server_id' ORDER BY 1
        """).stream()
                .filter(table -> !rows("SELECT 1 FROM " + table + " WHERE server_id = " + club.id())
                        .isEmpty())
                .toList();
    }
}
