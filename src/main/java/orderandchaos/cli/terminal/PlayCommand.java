package orderandchaos.cli.terminal;

import java.util.SplittableRandom;
import orderandchaos.cli.shell.CommandException;
import orderandchaos.cli.shell.Shell;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.Level;
import orderandchaos.play.player.SideChoice;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "play", description = "Plays a game in this terminal. Needs no token.")
public final class PlayCommand implements Runnable {
    private final Shell shell;

    @Option(
            names = {"--level", "--difficulty"},
            paramLabel = "LEVEL",
            description = "The AI's level: easy (default), medium, hard or perfect.")
    private @Nullable Level level;

    @Option(names = "--side", paramLabel = "SIDE", description = "Your side: order (default), chaos or random.")
    private @Nullable SideChoice side;

    @Option(
            names = {"--pass-and-play", "--passplay"},
            description = "Two people share the keyboard, and there is no AI.")
    private boolean passAndPlay;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed and moves give the same game.")
    private long seed = new SplittableRandom().nextLong();

    public PlayCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    @SuppressWarnings("SystemConsoleNull") // On a Java that always has a console, a script is merely prompted too.
    public void run() {
        if (passAndPlay && (level != null || side != null)) {
            throw CommandException.usage("--pass-and-play has no AI, so it takes neither --level nor --side");
        }
        new TerminalSession(shell, System.console() != null).play(passAndPlay ? null : computer());
    }

    private TerminalGame.Computer computer() {
        Side yours = (side == null ? SideChoice.ORDER : side).draw(new SplittableRandom(seed));
        return new TerminalGame.Computer(
                new Engine(EngineSettings.DEFAULT), level == null ? Level.EASY : level, yours.opponent(), seed);
    }
}
