package orderandchaos.e2e;

import static orderandchaos.standin.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import orderandchaos.play.PlaySettings;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import org.junit.jupiter.api.Test;

/** The fixture that {@link ReleaseFixture} wrote for one release, and what holds for every such fixture. */
abstract class WithRelease extends WithBot {
    static final String UNKNOWN = "don’t know that control";

    final Path fixture;

    /** The buttons that the release sent: the name of the message, the label and the id. */
    final List<List<String>> controls;

    private final int commandCount;

    WithRelease(String version, int commandCount) {
        fixture = Path.of("src/test/resources/released", version);
        controls = table("controls.tsv");
        this.commandCount = commandCount;
    }

    @Override
    protected PlaySettings limits() {
        return new PlaySettings(25, 5, 1000, 3, 2);
    }

    @Test
    void everyCommandOptionAndChoiceIsStillOffered() throws IOException {
        List<String> commands = Files.readAllLines(fixture.resolve("commands.jsonl"));
        assertThat(commands).hasSize(commandCount);
        for (String line : commands) {
            JsonNode released = new ObjectMapper().readTree(line);
            String name = released.get("name").asText();
            assertKept("/" + name, released, discord.application().command(name));
        }
    }

    /** A command or an option may gain choices, suggestions, places and optional options, and its wording may change. */
    private static void assertKept(String path, JsonNode released, JsonNode now) {
        for (String field : List.of(
                "type",
                "required",
                "default_member_permissions",
                "min_value",
                "max_value",
                "min_length",
                "max_length")) {
            assertThat(now.path(field).asText())
                    .as("%s %s", path, field)
                    .isEqualTo(released.path(field).asText());
        }
        if (released.path("autocomplete").asBoolean()) {
            assertThat(now.path("autocomplete").asBoolean())
                    .as("%s autocomplete", path)
                    .isTrue();
        }
        for (String field : List.of("contexts", "integration_types")) {
            assertThat(now.path(field)).as("%s %s", path, field).containsAll(released.path(field));
        }
        assertThat(now.path("choices").findValuesAsText("value"))
                .as("%s choices", path)
                .containsAll(released.path("choices").findValuesAsText("value"));
        Map<String, JsonNode> options = new HashMap<>();
        now.path("options").forEach(option -> options.put(option.get("name").asText(), option));
        for (JsonNode option : released.path("options")) {
            String name = option.get("name").asText();
            assertThat(options).as(path).containsKey(name);
            assertKept(path + " " + name, option, options.remove(name));
        }
        assertThat(options.values())
                .as("new options of %s", path)
                .noneMatch(option -> option.path("required").asBoolean());
    }

    /** All that a control's answer says, whether it replaces the message or follows it. */
    String answerTo(Reply reply, Message clicked) {
        await().pollInterval(Duration.ofMillis(2)).until(reply::wasAnswered);
        settle();
        List<Message> seen = general.messagesSeenBy(ann);
        return seen.subList(seen.indexOf(clicked), seen.size()).stream()
                .map(Message::text)
                .collect(Collectors.joining("\n"));
    }

    List<String> released(String query) {
        return new Sql(folder.resolve("released.db")).rows(query, row -> row.getString(1));
    }

    final List<List<String>> table(String file) {
        try {
            return Files.readAllLines(fixture.resolve(file)).stream()
                    .map(line -> List.of(line.split("\t", -1)))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String id(String message, String label) {
        return controls.stream()
                .filter(row -> row.get(0).equals(message) && row.get(1).equals(label))
                .findFirst()
                .orElseThrow()
                .get(2);
    }
}
