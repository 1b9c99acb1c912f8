package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Stream;
import orderandchaos.db.file.DatabaseFile;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Symbol;
import orderandchaos.standin.Message;
import orderandchaos.standin.User;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What version 1.0.0 stored and sent must keep working. The fixture was written by {@link ReleaseFixture}. */
class ReleasedDatabaseTest extends WithRelease {

    private Message finished;
    private Message live;
    private Message solo;
    private Message challenge;

    ReleasedDatabaseTest() {
        super("1.0.0", 17);
    }

    /** Starts the bot on a copy of the fixture. The stand-in has new ids in every run, so those are written in first. */
    @BeforeEach
    void openTheReleasedDatabase() throws IOException, SQLException {
        List<Message> messages = Stream.generate(
                        () -> ann.in(general).command("passplay").message())
                .limit(4)
                .toList();
        finished = messages.get(0);
        live = messages.get(1);
        solo = messages.get(2);
        challenge = messages.get(3);
        stop();
        // That release kept no ledger, and this run's would have the fixture skip the ids above.
        Files.delete(folder.resolve("bot.ledger"));
        Files.copy(fixture.resolve("bot.db"), folder.resolve("released.db"));
        Files.copy(fixture.resolve("bot.db"), database(), StandardCopyOption.REPLACE_EXISTING);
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
        assertThat(live.text()).contains("**ann** (Order) wins with five in a row", "1720 (+58)", "1280 (−58)");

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
        assertThat(ann.in(general).command("leaderboard").text()).contains("`#1` **ann** · 1–0", "`#2` **bob** · 0–1");
        assertThat(ann.in(general).command("leaderboard", "board", "order").text())
                .contains("**ann** · 1662");
        assertThat(bob.in(general).command("stats").text()).contains("people: **0–1**", "Rating 1338");
        assertThat(bob.in(general).command("history").text()).contains("Lost to **ann**\n-# Chaos");
        // The live rated game has the same moves, so until it ends only its players may review them.
        ann.clickId(live, id("marked", "X on E1"));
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
    void migratingKeepsEveryGameAndStandingAsItWas() {
        assertThat(rows("SELECT id, mode, moves, rated, pool, ending, winner FROM game"))
                .containsExactly(
                        "1 CHALLENGE " + ORDER_WINS + " 1 SERVER FIVE ORDER",
                        "2 CHALLENGE a1X a6O b1X c6O c1X e6O d1X f4O 1 SERVER null null",
                        "3 AI "
                                + released("SELECT moves FROM game WHERE id = 3")
                                        .get(0) + " 0 NONE null null");
        for (String query : List.of(
                "SELECT player_id || side || end_order || quote(value) || quote(deviation) || quote(volatility) FROM rating",
                "SELECT player_id || ladder || period || ' ' || score FROM standing WHERE value IS NULL ORDER BY 1",
                "SELECT player_id || ladder || quote(value) FROM standing WHERE ladder IN ('ORDER', 'CHAOS') ORDER BY 1",
                "SELECT player_id || opposition || order_wins || order_losses || chaos_wins || chaos_losses FROM tally",
                "SELECT id || symbol || pings || challenges || public_name || ai_level || ai_side FROM player")) {
            assertThat(rows(query)).as(query).isNotEmpty().isEqualTo(released(query));
        }
        assertThat(rows("SELECT id, removed_at FROM server")).containsExactly(club.id() + " null");
    }

    @Test
    void everyButtonThatWasSentIsStillKnown() {
        club.manager(ann);
        List<String> ids = controls.stream()
                .map(row -> row.get(2))
                .filter(id -> id.contains(":"))
                .toList();
        assertThat(ids).hasSize(107);
        Message hidden = ann.in(general).command("help").message();
        assertThat(answerTo(ann.startClickId(hidden, "1:game:never_sent:1:1"), hidden))
                .contains(UNKNOWN);

        for (String id : ids) {
            Message fresh = ann.in(general).command("help").message();
            assertThat(answerTo(ann.startClickId(fresh, id), fresh)).as(id).doesNotContain(UNKNOWN);
        }
    }

    @Test
    void everyChoiceOfEveryMenuThatWasSentIsStillKnown() throws IOException {
        club.manager(ann);
        List<List<String>> menus = table("menus.tsv");
        assertThat(menus).hasSize(10);
        Message hidden = ann.in(general).command("help").message();
        assertThat(answerTo(ann.startChooseId(hidden, "1:admin:clock", "2h"), hidden))
                .contains(UNKNOWN);

        for (List<String> menu : menus) {
            // A menu of channels has no options of its own.
            String values = menu.get(2).isEmpty() ? Long.toString(general.id()) : menu.get(2);
            for (String value : values.split(" ", -1)) {
                Message fresh = ann.in(general).command("help").message();
                assertThat(answerTo(ann.startChooseId(fresh, menu.get(1), value), fresh))
                        .as("%s %s", menu.get(1), value)
                        .doesNotContain(UNKNOWN);
            }
        }
        assertThat(rows("SELECT pace, channel_id FROM house_rules JOIN allowed_channel"))
                .containsExactly("1d " + general.id());
    }

    @Test
    void theFirstSeasonHoldsAllWinsSoFar() {
        assertThat(
                        rows(
                                "SELECT pool, player_id, wins, losses FROM club_line WHERE ladder = 'WINS_OF_SEASON' ORDER BY 1, 2"))
                .isNotEmpty()
                .isEqualTo(
                        rows(
                                "SELECT pool, player_id, wins, losses FROM standing WHERE ladder = 'WINS' AND pool != 0 ORDER BY 1, 2"));
        assertThat(WithResults.places(ann.in(general)
                        .command("leaderboard", "period", "season")
                        .message()))
                .isNotEmpty()
                .isEqualTo(WithResults.places(
                        ann.in(general).command("leaderboard", "period", "all").message()));
    }

    @Test
    void puzzlesThatWereSolvedCountGlobally() throws IOException {
        Sql old = new Sql(Files.copy(fixture.resolve("bot.db"), folder.resolve("solved.db")));
        old.run("UPDATE puzzle_attempt SET stage = 'SOLVED'");

        DatabaseFile.open(old.file()).close();

        assertThat(old.<String>rows(
                        "SELECT pool || ' ' || wins FROM club_line WHERE ladder = 'PUZZLES'", row -> row.getString(1)))
                .containsExactly("0 1");
    }
}
