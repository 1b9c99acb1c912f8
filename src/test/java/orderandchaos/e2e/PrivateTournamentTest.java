package orderandchaos.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import orderandchaos.standin.Role;
import orderandchaos.standin.User;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A tournament in a channel that is closed to dan, and to the manager {@link #boss}. */
class PrivateTournamentTest extends WithTournaments {
    private final Channel lobby = club.channel("lobby");
    private final User boss = discord.user("boss");

    @BeforeEach
    void closeTheChannel() {
        club.manager(boss);
        general.onlyFor(org, ann, bob, cat);
    }

    @Test
    void nothingOfItReachesThoseWhoCannotReadItsChannel() {
        begin("swiss", ann, bob, cat);
        win(ann, bob);

        for (User outsider : List.of(dan, boss)) {
            Message list = outsider.in(lobby).command("tournament show").message();
            assertThat(list.text()).contains("No tournament").doesNotContain("Cup");
            for (String action : List.of(
                    "join:1",
                    "leave:1",
                    "quit:1",
                    "play:1",
                    "standings:1",
                    "table:1:0",
                    "round:1:1:0",
                    "game_play:1",
                    "game_standings:1")) {
                assertRefused(outsider.clickId(list, "1:tournament:" + action), "can’t find that tournament");
            }
            assertRefused(
                    outsider.startChooseId(list, "1:tournaments:pick", "1:tournaments:show:1"),
                    "can’t find that tournament");
        }
        Message list = boss.in(lobby).command("tournament show").message();
        for (String id :
                List.of("tournaments:move:1", "organise:open:1", "organise:players:1:0", "organise:cancel:1")) {
            assertRefused(boss.clickId(list, "1:" + id), "can’t find that tournament");
        }
        assertThat(org.in(lobby).command("tournament show").text()).contains("Cup");
    }

    @Test
    void aManagerExportsOnlyTheTournamentsThatTheyCanSee() {
        begin("swiss", ann, bob, cat);
        win(ann, bob);

        assertThat(exports(org).menu().options()).hasSize(1);
        Message panel = exports(boss);
        assertThat(panel.menus()).isEmpty();
        boss.startChooseId(panel, "1:export:pick", "1:export:table:1").kind();
        settle();
        assertThat(newest(boss, lobby).text()).contains("no such tournament");
        boss.startClickId(panel, "1:export:results").kind();
        settle();
        assertThat(new String(newest(boss, lobby).files().get(0).bytes(), UTF_8))
                .contains(",tournament,")
                .doesNotContain("Cup");
    }

    @Test
    void aPlayerDoesNotTakeItToAWiderChannel() {
        create("swiss", List.of(ann));
        card.delete();
        press(bob, bob.in(lobby).command("tournament show").message(), "Join");
        assertThat(rows("SELECT lost FROM notice WHERE kind = 'CARD'")).containsExactly("1");

        assertRefused(ann.in(lobby).command("tournament show"), "Cup");
        assertThat(ann.in(club.channel("den").onlyFor(ann, bob))
                        .command("tournament show")
                        .isPrivate())
                .isFalse();
    }

    @Test
    void aMoveLeavesItsEarlierGamesWhereTheyWerePlayed() {
        begin("swiss", ann, bob, cat);
        win(ann, bob);

        card = press(org, org.in(lobby).command("tournament show").message(), "Move it to this channel");
        press(ann, card, "Play");
        press(cat, card, "Play");

        assertThat(dan.in(lobby).command("history", "player", bob).text()).contains("no finished games");
        assertThat(dan.in(lobby).command("watch").message().labels()).contains("Watch 3");
        assertThat(org.in(lobby).command("history", "player", bob).message().labels())
                .contains("Review 1");
    }

    @Test
    void anOrganiserFindsItOnceItsChannelIsDeleted() {
        create("swiss", List.of(ann));
        general.delete();

        assertThat(dan.in(lobby).command("tournament show").text()).doesNotContain("Cup");
        assertThat(org.in(lobby).command("tournament show").message().labels()).contains("Move it to this channel");
    }

    @Test
    void itsTitleIsNamedOnlyWhereEveryoneCanReadItsChannel() {
        letAnnWin();

        assertThat(bob.in(lobby).command("stats", "player", ann).text()).doesNotContain("Cup", "Titles");
        assertThat(bob.in(general).command("stats", "player", ann).text()).contains("🏆 Cup");
        assertThat(bob.in(club.channel("den").onlyFor(bob, cat))
                        .command("stats", "player", ann)
                        .text())
                .contains("🏆 Cup");
        assertThat(bob.in(club.channel("wider").onlyFor(bob, dan))
                        .command("stats", "player", ann)
                        .text())
                .doesNotContain("Cup");
        assertRefused(ann.in(lobby).command("stats"), "🏆 Cup");
    }

    @Test
    void channelsThatOpenToTheSameRoleShareWhatHappensInThem() {
        Role members = club.role("members");
        Channel alike = club.channel("alike").onlyFor(org).openTo(members);
        Channel wider = club.channel("wider").onlyFor(org).openTo(members).openTo(club.role("guests"));
        general.openTo(members);
        letAnnWin();

        assertThat(org.in(alike).command("stats", "player", ann).text()).contains("🏆 Cup");
        assertThat(org.in(wider).command("stats", "player", ann).text()).doesNotContain("Cup");
    }

    @Test
    void aPingBesideABoardInAnotherChannelDoesNotNameTheOpponent() {
        begin("swiss", ann, bob, cat);
        press(ann, card, "Play");
        press(bob, card, "Play");
        ann.in(lobby).command("board");

        pass(Duration.ofSeconds(45));

        assertThat(lobby.awaitMessage(ann.mention()).text()).doesNotContain("bob", bob.mention());
    }

    @Test
    void theChannelsOfItsMatchesAreErasedWithTheServer() {
        letAnnWin();
        assertThat(rows("SELECT channel_id FROM fixture_channel")).containsExactly(Long.toString(general.id()));

        club.kickBot();
        restart();
        pass(Duration.ofHours(1));
        pass(Duration.ofDays(31));

        assertThat(rows("SELECT * FROM fixture_channel")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void itsWinnerIsPostedOnlyInAHomeChannelWhoseReadersCanReadItsChannel(boolean open) {
        Channel home = open ? lobby : club.channel("den").onlyFor(org, ann);
        Message panel = org.in(general).command("admin").message();
        org.click(panel, "Events");
        org.chooseChannels(panel, home);

        letAnnWin();
        pass(Duration.ofMinutes(1));

        assertThat(home.messages().stream().anyMatch(message -> message.text().contains("Cup")))
                .isEqualTo(!open);
    }

    private void letAnnWin() {
        begin("knockout", ann, bob, cat);
        press(bob, card, "Play");
        pass(Duration.ofMinutes(5));
        win(ann, bob);
    }

    private Message exports(User manager) {
        return manager.clickId(manager.in(lobby).command("admin").message(), "1:export:open")
                .message();
    }
}
