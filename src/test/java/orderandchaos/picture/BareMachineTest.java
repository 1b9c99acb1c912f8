package orderandchaos.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import orderandchaos.rules.Line;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Draws in a second JVM with a small heap, a foreign locale and nowhere to put temporary files. */
class BareMachineTest {
    @Test
    void drawsTheSameBytesWithoutLookingForFonts(@TempDir Path folder) throws Exception {
        Path log = folder.resolve("log");
        Path pictures = folder.resolve("pictures");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx32m",
                        "-verbose:class",
                        "-Duser.language=ar",
                        "-Duser.country=EG",
                        "-Djava.io.tmpdir=" + folder.resolve("missing"),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Sampler.class.getName(),
                        pictures.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
        } finally {
            process.destroyForcibly();
        }

        assertThat(Files.readAllLines(log))
                .anyMatch(line -> line.contains("java.awt.Graphics2D"))
                .noneMatch(line -> line.matches(".*(FontManager|FontConfig|FileCacheImage|Exception in).*"));
        assertThat(pictures).hasBinaryContent(Sampler.everyKindOfPicture());
    }

    static final class Sampler {
        public static void main(String[] arguments) throws IOException {
            Files.write(Path.of(arguments[0]), everyKindOfPicture());
        }

        static byte[] everyKindOfPicture() {
            ByteArrayOutputStream all = new ByteArrayOutputStream();
            for (Tile tile : Tile.values()) {
                all.writeBytes(tile.png());
            }
            List<Move> moves = Notation.game("a1X b1X c1X d1X f6O e1X");
            all.writeBytes(new Replay(moves).gif());
            all.writeBytes(BoardPicture.after(moves)
                    .withBetter(List.of(Notation.move("e1O")))
                    .withThreatLines(Line.ALL.subList(0, 2))
                    .withTimeline(Timelines.withoutDistances(List.of(Optional.empty(), Optional.of(Side.ORDER)), 2))
                    .png());
            all.writeBytes(new RatingChart(List.of(new RatingChart.Point(Side.CHAOS, 1500))).png());
            return all.toByteArray();
        }

        private Sampler() {}
    }
}
