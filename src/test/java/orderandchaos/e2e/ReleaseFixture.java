package orderandchaos.e2e;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import orderandchaos.standin.Message;
import orderandchaos.standin.Snapshot;
import org.junit.jupiter.api.Test;

/**
 * Writes the database, buttons, menus and commands that {@link WithRelease} holds later releases to. It runs only
 * when named, once for a new release: {@code ./mvnw test -Dtest=ReleaseFixture -Drelease=3.1.0}.
 */
class ReleaseFixture extends WithBot {
    private final List<String> ids = new ArrayList<>();
    private final List<String> menus = new ArrayList<>();

    @Test
    void write() throws IOException {
        Path target =
                Path.of("src/test/resources/released", requireNonNull(System.getProperty("release"), "-Drelease"));
        assertThat(target).as("a released fixture is never rewritten").doesNotExist();

        Message finished = game(ann, bob, general);
        play(finished, ann, bob, ORDER_WINS);
        note("finished", finished);
        Message live = game(ann, bob, general, "clock", "1d");
        play(live, ann, bob, "a1X a6O b1X c6O c1X e6O d1X f4O");
        note("live", live);
        note("more", more(bob, live));
        ann.click(live, "E1");
        note("marked", live);
        Message solo = cat.in(general).command("play").message();
        cat.choose(solo, "O");
        cat.click(solo, "C3");
        settle();
        note("ai", solo);
        note("challenge", cat.in(general).command("challenge", "opponent", ann).message());
        Message invite = bob.in(general).command("invite").message();
        note("invite", invite);
        ids.add("invite\tcode\t" + InviteTest.code(invite));
        Message match = game(ann, bob, general, "match", true, "clock", "1d");
        play(match, ann, bob, ORDER_WINS);
        note("game 1", match);
        note("game 2", general.awaitMessage("-# Game 5"));
        club.manager(ann);
        Message card = ann.in(general)
                .command("tournament create", "name", "Cup", "format", "league", "clock", "1d")
                .message();
        note("card", card);
        List.of(ann, bob, cat).forEach(player -> {
            player.startClick(card, "Join").kind();
            settle();
        });
        ann.click(card, "Start");
        settle();
        note("running", card);
        note("round", general.lastMessage());
        for (String command : List.of(
                "puzzle",
                "help",
                "leaderboard",
                "history",
                "preferences",
                "privacy",
                "review",
                "analyse",
                "ladder",
                "watch",
                "seasons")) {
            Message answer = ann.in(general).command(command).message();
            settle();
            note(command, answer);
        }
        Message admin = ann.in(general).command("admin").message();
        note("admin", admin);
        ann.click(admin, "Events");
        note("events", admin);
        ann.click(admin, "Corrections");
        note("corrections", admin);
        for (String page : List.of("End a game", "Void a game")) {
            ann.click(admin, page);
            note(page, admin);
            ann.click(admin, "Back");
        }
        List<JsonNode> commands = discord.application().commandNames().stream()
                .sorted()
                .<JsonNode>map(name -> discord.application()
                        .command(name)
                        .<ObjectNode>deepCopy()
                        .without(List.of("id", "version", "application_id")))
                .toList();

        stop();

        Files.createDirectories(target);
        Files.copy(database(), target.resolve("bot.db"));
        Files.write(target.resolve("controls.tsv"), ids);
        Files.write(target.resolve("menus.tsv"), menus);
        Files.write(
                target.resolve("commands.jsonl"),
                commands.stream().map(JsonNode::toString).toList());
    }

    private void note(String name, Message message) {
        message.buttons().stream()
                .filter(Snapshot.Button::enabled)
                .forEach(button -> ids.add(name + "\t" + button.label() + "\t" + button.id()));
        message.menus().forEach(menu -> menus.add(name + "\t" + menu.id() + "\t" + String.join(" ", menu.values())));
    }
}
