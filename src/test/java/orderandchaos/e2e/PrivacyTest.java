package orderandchaos.e2e;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static orderandchaos.standin.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Random;
import java.util.stream.Stream;
import net.dv8tion.jda.api.Permission;
import orderandchaos.db.Database;
import orderandchaos.play.WithPlay;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import orderandchaos.standin.User;
import org.junit.jupiter.api.Test;

class PrivacyTest extends WithResults {
    private static final String NAME = "Quizzical Wombat";
    private static final String NICKNAME = "Zealous Axolotl";

    private final User dan = discord.user("dan").displayName(NAME);

    @Test
    void exportsAPlayersOwnDataAndNobodyElses() throws IOException {
        club.nickname(dan, NICKNAME);
        beat(dan, ann, general);
        resign(bob, quickMatch(dan, bob));
        dan.in(general).command("invite");
        Message panel = dan.in(general).command("privacy").message();

        general.deny(Permission.MESSAGE_ATTACH_FILES);
        assertThat(privateAnswer(dan.click(panel, "Export")).text()).contains("**Attach Files**");
        general.allow(Permission.MESSAGE_ATTACH_FILES);
        Message answer = privateAnswer(dan.click(panel, "Export"));

        assertThat(answer.isPrivateTo(dan)).isTrue();
        JsonNode export = new ObjectMapper().readTree(answer.files().get(0).bytes());
        assertThat(export.at("/player/user_id").textValue()).isEqualTo(Long.toString(dan.id()));
        assertThat(export.at("/player/preferences/pings").booleanValue()).isTrue();
        assertThat(export.at("/nicknames/0/name").textValue()).isEqualTo(NICKNAME);
        assertThat(export.get("games").findValuesAsText("mode")).containsExactly("CHALLENGE", "QUICK_MATCH");
        assertThat(export.at("/games/0/moves").textValue()).isEqualTo(WithPlay.NINE_STONES);
        assertThat(export.get("games").findValuesAsText("kept_off_most_wins")).containsExactly("false", "true");
        assertThat(export.at("/games/0/ended").textValue()).isEqualTo("2030-03-13T12:00:00Z");
        assertThat(export.get("ratings")).hasSize(2);
        assertThat(export.toString())
                .doesNotContain("bob", "\"ann\"", "token")
                .doesNotContain(Stream.of(ann.id(), bob.id(), elsewhere.id(), lounge.id())
                        .map(String::valueOf)
                        .toList());
        assertThat(privateAnswer(dan.click(panel, "Export")).text()).contains("just had an export");
    }

    @Test
    void someoneUnknownHasNothingToExportOrErase() {
        Message panel = dan.in(discord.botDm(dan)).command("privacy").message();

        assertThat(panel.isPrivateTo(dan)).isTrue();
        assertThat(privateAnswer(dan.click(panel, "Export")).text()).contains("nothing stored");
        assertThat(privateAnswer(dan.click(panel, "Forget me")).text()).contains("nothing stored");
    }

    @Test
    void forgetsAPlayerMidGameAndLeavesOpponentsTheirResults() throws IOException {
        club.nickname(dan, NICKNAME);
        beat(dan, ann, general);
        offline(this::enrolACrowd);
        Channel dm = discord.botDm(dan);
        Message solo = dan.in(dm).command("play").message();
        Message live = game(ann, dan, general);
        play(live, ann, dan, "a1X b2O");
        Message made = dan.in(general).command("challenge").message();
        Message received = bob.in(general).command("challenge", "opponent", dan).message();
        settle();
        assertThat(files()).contains(NAME, NICKNAME, binary(dan.id()), binary(dm.id()));

        Message panel = dan.in(general).command("privacy").message();
        dan.click(panel, "Forget me");
        assertThat(panel.text()).contains("2 games going");
        assertThat(live.hasButton("⋯")).isTrue();
        dan.click(panel, "Yes, forget me");
        settle();

        assertThat(panel.text()).contains("I have forgotten you");
        assertThat(live.text()).contains("**Former player** (Chaos) resigned").doesNotContain(NICKNAME);
        assertThat(solo.text()).contains("Aborted");
        assertThat(made.text()).contains("**Former player** withdrew");
        assertThat(received.text()).contains("**Former player** declined");
        awaitErasure();
        assertNoTraceOfDan();
        assertThat(rows("SELECT id FROM copy WHERE channel_id = " + dm.id())).isEmpty();
        assertThat(rows("SELECT id FROM offer")).isEmpty();

        assertThat(places(leaderboard(ann))).containsExactly("#1 ann");
        assertThat(leaderboard(ann, "board", "rating").text()).containsOnlyOnce("** · ");
        assertThat(ann.in(general).command("stats").text()).contains("people: **1–1**");
        assertThat(ann.in(general).command("history").text()).contains("Won against **Former player**");
        assertThat(dan.in(general).command("stats").text()).contains("no results yet");
        assertStandingsFollowFromTheGames();
        assertNoTraceOfDan();
    }

    @Test
    void anErasureThatAReaderHoldsUpIsFinishedLater() throws IOException, SQLException {
        dan.click(dan.in(general).command("preferences").message(), "Stop pings");
        Message panel = dan.in(general).command("privacy").message();
        dan.click(panel, "Forget me");

        try (Connection reader = DriverManager.getConnection("jdbc:sqlite:" + database());
                Statement backup = reader.createStatement()) {
            backup.execute("BEGIN");
            backup.execute("SELECT count(*) FROM identity");
            dan.click(panel, "Yes, forget me");
            settle();
            assertThat(files()).contains(NAME);
        }
        pass(Duration.ofMinutes(1));

        awaitErasure();
        assertNoTraceOfDan();
    }

    /** Ids on both sides of dan's, in no order, so that the pages that hold those rows are split and rebalanced. */
    private void enrolACrowd(Database database) {
        PlayerTable players = new PlayerTable(database);
        Random random = new Random(3);
        for (int count = 0; count < 2000; count++) {
            long userId = dan.id() + (1L << 40) * (random.nextBoolean() ? 1 : -1) + random.nextInt();
            players.enrol(new Person(userId, "guest " + count, "nickname " + count, null), club.id());
        }
    }

    private void awaitErasure() {
        await().until(() -> rows("SELECT * FROM erasure").isEmpty());
    }

    private void assertNoTraceOfDan() throws IOException {
        String files = files();
        assertThat(Stream.of(NAME, NICKNAME, Long.toString(dan.id()), binary(dan.id())))
                .noneMatch(files::contains);
    }

    /** The bytes of the database and its log, a character each. */
    private String files() throws IOException {
        return Files.readString(database(), ISO_8859_1) + Files.readString(Path.of(database() + "-wal"), ISO_8859_1);
    }

    private static String binary(long id) {
        return new String(ByteBuffer.allocate(Long.BYTES).putLong(id).array(), ISO_8859_1);
    }
}
