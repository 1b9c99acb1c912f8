package orderandchaos.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real script in a checkout whose Maven and Java only say how they were called. */
@DisabledOnOs(OS.WINDOWS)
class RunScriptTest {
    private static final String BUILD = "cat >/dev/null; echo building; touch target/order-and-chaos.jar";

    @TempDir
    Path caller;

    private Path checkout;
    private Path jdk;
    private String javaOptions = "-Xmx1g -Xss1m";

    @BeforeEach
    void layOutACheckoutAndAJdk() throws Exception {
        checkout = caller.resolve("my checkout");
        jdk = caller.resolve("jdk");
        Files.createDirectories(checkout.resolve("src/main"));
        Files.createFile(checkout.resolve("pom.xml"));
        Files.copy(Path.of("run"), checkout.resolve("run"), COPY_ATTRIBUTES);
        Files.createSymbolicLink(caller.resolve("link"), Path.of("my checkout/run"));
        Files.writeString(caller.resolve("input"), "typed\n");
        script(checkout.resolve("mvnw"), BUILD);
        script(jdk.resolve("bin/javac"), "");
        installJava("17.0.2");
    }

    @Test
    void buildsOnStandardErrorThenHandsJavaTheCallersFolderArgumentsAndInput() throws Exception {
        Run run = run();
        Path home = checkout.toRealPath();
        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("building");
        assertThat(run.out().lines())
                .containsExactly(
                        caller.toRealPath().toString(),
                        "@" + home.resolve("config/jvm.options"),
                        "-Dorderandchaos.home=" + home,
                        "-Xmx1g",
                        "-Xss1m",
                        "-jar",
                        home.resolve("target/order-and-chaos.jar").toString(),
                        "backup",
                        "a b.db",
                        "typed");
    }

    @Test
    void buildsAgainOnlyOnceASourceIsNewerThanTheJar() throws Exception {
        run();
        assertThat(run().err()).isEmpty();
        Files.setLastModifiedTime(checkout.resolve("pom.xml"), FileTime.fromMillis(0));
        Files.setLastModifiedTime(checkout.resolve("target/order-and-chaos.jar"), FileTime.fromMillis(1000));
        assertThat(run().err()).contains("building");
    }

    @Test
    void namesTheArchiveOfClassesOnlyIfTheLatestBuildWroteOneForThisJava() throws Exception {
        script(checkout.resolve("mvnw"), BUILD + " target/order-and-chaos-17.0.2.jsa");
        assertThat(run().out().lines())
                .contains(
                        "-XX:SharedArchiveFile=" + checkout.toRealPath().resolve("target/order-and-chaos-17.0.2.jsa"));
        installJava("17.0.3");
        assertThat(run().out()).contains("-jar").doesNotContain("SharedArchiveFile");

        installJava("17.0.2");
        script(checkout.resolve("mvnw"), BUILD);
        Files.delete(checkout.resolve("target/order-and-chaos.jar"));
        assertThat(run().out()).contains("-jar").doesNotContain("SharedArchiveFile");
    }

    @Test
    void takesJavaOptionsFromDotEnvUnlessTheVariableIsSet() throws Exception {
        Files.writeString(checkout.resolve(".env"), "#JAVA_OPTS=-Da\r\nexport JAVA_OPTS=\"-Db -Dc\" # mine\r\n");
        assertThat(run().out().lines()).contains("-Xmx1g").doesNotContain("-Db");

        javaOptions = "";
        assertThat(run().out().lines()).containsSequence("-Db", "-Dc", "-jar").doesNotContain("-Da");
    }

    @Test
    void neverRunsTheJarOfAFailedBuild() throws Exception {
        script(checkout.resolve("mvnw"), BUILD + "; exit 1");
        assertThat(run()).extracting(Run::status, Run::out).containsExactly(1, "");
        assertThat(run().err()).contains("building", "The build failed");
    }

    @Test
    void aFailedBuildLeavesTheEarlierJarAndSaysHowToRunIt() throws Exception {
        run();
        Path jar = checkout.resolve("target/order-and-chaos.jar");
        Files.setLastModifiedTime(jar, FileTime.fromMillis(1000));
        script(checkout.resolve("mvnw"), "exit 1");
        assertThat(run().err()).contains("The build failed", "-jar target/order-and-chaos.jar");
        assertThat(jar).exists();
    }

    @Test
    void saysWhatIsWrongWithJava() throws Exception {
        Files.delete(jdk.resolve("bin/javac"));
        assertThat(run().err()).contains("needs a JDK", "without the compiler");
        installJava("1.8.0_392");
        assertThat(run().err()).contains("needs a JDK", "is version 8");
        Files.delete(jdk.resolve("bin/java"));
        assertThat(run().err()).contains("needs a JDK", "does not run");
        assertThat(run().status()).isEqualTo(1);
    }

    private void installJava(String version) throws Exception {
        script(
                jdk.resolve("bin/java"),
                "if [ \"$1\" = -version ]; then echo 'openjdk version \"" + version + "\"' >&2;"
                        + " else pwd -P; printf '%s\\n' \"$@\"; cat; fi");
    }

    private static void script(Path file, String body) throws Exception {
        Files.createDirectories(file.getParent());
        Files.writeString(file, "#!/bin/sh\n" + body + "\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    private Run run() throws Exception {
        ProcessBuilder builder = new ProcessBuilder("./link", "backup", "a b.db")
                .directory(caller.toFile())
                .redirectInput(caller.resolve("input").toFile());
        builder.environment().put("JAVA_HOME", jdk.toString());
        builder.environment().put("JAVA_OPTS", javaOptions);
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), out, err);
    }
}
