package orderandchaos.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import orderandchaos.standin.Message;
import org.junit.jupiter.api.Test;

/** What organisers do under Manage, and what the players see of it. */
class ManageTournamentTest extends WithTournaments {
    @Test
    void aFormChangesTheNameAndTheStartAndShowsWhatWasUnderstood() {
        create("swiss", List.of(ann, bob, cat));
        Message panel = press(org, card, "Manage");
        assertRefused(org.click(panel, "Edit…").submit(Map.of("name", " \u2066")), "a name");

        org.click(panel, "Edit…").submit(Map.of("name", "*Plate*", "starts", "in 2h"));
        settle();

        String start = "<t:" + clock.instant().plusSeconds(7200).getEpochSecond() + ":F>";
        assertThat(List.of(panel.text(), card.text()))
                .allSatisfy(text -> assertThat(text).contains("\\*Plate\\*", start));
        pass(Duration.ofMinutes(105));
        assertThat(general.lastMessage().pinged()).containsExactlyInAnyOrder(ann, bob, cat);
    }

    @Test
    void aNoShowIsRemindedThenToldAndComesBackFromThere() {
        create("swiss", List.of(ann, bob, cat), "rounds", 3);
        press(org, card, "Start");
        press(ann, card, "Play");
        pass(Duration.ofMinutes(4));
        assertThat(general.lastMessage().pinged()).containsExactly(bob);
        pass(Duration.ofMinutes(1));

        Message told = posted("paused until").get(0);
        assertThat(told.pinged()).containsExactly(bob);
        assertThat(press(bob, told, "Join").text()).contains("from the next round");
    }

    @Test
    void aCorrectedFinalIsConfirmedAnnouncedAndInBothExports() {
        begin("knockout", ann, bob, cat);
        win(bob, cat);
        win(ann, bob);
        Message panel = press(org, card, "Manage");
        press(org, panel, "Correct…");
        org.choose(panel, "ann v bob");
        org.choose(panel, "0–1: bob wins");
        assertThat(card.text()).contains("**ann** has won");

        press(org, panel, "Yes");

        assertThat(card.text()).contains("**bob** has won", "· corrected");
        assertThat(general.lastMessage().text()).contains("Corrected", "**bob** has won");
        assertThat(export("1:export:results", "").get(1)).contains(",bob,ann,").endsWith(",order");
        assertThat(export("1:export:pick", "1:export:table:1").get(1)).startsWith("1,bob,");
    }

    @Test
    void voidingAMatchOfAnEarlierRoundAsksWhatItShouldScore() {
        begin("swiss", ann, bob, cat);
        win(ann, bob);
        Message admin = org.in(general).command("admin").message();

        org.clickId(admin, "1:admin:apply:void:1");

        assertThat(admin.text()).contains("**ann** 1–0 **bob**", "What should it score?");
        org.choose(admin, "½–½: a draw");
        settle();
        assertThat(card.text()).contains("**ann** · ½ · corrected");
    }

    @Test
    void namesakesAreToldApartABlankNameIsShownAndACancelledEventExportsNoPlaces() {
        begin("swiss", ann.displayName("Sam"), bob.displayName("Sam"), cat.displayName("\u2066"), dan);
        assertThat(card.text()).contains("**Sam \\#1**", "**Sam \\#2**", "**Nameless player**");
        Message panel = press(org, card, "Manage");
        press(org, panel, "Correct…");
        org.choose(panel, "Sam #1 v Nameless player");
        press(org, panel, "Back");
        press(org, panel, "Remove…");
        org.choose(panel, "Sam #2");
        assertThat(panel.text()).contains("**Sam \\#2**", bob.mention());
        press(org, panel, "Yes");
        press(org, panel, "Put back…");
        org.choose(panel, "Sam #2");
        settle();
        assertThat(general.lastMessage().pinged()).containsExactlyInAnyOrder(bob, dan);

        press(org, panel, "Cancel it…");
        press(org, panel, "Yes");
        assertThat(export("1:export:pick", "1:export:table:1").subList(1, 5)).allMatch(row -> row.startsWith(","));
    }

    /** The lines of the file that a button sends, or else a choice in a menu. */
    private List<String> export(String id, String choice) {
        Message admin = org.in(general).command("admin").message();
        (choice.isEmpty() ? org.startClickId(admin, id) : org.startChooseId(admin, id, choice)).kind();
        settle();
        return new String(newest(org, general).files().get(0).bytes(), UTF_8)
                .lines()
                .toList();
    }
}
