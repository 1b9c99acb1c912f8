package orderandchaos.app.settings;

import java.nio.file.Path;
import orderandchaos.db.file.BackupSettings;
import orderandchaos.discord.gateway.DiscordSettings;
import orderandchaos.discord.text.Contacts;
import orderandchaos.engine.EngineSettings;
import orderandchaos.play.PlaySettings;
import org.slf4j.event.Level;

/** Everything that an owner can set. {@link SettingsReader} finds the values. */
public record Settings(
        Path database,
        DiscordSettings discord,
        PlaySettings play,
        EngineSettings engine,
        HttpSettings http,
        Level logLevel,
        BackupSettings backups,
        Contacts contacts) {

    /** Leaves the token for {@link #withToken}, so that a missing one hides no other mistake. */
    public static Settings from(SettingsReader reader) {
        return new Settings(
                reader.database(),
                reader.discord(),
                reader.play(),
                reader.engine(),
                reader.http(),
                reader.logLevel(),
                reader.backups(),
                reader.contacts());
    }

    public Settings withToken(String token) {
        DiscordSettings signedIn = new DiscordSettings(token, discord.apiUrl(), discord.shards());
        return new Settings(database, signedIn, play, engine, http, logLevel, backups, contacts);
    }
}
