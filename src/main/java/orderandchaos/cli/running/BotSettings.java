package orderandchaos.cli.running;

import java.nio.file.Path;
import orderandchaos.discord.Contacts;
import orderandchaos.discord.DiscordSettings;
import orderandchaos.engine.EngineSettings;
import orderandchaos.play.PlaySettings;
import orderandchaos.store.BackupSettings;

/** The settings that the bot's parts are built from. Logging and the status port are the process's own. */
public record BotSettings(
        Path database,
        DiscordSettings discord,
        PlaySettings play,
        EngineSettings engine,
        BackupSettings backups,
        Contacts contacts) {}
