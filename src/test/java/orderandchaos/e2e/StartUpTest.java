package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ch.qos.logback.classic.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import net.dv8tion.jda.api.Permission;
import orderandchaos.discord.gateway.ConnectionException;
import orderandchaos.picture.Tile;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Route;
import org.junit.jupiter.api.Test;

class StartUpTest extends WithBot {
    /** Here the bot uploads them itself. */
    @Override
    protected void supplyTiles() {}

    @Test
    void theFixedCommandsAreRegistered() {
        assertThat(discord.application().commandNames())
                .containsExactlyInAnyOrder(
                        "challenge",
                        "play",
                        "move",
                        "board",
                        "help",
                        "puzzle",
                        "passplay",
                        "invite",
                        "join",
                        "quickmatch",
                        "stats",
                        "leaderboard",
                        "history",
                        "review",
                        "preferences",
                        "privacy",
                        "seasons",
                        "analyse",
                        "ladder",
                        "tournament",
                        "watch",
                        "admin");
    }

    @Test
    void userInstallsAreRegisteredOnlyIfTheApplicationHasThem() {
        assertThat(discord.application().command("play").get("integration_types"))
                .hasSize(2);

        discord.application().userInstall(false);
        restart();

        assertThat(discord.application().command("play").get("integration_types"))
                .hasSize(1);
    }

    @Test
    void theLogHasTheInviteLinkAndWarnsOfAnEndpointUrl() {
        long least = Permission.getRaw(
                Permission.VIEW_CHANNEL,
                Permission.MESSAGE_SEND,
                Permission.MESSAGE_SEND_IN_THREADS,
                Permission.MESSAGE_ATTACH_FILES);
        assertThat(log.take(Level.INFO)).anyMatch(line -> line.endsWith("&permissions=" + least));
        assertThat(log.take(Level.WARN)).noneMatch(line -> line.contains("Endpoint"));

        discord.application().interactionsEndpointUrl("https://example.org/hook");
        restart();

        assertThat(log.take(Level.WARN)).anyMatch(line -> line.contains("Interactions Endpoint URL"));
    }

    @Test
    void theTilesAreUploadedOnce() {
        restart();

        assertThat(discord.requests(Route.UPLOAD_EMOJI)).isEqualTo(Tile.values().length);
    }

    @Test
    void unicodeEmojiStandInWhenTheTilesCannotBeHad() {
        stop();
        discord.faults().always(Route.LIST_EMOJI, Fault.FORBIDDEN);
        start();

        Message board = game(ann, bob, general);
        play(board, ann, bob, "a1X b1O c1X");

        assertThat(board.text()).contains("🇦 🇧 🇨 🇩 🇪 🇫\n1️⃣ ❌ 🔵 ❎ ◻️ ▫️ ▫️\n");

        Audit audit = Audit.watching(discord, database());
        play(board, bob, ann, "a2O b2O c2O d2O");
        assertThat(audit.findings()).isEmpty();
        move(bob, board, "e2O");
        assertThat(board.text()).contains("2️⃣ 🔘 🔘 🔘 🔘 🔘 ◻️");
        assertThat(audit.findings()).isEmpty();

        Message byXs = game(ann, bob, general);
        play(byXs, ann, bob, ORDER_WINS);
        assertThat(byXs.text()).contains("1️⃣ ❎ ❎ ❎ ❎ ❎ ◻️");
    }

    @Test
    void aStartWaitsForTheNextDaysLoginsRatherThanLoseTheToken() {
        stop();
        discord.faults().leaveLogins(0, Duration.ofSeconds(2));

        start();

        assertThat(log.take(Level.WARN)).singleElement().asString().contains("0 of the day's logins", "waits");
        assertThat(ann.in(general).command("help").text()).contains("Order and Chaos");
    }

    @Test
    void aGatewayAddressThatCannotBeHadIsOneLine() {
        stop();
        discord.faults().always(Route.GATEWAY, Fault.ERROR_500);
        assertThatThrownBy(this::start).isInstanceOf(ConnectionException.class).hasMessageContaining("500");
    }

    @Test
    void aDeletedDatabaseIsReportedAsDown() throws IOException {
        assertThat(bot.databaseUp()).isTrue();
        Files.delete(database());
        assertThat(bot.databaseUp()).isFalse();
        assertThat(ann.in(general).command("play").isPrivate()).as("refused").isTrue();
        stop();
        assertThat(log.take(Level.ERROR)).anyMatch(line -> line.contains("was deleted"));
    }
}
