package orderandchaos.cli;

import static orderandchaos.standin.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import orderandchaos.standin.Patience;

/** The packaged jar as a process of its own, with the options that {@code run} gives it. Closing it is kill -9. */
public record JarProcess(Process process, Path out, Path err) implements AutoCloseable {
    /** Names no host but localhost. */
    public static final Path HOSTS =
            Path.of("src", "test", "resources", "hosts").toAbsolutePath();

    /** Starts from the build's archive of classes, and leaves out the optimising compiler, which a short run never repays. */
    static final List<String> QUICK_START = List.of(
            "-XX:SharedArchiveFile="
                    + Path.of("target", "order-and-chaos-" + System.getProperty("java.version") + ".jsa")
                            .toAbsolutePath(),
            "-Xlog:cds*=off",
            "-XX:TieredStopAtLevel=1");

    /** The process gets only this environment, and can resolve no name but localhost. */
    public static JarProcess start(Path folder, Map<String, String> environment, String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + Path.of("config", "jvm.options").toAbsolutePath(),
                "-Djdk.net.hosts.file=" + HOSTS,
                "-Djava.io.tmpdir=" + folder));
        command.addAll(QUICK_START);
        command.addAll(List.of(
                "-jar",
                Path.of("target", "order-and-chaos.jar").toAbsolutePath().toString()));
        command.addAll(List.of(args));
        return start(folder, environment, command);
    }

    /** Starts it by a command line of the caller's, such as the {@code run} script. */
    public static JarProcess start(Path folder, Map<String, String> environment, List<String> command)
            throws IOException {
        Path out = Files.createTempFile(folder, "out", ".txt");
        Path err = Files.createTempFile(folder, "err", ".txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        return new JarProcess(builder.start(), out, err);
    }

    public void awaitLog(String text) {
        await().atMost(Patience.FOR_A_PROCESS)
                .untilAsserted(() -> assertThat(Files.readString(err)).contains(text));
    }

    /** Sends SIGTERM, and waits for the exit. */
    Run terminate() throws IOException, InterruptedException {
        process.destroy();
        return awaitExit();
    }

    Run awaitExit() throws IOException, InterruptedException {
        try (JarProcess unused = this) {
            assertThat(process.waitFor(Patience.FOR_A_PROCESS.toSeconds(), TimeUnit.SECONDS))
                    .as("exit, after the log %s", Files.readString(err))
                    .isTrue();
            return new Run(process.exitValue(), Files.readString(out), Files.readString(err));
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
