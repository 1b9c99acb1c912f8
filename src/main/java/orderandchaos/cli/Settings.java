package orderandchaos.cli;

import java.nio.file.Path;
import orderandchaos.discord.DiscordSettings;
import orderandchaos.engine.EngineSettings;
import orderandchaos.play.PlaySettings;
import org.slf4j.event.Level;

/** Everything that an owner can set. {@link Setting} lists the keys, and {@link SettingsReader} finds their values. */
public record Settings(
        Path database,
        DiscordSettings discord,
        PlaySettings play,
        EngineSettings engine,
        HttpSettings http,
        Level logLevel) {}
