package orderandchaos.cli;

import java.nio.file.Path;
import orderandchaos.cli.shell.Shell;
import orderandchaos.db.file.Backups;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "restore",
        description = "Puts a backup in place of the database, which is kept under another name. Stop the bot first.")
final class RestoreCommand implements Runnable {
    private final Shell shell;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "The backup; it is left as it is.")
    private Path file;

    RestoreCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public void run() {
        Path database = shell.settings(spec).database();
        Backups.restore(file, database).ifPresent(old -> shell.out().println("Kept the replaced database as " + old));
        shell.out().println("Restored " + file + " to " + database);
    }
}
