package orderandchaos.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.Callable;
import orderandchaos.app.settings.Settings;
import orderandchaos.app.settings.SettingsException;
import orderandchaos.app.settings.SettingsReader;
import orderandchaos.cli.shell.Shell;
import orderandchaos.db.Connections;
import orderandchaos.db.DatabaseFileException;
import orderandchaos.db.file.BackupFolder;
import orderandchaos.db.file.BackupSettings;
import orderandchaos.db.file.DatabaseFile;
import orderandchaos.db.file.SchemaVersion;
import orderandchaos.discord.gateway.Application;
import orderandchaos.discord.gateway.ConnectionException;
import orderandchaos.discord.gateway.DiscordSettings;
import orderandchaos.discord.gateway.GatewayInfo;
import orderandchaos.discord.text.Contacts;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Goes on after a problem, so that one run shows them all. */
@Command(
        name = "check",
        description = "Diagnoses settings, database, backups, token, application and gateway, and changes nothing.")
final class CheckCommand implements Callable<Integer> {
    private final Shell shell;

    @Spec
    private CommandSpec spec;

    private int status = ExitCode.OK;

    CheckCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        try {
            SettingsReader reader = shell.settings(spec);
            Settings settings = Settings.from(reader);
            Path database = settings.database();
            ok("settings", "every key is known and every value allowed");
            try {
                Connections.requireSqlite();
                checkDatabase(database);
            } catch (DatabaseFileException e) {
                fail("database", e);
            }
            checkBackups(database, settings.backups());
            checkContacts(settings.contacts());
            checkDiscord(settings, reader);
        } catch (SettingsException e) {
            fail("settings", e);
        }
        return status;
    }

    private void checkDatabase(Path file) {
        Path folder = nearestExisting(file.toAbsolutePath().resolveSibling(""));
        if (!isWritableFolder(folder)) {
            fail("database", file + " needs " + folder + " to be a folder that it can write to", ExitCode.SOFTWARE);
        } else if (!Files.exists(file)) {
            ok("database", file + " will be created at the first start");
        } else if (!Files.isWritable(file)) {
            fail("database", file + " is read-only", ExitCode.SOFTWARE);
        } else {
            inspect(file);
        }
    }

    private void inspect(Path file) {
        SchemaVersion schema = DatabaseFile.inspect(file);
        DatabaseFile.inspectLedger(file);
        if (schema.current() == 0) {
            print("note", "database", file + " is empty. If it held games, restore a backup.");
            return;
        }
        String upgrade = schema.isBehind() ? "; the next start migrates it to " + schema.latest() : "";
        ok("database", file + " is sound, at schema " + schema.current() + upgrade);
    }

    private void checkBackups(Path database, BackupSettings settings) {
        if (!settings.isOn()) {
            print("note", "backups", "none are made, since backup-every-hours is 0");
            return;
        }
        BackupFolder backups = BackupFolder.of(database, settings);
        Path folder = nearestExisting(backups.path().toAbsolutePath());
        if (!isWritableFolder(folder)) {
            fail("backups", "they need " + folder + " to be a folder that the bot can write to", ExitCode.SOFTWARE);
            return;
        }
        try {
            backups.requireRoom(folder);
            String newest = backups.newest(Instant.now())
                    .map(time -> "the newest is of " + time)
                    .orElse("none yet");
            ok("backups", "every " + settings.every().toHours() + " h in " + backups.path() + "; " + newest);
        } catch (DatabaseFileException e) {
            fail("backups", e);
        } catch (IOException e) {
            fail("backups", backups.path() + " cannot be read: " + e, ExitCode.SOFTWARE);
        }
    }

    /** The folder, or else the one in which it would be created. A link that leads nowhere is in the way of that. */
    private static Path nearestExisting(Path folder) {
        Path parent = folder.getParent();
        return parent == null || Files.exists(folder, LinkOption.NOFOLLOW_LINKS) ? folder : nearestExisting(parent);
    }

    private static boolean isWritableFolder(Path folder) {
        return Files.isDirectory(folder) && Files.isWritable(folder);
    }

    private void checkContacts(Contacts contacts) {
        if (contacts.privacyPolicy().isEmpty()) {
            print("note", "contacts", "privacy-policy-url is not set, and Discord asks for a privacy policy");
        }
        if (contacts.problems().isEmpty()) {
            print("note", "contacts", "report-problems-to is not set, and Discord asks for a way to report problems");
        }
    }

    private void checkDiscord(Settings settings, SettingsReader reader) {
        try {
            checkApplication(settings.withToken(reader.token()).discord());
        } catch (SettingsException e) {
            fail("token", e);
        } catch (ConnectionException e) {
            fail(e.badToken() ? "token" : "connection", e);
        }
    }

    private void checkApplication(DiscordSettings discord) {
        Application application = Application.fetch(discord);
        ok("token", "accepted, for the application " + application.name());
        if (application.endpointUrl().isPresent()) {
            fail(
                    "endpoint",
                    "the Interactions Endpoint URL " + application.endpointUrl().get()
                            + " takes every command away from the bot. Clear it under General Information.",
                    ExitCode.USAGE);
        } else {
            ok("endpoint", "no Interactions Endpoint URL is set, so commands reach the bot");
        }
        if (application.userInstall()) {
            ok("install", "people can add the game to a server or to their own account");
        } else {
            print("note", "install", "for games in DMs between friends, turn on User Install under Installation");
        }
        ok("invite", application.inviteUrl());
        checkGateway(GatewayInfo.fetch(discord));
    }

    private void checkGateway(GatewayInfo gateway) {
        ok("gateway", "reached at " + gateway.tryConnection());
        if (!gateway.delay().isZero()) {
            print(
                    "note",
                    "logins",
                    "only " + gateway.loginsLeft() + " are left today, so a start waits "
                            + gateway.delay().toSeconds() + " s");
        }
    }

    private void ok(String subject, String finding) {
        print("ok", subject, finding);
    }

    private void fail(String subject, Exception failure) {
        fail(subject, Main.message(failure), Main.status(failure));
    }

    private void fail(String subject, String finding, int exitStatus) {
        print("FAIL", subject, finding);
        status = Math.max(status, exitStatus);
    }

    private void print(String verdict, String subject, String finding) {
        String margin = "%-5s %-11s".formatted(verdict, subject);
        shell.out().println(margin + finding.replace("\n", "\n" + " ".repeat(margin.length())));
    }
}
