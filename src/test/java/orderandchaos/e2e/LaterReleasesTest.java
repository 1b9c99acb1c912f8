package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import orderandchaos.standin.Message;
import orderandchaos.standin.User;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** What each release from 2.0.0 on stored and sent must keep working, beyond what it shares with 1.0.0. */
@ParameterizedClass
@ValueSource(strings = {"2.0.0", "3.0.0"})
class LaterReleasesTest extends WithRelease {
    private Message hidden;

    LaterReleasesTest(String version) {
        super(version, 22);
    }

    /** The stand-in has new ids in every run, so the fixture's users and messages are pointed at this run's. */
    @BeforeEach
    void openTheReleasedDatabase() throws IOException {
        club.manager(ann);
        hidden = ann.in(general).command("help").message();
        stop();
        Files.copy(fixture.resolve("bot.db"), database(), StandardCopyOption.REPLACE_EXISTING);
        Sql sql = new Sql(database());
        for (User user : List.of(ann, bob, cat)) {
            sql.run("UPDATE identity SET user_id = %d WHERE name = '%s'".formatted(user.id(), user.name()));
        }
        for (String table : List.of("copy", "offer", "tournament", "notice", "watch")) {
            sql.run("UPDATE %1$s SET channel_id = %2$d, parent_id = %2$d, token = NULL".formatted(table, general.id()));
        }
        sql.run("UPDATE copy SET ping_message_id = NULL; UPDATE home SET channel_id = " + general.id());
        start();
    }

    @Test
    void aMatchGoesOnFromItsSecondGame() {
        Message list = bob.in(general).command("board").message();
        bob.choose(list, "Game 5 against ann");
        Message board = general.awaitMessage("-# Game 5");

        play(board, bob, ann, ORDER_WINS);

        assertThat(board.text()).containsIgnoringCase("match is drawn");
    }

    @Test
    void pingsGoOnWithNoneLostOrRepeated() {
        pass(Duration.ofMinutes(2));
        assertThat(general.messages()).noneMatch(message -> message.hasButton("Show board"));

        pass(Duration.ofHours(22));
        Message reminder = general.awaitMessage(message -> message.hasButton("Show board"));
        assertThat(reminder.text()).startsWith("⏰ Time is running out");
        assertThat(rows("SELECT game_id FROM copy WHERE ping_message_id = " + reminder.id()))
                .containsExactly("2", "5");
    }

    @Test
    void aTournamentGoesOnFromItsCheckIn() {
        ann.in(general).command("tournament show");
        pass(Duration.ofDays(1));

        assertThat(general.awaitMessage("Round 2 of 3").text()).contains("Cup");
        assertThat(bob.in(general).command("seasons").text()).contains("Season 1");
    }

    @Test
    void everyKindOfButtonThatWasSentIsStillKnown() {
        Map<String, String> kinds = new TreeMap<>();
        controls.stream()
                .map(row -> row.get(2))
                .filter(id -> id.contains(":"))
                .forEach(id -> kinds.put(id.replaceAll("(1:\\w+:\\w+).*", "$1"), id));
        assertThat(kinds).hasSizeGreaterThan(40);

        kinds.values()
                .forEach(id -> assertThat(answerTo(ann.startClickId(hidden, id), hidden))
                        .as(id)
                        .doesNotContain(UNKNOWN));
    }
}
