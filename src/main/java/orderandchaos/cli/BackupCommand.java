package orderandchaos.cli;

import java.nio.file.Path;
import orderandchaos.cli.shell.Shell;
import orderandchaos.db.file.Backups;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "backup", description = "Copies the database to a new file, even while the bot runs.")
final class BackupCommand implements Runnable {
    private final Shell shell;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "The copy; it must not exist yet.")
    private Path file;

    BackupCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public void run() {
        Path database = shell.settings(spec).database();
        Backups.create(database, file);
        shell.out().println("Backed up " + database + " to " + file);
    }
}
