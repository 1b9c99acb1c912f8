package orderandchaos.e2e;

import static orderandchaos.standin.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import orderandchaos.standin.Snapshot;
import org.junit.jupiter.api.Test;

/** The options of {@code /tournament create}, and the server's settings that bear on them. It is Wednesday noon, UTC. */
class CreatingTournamentsTest extends WithTournaments {
    @Test
    void aTimeOfDayIsReadInTheServersZoneWhichGoesWithItsData() {
        assertRefused(starting("tomorrow 8pm"), "Which time zone?");
        Message admin = chooseParis();
        org.choose(admin, "5m");
        assertThat(admin.text()).contains("**Time zone:** Paris");

        assertStartsAt(starting("tomorrow 8pm"), "2030-03-14T19:00:00Z");

        club.kickBot();
        await().until(() ->
                !rows("SELECT id FROM server WHERE removed_at IS NOT NULL").isEmpty());
        assertThat(rows("SELECT time_zone FROM house_rules")).containsExactly("Europe/Paris");
        pass(Duration.ofDays(30));
        await().until(() -> rows("SELECT time_zone FROM house_rules").isEmpty());
    }

    @Test
    void eachReadingIsOfferedInTheOrganisersLanguageAndAPickMeansWhatItShows() {
        chooseParis();
        org.locale("fr");
        assertRefused(starting("20h"), "ambigu");

        List<Reply.Suggestion> offered = org.in(general).autocomplete("tournament create", "starts", "20h");
        assertThat(offered)
                .map(Reply.Suggestion::name)
                .containsExactly("mercredi 13 mars 2030, 20:00 UTC+1", "jeudi 14 mars 2030, 09:00 UTC+1");

        pass(Duration.ofMinutes(7));
        assertStartsAt(starting(offered.get(0).name()), "2030-03-13T19:00:00Z");
        assertStartsAt(starting(offered.get(1).value()), "2030-03-14T08:00:00Z");
    }

    @Test
    void aManagerReachesEveryZoneAndNobodyElseSetsOne() {
        Message admin = org.in(general).command("admin").message();
        org.clickId(admin, "1:zone:times");
        Snapshot times = admin.snapshot();
        List<String> reached = new ArrayList<>();
        for (String time : values(times)) {
            org.choose(times, time);
            reached.addAll(values(admin.snapshot()));
        }
        assertThat(reached)
                .doesNotHaveDuplicates()
                .hasSizeGreaterThan(400)
                .contains("UTC", "Asia/Kathmandu", "Pacific/Kiritimati", "America/Argentina/Salta");

        Message help = ann.in(general).command("help").message();
        assertRefused(ann.startChooseId(help, "1:zone:set:0", "Europe/Paris"), "**Manage Server**");
        org.startChooseId(admin, "1:zone:set:0", "Europe/Nowhere").await();
        assertThat(rows("SELECT * FROM house_rules")).isEmpty();
    }

    @Test
    void theClockIsTheServersOnlyOnceItHasChosenOne() {
        Message admin = chooseParis();
        org.chooseChannels(admin, general);
        org.clickId(admin, "1:admin:cross:off");
        create("swiss", List.of());
        assertThat(selectedClocks(admin)).isEmpty();
        org.choose(admin, "15m");
        assertThat(selectedClocks(admin)).containsExactly("15m");
        org.chooseChannels(admin);
        create("swiss", List.of());
        create("swiss", List.of(), "clock", "5m");

        assertThat(rows("SELECT pace FROM tournament ORDER BY id")).containsExactly("1m", "15m", "5m");
    }

    @Test
    void aBlankNameIsRefusedAndOneThatIsStoredBreaksNoMenu() {
        assertRefused(org.in(general).command("tournament create", "name", "\u200B \u3164"), "a name");

        create("swiss", List.of(ann.displayName("\u2066"), bob));
        Message manage = press(org, card, "Manage");
        org.click(manage, "Remove");
        assertThat(manage.menu().options()).anyMatch(option -> option.label().contains("Nameless player"));

        create("swiss", List.of());
        stop();
        new Sql(database()).run("UPDATE tournament SET name = char(8203)");
        start();
        assertThat(org.in(general).command("tournament show").message().menu().options())
                .map(Snapshot.Option::label)
                .containsExactly("???", "???");
    }

    private Message chooseParis() {
        Message admin = org.in(general).command("admin").message();
        org.clickId(admin, "1:zone:times");
        // The space before PM depends on the version of Java.
        String onePm = admin.menus().stream()
                .flatMap(menu -> menu.options().stream())
                .map(Snapshot.Option::label)
                .filter(label -> label.matches("Wed 1:00\\hPM"))
                .findFirst()
                .orElseThrow();
        org.choose(admin, onePm);
        org.choose(admin, "Paris");
        return admin;
    }

    private Reply starting(String time) {
        return org.in(general).command("tournament create", "name", "Cup", "starts", time);
    }

    private static void assertStartsAt(Reply card, String time) {
        assertThat(card.text()).contains("<t:" + Instant.parse(time).getEpochSecond());
    }

    private static List<String> values(Snapshot message) {
        return message.menus().stream().flatMap(menu -> menu.values().stream()).toList();
    }

    private static List<String> selectedClocks(Message admin) {
        return admin.menus().stream()
                .filter(menu -> menu.id().equals("1:admin:clock"))
                .findFirst()
                .orElseThrow()
                .selected();
    }
}
