package orderandchaos.cli;

import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Clock;
import java.util.Map;
import java.util.stream.Stream;
import orderandchaos.app.RunningBot;
import orderandchaos.app.settings.HttpSettings;
import orderandchaos.app.settings.Settings;
import orderandchaos.cli.shell.InputLines;
import orderandchaos.cli.shell.Shell;
import orderandchaos.db.file.BackupSettings;
import orderandchaos.discord.gateway.DiscordSettings;
import orderandchaos.discord.text.Contacts;
import orderandchaos.engine.EngineSettings;
import orderandchaos.play.PlaySettings;
import org.slf4j.event.Level;
import picocli.CommandLine.Help.Ansi;

/**
 * Goes through a start on a scratch database, and stops short of connecting. A start is mostly the loading of classes,
 * so the build runs this to have Java archive them.
 */
final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("order-and-chaos");
        Path database = folder.resolve("rehearsal.db");
        BotCommand.logAt(Level.WARN);
        Settings settings = new Settings(
                database,
                new DiscordSettings("never-sent", null, 1),
                PlaySettings.DEFAULT,
                EngineSettings.DEFAULT,
                HttpSettings.DEFAULT,
                Level.WARN,
                BackupSettings.OFF,
                Contacts.NONE);
        new RunningBot(settings, Clock.systemUTC(), new SecureRandom(), new CompositeMeterRegistry()).close();

        // With an empty environment and no .env there is no token, so the check ends after the settings and the
        // database.
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Shell shell = new Shell(new InputLines(Reader.nullReader()), nowhere, nowhere, Ansi.OFF, Map.of(), folder);
        Main.run(shell, "check", "--database", database.toString());

        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(folder);
    }
}
