package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Symbol;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import orderandchaos.standin.User;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What version 1.0.0 stored and sent must keep working. The fixture was written by {@link ReleaseFixture}. */
class ReleasedDatabaseTest extends WithBot {
    private static final Path FIXTURE = Path.of("src/test/resources/released/1.0.0");

    private List<List<String>> controls;
    private Message finished;
    private Message live;
    private Message solo;
    private Message challenge;

    /** The stand-in makes up new ids in every run, so the copy is told of those before this release first sees it. */
    @BeforeEach
    void openTheReleasedDatabase() throws IOException, SQLException {
        controls = Files.readAllLines(FIXTURE.resolve("controls.tsv")).stream()
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
        List<Message> messages = Stream.generate(
                        () -> ann.in(general).command("passplay").message())
                .limit(4)
                .toList();
        finished = messages.get(0);
        live = messages.get(1);
        solo = messages.get(2);
        challenge = messages.get(3);
        stop();
        Files.copy(FIXTURE.resolve("bot.db"), database(), StandardCopyOption.REPLACE_EXISTING);
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database());
                Statement sql = connection.createStatement()) {
            for (User user : List.of(ann, bob, cat)) {
                sql.execute("UPDATE identity SET user_id = %d WHERE name = '%s'".formatted(user.id(), user.name()));
            }
            String here = "channel_id = %d, parent_id = %d, token = NULL".formatted(general.id(), general.id());
            for (int game = 1; game <= 3; game++) {
                sql.execute("UPDATE copy SET %s, ping_message_id = NULL, message_id = %d WHERE game_id = %d"
                        .formatted(here, messages.get(game - 1).id(), game));
            }
            sql.execute("UPDATE offer SET %s, message_id = %d".formatted(here, challenge.id()));
        }
        start();
    }

    @Test
    void liveGamesCarryOnWithTheirOldButtons() {
        ann.clickId(live, id("marked", "X on E1"));
        assertThat(live.text()).contains("**ann** (Order) wins with five in a row: A1 B1 C1 D1 E1", "Order rating");

        String cell = controls.stream()
                .filter(row -> row.get(0).equals("ai"))
                .findFirst()
                .orElseThrow()
                .get(1);
        cat.clickId(solo, id("ai", cell));
        solo.awaitText("Move 5");
        assertThat(position(solo).at(Notation.cell(cell).orElseThrow())).contains(Symbol.O);
    }

    @Test
    void finishedGamesKeepTheirResultsAndWhatComesNext() {
        assertThat(ann.in(general).command("leaderboard").text()).contains("**ann** · 1–0");
        assertThat(bob.in(general).command("history").text()).contains("Game 1: **lost** as Chaos");
        cat.clickId(finished, id("finished", "Review")).message().awaitText("Review of game 1");

        ann.clickId(finished, id("finished", "Rematch"));

        assertThat(finished.text()).contains("wins with five in a row", "**ann** wants a rematch");
    }

    @Test
    void openOffersCanStillBeTaken() {
        assertThat(ann.clickId(challenge, id("challenge", "Accept")).text()).contains("Game 4");
        assertThat(cat.in(general).command("join", "code", id("invite", "code")).text())
                .contains("**bob** is **Order**");
    }

    @Test
    void everyButtonThatWasSentIsStillKnown() {
        club.manager(ann);
        List<String> ids = controls.stream()
                .map(row -> row.get(2))
                .filter(id -> id.contains(":"))
                .toList();
        assertThat(ids).hasSizeGreaterThan(100);

        Message hidden = ann.in(general).command("help").message();

        for (String id : ids) {
            Reply reply = ann.startClickId(hidden, id);
            await().pollInterval(Duration.ofMillis(2)).until(reply::wasAnswered);
            settle();
        }

        assertThat(general.messagesSeenBy(ann))
                .noneMatch(message -> message.text().contains("don’t know that control"));
    }

    private String id(String message, String label) {
        return controls.stream()
                .filter(row -> row.get(0).equals(message) && row.get(1).equals(label))
                .findFirst()
                .orElseThrow()
                .get(2);
    }
}
