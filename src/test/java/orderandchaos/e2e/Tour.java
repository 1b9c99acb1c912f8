package orderandchaos.e2e;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import orderandchaos.standin.Snapshot;
import orderandchaos.standin.User;

/**
 * Two people who run every command and press every kind of control that this brings up, without reading a label. What a
 * new feature shows is thus seen too, as long as a bare command or a button leads to it.
 */
final class Tour {
    /** These would wipe out what the rest of the tour is to show. */
    private static final Pattern SKIPPED = Pattern.compile(
            "1:(language:|zone:cities|preferences:language|privacy:forget|home:off|admin:(afresh|apply|cross)).*");

    private final WithBot rig;
    private final Channel channel;
    private final User host;
    private final User guest;
    private final Set<String> pressed = new HashSet<>();
    private final Queue<Snapshot> unvisited = new ConcurrentLinkedQueue<>();
    private final List<Snapshot> seen = new CopyOnWriteArrayList<>();

    Tour(WithBot rig, Channel channel, User host, User guest) {
        this.rig = rig;
        this.channel = channel;
        this.host = host;
        this.guest = guest;
        channel.server().manager(host);
        rig.discord.onMessage(message -> {
            seen.add(message);
            unvisited.add(message);
        });
    }

    /** Every look that any message has had on the way. */
    List<Snapshot> take() {
        playAGame();
        startAMatch();
        chooseAHomeChannel();
        for (String command : rig.discord.application().commandNames()) {
            JsonNode options = rig.discord.application().command(command).path("options");
            if (!options.path(0).path("required").asBoolean()
                    && options.path(0).path("type").asInt() != 1) {
                run(command);
            }
        }
        runTournaments();
        run("seasons");
        run("stats");
        run("join", "code", "?");
        run("move", "cell", "?", "symbol", "X");
        run("move", "cell", "f6", "symbol", "X");

        run("review", "moves", "c3X c3O");
        run("analyse", "position", "?");
        rig.pass(Duration.ofMinutes(13));
        rig.pass(Duration.ofHours(2));
        visitAll();
        return List.copyOf(seen);
    }

    /** The host checks in, and the rest of each is left to no-shows, apart from one that the tour cancels. */
    private void runTournaments() {
        User third = rig.cat.locale("th").displayName("🐈".repeat(32));
        for (String format : List.of("league", "knockout", "swiss")) {
            Message card = host.in(channel)
                    .command("tournament create", "name", "🏆".repeat(25), "format", format)
                    .message();
            String join = card.buttons().get(0).id();
            for (User player : List.of(third, host, guest)) {
                player.startClickId(card, join).kind();
                rig.settle();
            }
            host.startClickId(card, join.replace("tournament:join", "organise:start"))
                    .kind();
            host.startClickId(card, join.replace("join", "play")).kind();
            rig.settle();
        }
        run("tournament show");
    }

    private void chooseAHomeChannel() {
        Message panel = host.in(channel).command("admin").message();
        host.clickId(panel, ComponentId.write("admin", "page", "events"));
        host.chooseChannels(panel, channel.server().channel("news"));
    }

    private void playAGame() {
        Message board = host.in(channel)
                .command("challenge", "opponent", guest, "side", "order")
                .message();
        play(board, 1);
    }

    private void play(Message board, long gameId) {
        guest.clickId(board, board.buttons().get(0).id());
        int revision = 0;
        for (Move move : Notation.game(WithBot.QUICK_TO_REVIEW)) {
            rig.settle();
            (revision % 2 == 0 ? host : guest)
                    .clickId(board, ComponentId.write("game", "put", gameId, revision++, move));
        }
    }

    /** Game 1 is played out, and game 2 is left to the tour and its clock. */
    private void startAMatch() {
        Message board = host.in(channel)
                .command("challenge", "opponent", guest, "side", "order", "match", true)
                .message();
        play(board, 2);
    }

    private void run(String command, Object... options) {
        host.in(channel).command(command, options);
        visitAll();
    }

    private void visitAll() {
        rig.settle();
        for (Snapshot message = unvisited.poll(); message != null; message = unvisited.poll()) {
            visit(message);
        }
    }

    private void visit(Snapshot message) {
        for (Snapshot.Button button : message.buttons()) {
            if (button.enabled() && !button.id().isEmpty() && isNew(message, button.id())) {
                host.startClickId(message, button.id()).kind();
                rig.settle();
            }
        }
        for (Snapshot.Menu menu : message.menus()) {
            for (String value : menu.selectsChannels() ? List.<String>of() : menu.values()) {
                if (isNew(message, menu.id().replaceAll("(1:\\w+:\\w+).*", "$1") + "=" + value)) {
                    host.startChoose(message, value).kind();
                    rig.settle();
                }
            }
        }
    }

    /** Controls that differ only in numbers, cells, moves or positions are of one kind. */
    private boolean isNew(Snapshot message, String id) {
        return !message.message().isDeleted()
                && (!message.isPrivate() || message.isPrivateTo(host))
                && !SKIPPED.matcher(id).matches()
                && pressed.add(id.replaceAll("\\w+\\.\\w+\\.\\w*|(?<=:[at])\\d\\w*", "")
                        .replaceAll("\\b(-?\\d+|[a-f][1-6][XO]?|m(\\w[XO])+)\\b", ""));
    }
}
