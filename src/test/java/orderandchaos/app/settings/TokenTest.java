package orderandchaos.app.settings;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import orderandchaos.cli.Run;
import orderandchaos.discord.gateway.DiscordSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TokenTest {
    private static final String SECRET = "s3cret-_".repeat(4);
    /** Shaped like a real one, and beginning like the prefix that is to be removed. */
    private static final String TOKEN = "Bot" + "i".repeat(23) + ".middle." + SECRET;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"%s", " %s\r\n", "\"%s\"", "'Bot %s' ", "bot  \"%s\"", "\u201C%s\u201D", "\uFEFF%s\u00A0"})
    void readsATokenHoweverItWasPasted(String form) throws Exception {
        String pasted = form.formatted(TOKEN);
        assertThat(Token.read(Map.of("DISCORD_TOKEN", pasted))).isEqualTo(TOKEN);
        Path file = Files.writeString(folder.resolve("token"), pasted);
        assertThat(Token.read(Map.of("DISCORD_TOKEN", "", "DISCORD_TOKEN_FILE", file.toString())))
                .isEqualTo(TOKEN);
        Files.writeString(file, pasted, UTF_16);
        assertThat(Token.read(Map.of("DISCORD_TOKEN_FILE", file.toString()))).isEqualTo(TOKEN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "\"\"", "Bot "})
    void withoutOneSaysHowToGetOne(String nothing) {
        assertThatThrownBy(() -> Token.read(Map.of("DISCORD_TOKEN", nothing)))
                .hasMessageContainingAll("discord.com/developers", "./run play");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DISCORD_TOKEN=%s",
                "# mine\r\nOAC_SHARDS=2\r\nexport DISCORD_TOKEN = \"%s\" # new\r\n",
                "\uFEFFDISCORD_TOKEN=old\nDISCORD_TOKEN='%s'\n#DISCORD_TOKEN=older\n"
            })
    void readsTheFileThatComposeReadsWhetherOrNotItIsNamed(String form) throws Exception {
        Path file = Files.writeString(folder.resolve(".env"), form.formatted(TOKEN));
        assertThat(Token.read(Map.of(), file)).isEqualTo(TOKEN);
        assertThat(Token.read(Map.of("DISCORD_TOKEN_FILE", file.toString()))).isEqualTo(TOKEN);
        assertThat(Token.read(Map.of("DISCORD_TOKEN", "other"), file)).isEqualTo("other");
    }

    @Test
    void aFileUnderTheHomeFolderMayBeNamedWithATilde() throws Exception {
        Path file = Files.writeString(folder.resolve("token"), TOKEN);
        String named = "~/" + Path.of(System.getProperty("user.home")).relativize(file);
        Path dotEnv = Files.writeString(folder.resolve(".env"), "DISCORD_TOKEN_FILE=" + named);

        assertThat(Token.read(Map.of("DISCORD_TOKEN_FILE", named))).isEqualTo(TOKEN);
        assertThat(Token.read(Map.of(), dotEnv)).isEqualTo(TOKEN);
    }

    @Test
    void aFileOfOtherVariablesIsNotTakenForAToken() throws Exception {
        Path file = Files.writeString(folder.resolve(".env"), "TOKEN=" + TOKEN);
        assertThatThrownBy(() -> Token.read(Map.of(), file)).hasMessageStartingWith("No Discord token");
        assertThatThrownBy(() -> Token.read(Map.of("DISCORD_TOKEN_FILE", file.toString())))
                .hasMessageContaining("DISCORD_TOKEN=the-token")
                .hasMessageNotContaining("s3cret");
    }

    @Test
    void noRefusalRepeatsTheToken() throws Exception {
        String empty = Files.createFile(folder.resolve("empty")).toString();
        Map.of(
                        Map.of("DISCORD_TOKEN", TOKEN + " more"), "the token alone",
                        Map.of("DISCORD_TOKEN", TOKEN + "\u2026"), "the token alone",
                        Map.of("DISCORD_TOKEN_FILE", TOKEN), "does not exist",
                        Map.of("DISCORD_TOKEN_FILE", empty), "is empty",
                        Map.of("DISCORD_TOKEN", TOKEN, "DISCORD_TOKEN_FILE", empty), "both set")
                .forEach((environment, reason) -> assertThatThrownBy(() -> Token.read(environment))
                        .hasMessageContaining(reason)
                        .hasMessageNotContaining("s3cret"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s", "token: %s", "%s: 1", "shards: %s", "shards: \"%s", "shards: 1\n%s\n"})
    void aTokenPastedIntoTheSettingsFileIsNotRepeated(String form) throws Exception {
        Path file = Files.writeString(folder.resolve("bot.yml"), form.formatted(TOKEN));
        assertThatThrownBy(() -> Setting.SHARDS.parse(SettingsFile.read(file).get("shards")))
                .isInstanceOf(SettingsException.class)
                .hasMessageNotContaining("s3cret");
    }

    @Test
    void aTokenGivenAsAnArgumentIsNotRepeated() {
        assertThat(Run.of("--token", TOKEN).err()).contains("--token").doesNotContain("s3cret");
        assertThat(Run.of("backup", "--config", TOKEN, "copy.db").err()).contains("(a token) does not exist");
    }

    @Test
    void printedSettingsLeaveItOut() {
        assertThat(new DiscordSettings(TOKEN, null, 0).toString()).doesNotContain("s3cret");
    }
}
