package orderandchaos.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import net.dv8tion.jda.api.Permission;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Role;
import orderandchaos.standin.Route;
import org.junit.jupiter.api.Test;

class ChampionRoleTest extends WithEventsPage {
    private final Role champion = club.role("Champion");
    private final Role bots = club.role("Bots")
            .permit(Permission.MANAGE_ROLES)
            .give(discord.bot())
            .moveTo(5);
    private final Role staff =
            club.role("Staff").permit(Permission.MANAGE_ROLES).give(boss).moveTo(10);

    private Message roles() {
        Message panel = events();
        boss.click(panel, "Roles");
        return panel;
    }

    private String choose(Role... role) {
        Message panel = roles();
        boss.chooseRoles(panel, "Choose a champion’s role", role);
        pass(Duration.ofSeconds(1));
        return panel.text();
    }

    @Test
    void theRolePassesToEachNewWinnerThroughLostAnswersAndRestarts() {
        crown(ann, bob);
        assertThat(choose(champion)).contains(champion.mention()).doesNotContain("⚠️");
        assertThat(champion.holders()).containsExactly(ann);

        discord.faults().always(Route.TAKE_ROLE, Fault.ERROR_500).always(Route.GIVE_ROLE, Fault.ERROR_500_AFTER);
        crown(bob, ann);
        crown(cat, ann);
        assertThat(champion.holders()).containsExactly(ann, bob, cat);
        stop();
        discord.faults().clear();
        start();
        waitMinutes(1);
        assertThat(champion.holders()).containsExactly(cat);

        long requests = roleRequests();
        restart();
        waitMinutes(2);
        assertThat(roleRequests()).isEqualTo(requests);

        choose();
        assertThat(champion.holders()).isEmpty();
    }

    @Test
    void whatTheBotLacksIsNamedAndWaitedFor() {
        bots.permit();
        crown(ann, bob);
        assertThat(choose(champion)).contains("I need the **Manage Roles** permission");
        bots.permit(Permission.MANAGE_ROLES);
        champion.moveTo(7);
        assertThat(roles().text()).contains("My own role must be above " + champion.mention());
        waitMinutes(2);
        assertThat(roleRequests()).isZero();

        bots.moveTo(8);
        assertThat(roles().text()).doesNotContain("⚠️");
        waitMinutes(1);
        assertThat(champion.holders()).containsExactly(ann);

        champion.delete();
        assertThat(roles().text()).contains("That role has been deleted");
    }

    @Test
    void aRoleWithPowersOrBeyondTheManagerIsNeverGiven() {
        crown(ann, bob);
        Role key = club.role("Key").moveTo(2);
        news.openTo(key);
        Role hosts = club.role("Hosts").moveTo(2);
        boss.chooseRoles(roles(), "Choose the organisers’ role", hosts);
        assertThat(choose(club.role("Mods").moveTo(2).permit(Permission.KICK_MEMBERS)))
                .contains("unchanged", "never hand out powers");
        assertThat(choose(key)).contains("permissions of its own in " + news.mention());
        assertThat(choose(hosts)).contains("may organise tournaments");
        assertThat(choose(club.managedRole("Boosters").moveTo(2))).contains("belongs to an integration");
        assertThat(choose(club.role("Elders").moveTo(11))).contains("not below your own highest role");
        staff.permit();
        assertThat(choose(champion)).contains("You need the **Manage Roles** permission yourself", "role: off");
        assertThat(roleRequests()).isZero();

        staff.permit(Permission.MANAGE_ROLES);
        choose(champion);
        assertThat(boss.chooseRoles(roles(), "Choose the organisers’ role", champion)
                        .text())
                .contains("must carry no powers");
        champion.permit(Permission.ADMINISTRATOR);
        crown(bob, ann);
        assertThat(champion.holders()).isEmpty();
        assertThat(roles().text()).contains("never hand out powers");
    }

    @Test
    void aRefusalIsShownAndNotRepeated() {
        crown(ann, bob);
        discord.faults().once(Route.GIVE_ROLE, Fault.FORBIDDEN);
        choose(champion);
        waitMinutes(2);
        assertThat(roleRequests()).isEqualTo(1);

        boss.click(roles(), "Try again");
        pass(Duration.ofSeconds(1));
        assertThat(champion.holders()).containsExactly(ann);
    }

    @Test
    void aForgottenChampionLosesTheRoleThoughARequestFails() {
        choose(champion);
        crown(ann, bob);
        discord.faults().once(Route.TAKE_ROLE, Fault.ERROR_500);
        ann.clickId(ann.in(general).command("privacy").message(), "1:privacy:forget");
        pass(Duration.ofSeconds(1));
        assertThat(champion.holders()).containsExactly(ann);

        waitMinutes(2);

        assertThat(champion.holders()).isEmpty();
        assertThat(discord.requests(Route.TAKE_ROLE)).isEqualTo(2);
    }

    @Test
    void aChampionWhoLeavesOrIsForgottenHoldsNothingUp() {
        choose(champion);
        crown(ann, bob);
        club.leave(ann);
        crown(bob, cat);
        assertThat(champion.holders()).containsExactly(bob);
        daily(bob);
        bob.clickId(bob.in(general).command("privacy").message(), "1:privacy:export");
        String export =
                new String(general.awaitMessage("your data").files().get(0).bytes(), UTF_8);
        assertThat(export)
                .contains("champion_roles", Long.toString(champion.id()))
                .containsPattern("daily_puzzles_opened[^\\]]*2030-03-13");

        bob.clickId(bob.in(general).command("privacy").message(), "1:privacy:forget");
        pass(Duration.ofSeconds(1));

        assertThat(champion.holders()).isEmpty();
        assertThat(rows("SELECT * FROM role_holder")).isEmpty();
        assertThat(cat.in(general).command("seasons").text()).contains("Season 2: **Former player**");
    }

    @Test
    void anOrganisersTournamentGivesATitleAResultAndTheRole() {
        Message panel = events();
        boss.chooseChannels(panel, news);
        boss.click(panel, "Roles");
        boss.chooseRoles(
                panel, "Choose the organisers’ role", club.role("Hosts").give(cat));
        choose(champion);
        Message card = cat.in(general)
                .command("tournament create", "name", "@here *Cup*", "format", "knockout")
                .message();
        List.of(ann, bob, cat).forEach(player -> click(player, card, "Join"));
        click(cat, card, "Start");
        click(bob, card, "Play");
        pass(Duration.ofMinutes(5));
        cat.startClickId(cat.click(card, "Manage").message(), "1:organise:decide:1:2:1:2:second_wins")
                .kind();
        settle();
        restart();
        waitMinutes(1);

        assertThat(news.messages()).hasSize(2);
        Message result = news.lastMessage();
        assertThat(result.text()).contains("\\@here \\*Cup\\* is over", "Champion: **bob**");
        assertThat(privateAnswer(ann.click(result, "Standings")).text()).contains("Final");
        assertThat(champion.holders()).containsExactly(bob);
        assertThat(bob.in(general).command("stats").text()).contains("🏆 \\@here \\*Cup\\*");
    }

    private long roleRequests() {
        return discord.requests(Route.GIVE_ROLE) + discord.requests(Route.TAKE_ROLE);
    }
}
