package orderandchaos.discord.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import net.dv8tion.jda.api.utils.FileUpload;
import org.junit.jupiter.api.Test;

class ExportFileTest {
    private static final int LIMIT = 400 << 10;

    private final Map<String, JsonNode> files = new LinkedHashMap<>();

    @Test
    void staysPlainWhileThatFits() {
        List<String> games = export(10_000);

        assertThat(files).containsOnlyKeys("order-and-chaos.json");
        assertHolds(games);
    }

    @Test
    void isCompressedWhenItMustBe() {
        List<String> games = export(100_000, number -> "a1X b2O");

        assertThat(files).containsOnlyKeys("order-and-chaos.json.gz");
        assertHolds(games);
    }

    @Test
    void comesInPartsThatAreEachWholeJson() {
        List<String> games = export(60_000);

        assertThat(files.keySet()).startsWith("order-and-chaos-1.json.gz", "order-and-chaos-2.json.gz");
        assertHolds(games);
    }

    private List<String> export(int count) {
        Random random = new Random(1);
        return export(count, number -> Long.toHexString(random.nextLong()));
    }

    private List<String> export(int count, IntFunction<String> game) {
        List<String> games = IntStream.range(0, count).mapToObj(game).toList();
        ExportFile file = new ExportFile(LIMIT, (upload, part, last) -> files.put(upload.getName(), read(upload)));
        file.section("player", Map.of("name", "ann"));
        file.list("games");
        games.forEach(file::item);
        file.section("puzzles", List.of());
        file.end();
        return games;
    }

    private void assertHolds(List<String> games) {
        List<JsonNode> parts = List.copyOf(files.values());
        List<String> read = new ArrayList<>();
        parts.forEach(part -> part.get("games").forEach(game -> read.add(game.textValue())));
        assertThat(read).isEqualTo(games);
        assertThat(parts.get(0).at("/player/name").textValue()).isEqualTo("ann");
        assertThat(parts.get(parts.size() - 1).get("puzzles").isArray()).isTrue();
    }

    private static JsonNode read(FileUpload upload) {
        try {
            byte[] bytes = upload.getData().readAllBytes();
            assertThat(bytes.length).isLessThanOrEqualTo(LIMIT);
            InputStream in = new ByteArrayInputStream(bytes);
            return new ObjectMapper().readTree(upload.getName().endsWith(".gz") ? new GZIPInputStream(in) : in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
