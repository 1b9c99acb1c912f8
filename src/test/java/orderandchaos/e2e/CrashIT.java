package orderandchaos.e2e;

import static orderandchaos.standin.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import orderandchaos.cli.JarProcess;
import orderandchaos.rules.Notation;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Discord;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Patience;
import orderandchaos.standin.Reply;
import orderandchaos.standin.Route;
import orderandchaos.standin.User;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged bot as a process, killed without warning or left without room on the disk. */
class CrashIT {
    private static final Path PRLIMIT = Path.of("/usr/bin/prlimit");

    @AutoClose
    private final Discord discord = Discord.start().answerWithin(Patience.LIMIT);

    private final Channel general = discord.server("Club").channel("general");
    private final User ann = discord.user("ann");
    private final User bob = discord.user("bob");

    @TempDir
    private Path folder;

    private Sql sql;
    private Audit audit;
    private JarProcess bot;

    @BeforeEach
    void setUp() throws IOException {
        sql = new Sql(folder.resolve("bot.db"));
        audit = Audit.watching(discord, sql.file());
        start();
    }

    @AfterEach
    void tearDown() {
        bot.close();
    }

    @Test
    void gamesGoOnAfterKillNineBetweenCommitAndRedrawAndInTheAisTurn() throws IOException {
        Message solo = bob.in(general)
                .command("play", "difficulty", "easy", "side", "order")
                .message();
        Message board = challenge();
        move(ann, board, "a1X");

        // Keeps it the AI's turn for as long as the test needs.
        sql.run(
                "CREATE TRIGGER stall BEFORE UPDATE ON game WHEN old.awaits_ai BEGIN SELECT raise(ABORT, 'stall'); END");
        move(bob, solo, "c3X");
        discord.faults().always(Route.CALLBACK, Fault.ERROR_500).always(Route.CHANNEL_EDIT, Fault.ERROR_500);
        bob.startClickId(board, seen(board).buttonFor(Notation.move("b1X")));
        await().until(() -> sql.text("SELECT moves FROM game WHERE id = 2").equals("a1X b1X"));

        bot.close();
        discord.awaitOffline();
        assertThat(solo.text()).contains("is thinking");
        assertThat(seen(board).revision()).isEqualTo(1);
        discord.faults().clear();
        sql.run("DROP TRIGGER stall");
        start();

        board.awaitText("Last: X on B1");
        move(ann, board, "c1X");
        move(bob, board, "d1X");
        move(ann, board, "e1X");
        board.awaitText("wins with five in a row");
        while (!awaitPersonsTurn(solo).over()) {
            move(bob, solo, seen(solo).board().legalMoves().get(0).toString());
        }
        assertThat(sql.text("SELECT moves FROM game WHERE id = 1")).startsWith("c3X ");
        assertThat(sql.number("SELECT count(winner) FROM game")).isEqualTo(2);
        await().untilAsserted(() -> assertThat(audit.findings()).isEmpty());
    }

    @Test
    void aMatchGoesOnAfterKillNineBetweenItsGames() throws IOException {
        Message first = challenge("match", true);
        play(first, ann, bob, "a1X b1X c1X d1X");
        Stream.of(Route.CALLBACK, Route.CHANNEL_EDIT, Route.CHANNEL_SEND)
                .forEach(route -> discord.faults().always(route, Fault.ERROR_500));
        ann.startClickId(first, seen(first).buttonFor(Notation.move("e1X")));
        await().until(() -> sql.number("SELECT count(winner) FROM game") == 1);

        bot.close();
        discord.awaitOffline();
        assertThat(general.messages()).noneMatch(message -> message.text().contains("match 2/2"));
        discord.faults().clear();
        start();

        first.awaitText("**ann**: five in 3 moves");
        Message second = general.awaitMessage("match 2/2");
        play(second, bob, ann, "a1X b1X c1X d1X e1X");
        second.awaitText("The match is drawn");
        assertThat(general.messages())
                .filteredOn(message -> message.text().contains(" · match "))
                .containsExactly(first, second);
        await().untilAsserted(() -> assertThat(audit.findings()).isEmpty());
    }

    @Test
    void aFullDiskRefusesTheMoveUntilThereIsRoomAgain() throws Exception {
        assumeTrue(Files.isExecutable(PRLIMIT), "needs prlimit, to stop the bot's files from growing");
        Message board = challenge();
        move(ann, board, "a1X");
        move(bob, board, "b1X");

        // The limit falls inside the next page of the write-ahead log, which is thus left half-written.
        limitFileSize(Long.toString(Files.size(folder.resolve("bot.db-wal")) + 2000));
        Reply refused = ann.clickId(board, seen(board).buttonFor(Notation.move("f6O")));
        Message answer = refused.kind() == Reply.Kind.MESSAGE ? refused.message() : refused.awaitFollowUp();
        assertThat(answer.text()).contains("my database is full or locked");
        assertThat(sql.text("SELECT moves FROM game")).isEqualTo("a1X b1X");
        bot.awaitLog("cannot be written");

        limitFileSize("unlimited");
        bot.awaitLog("can be written again");
        move(ann, board, "c1X");
        assertThat(sql.text("SELECT moves FROM game")).isEqualTo("a1X b1X c1X");
        assertThat(sql.text("PRAGMA integrity_check")).isEqualTo("ok");
        await().untilAsserted(() -> assertThat(audit.findings()).isEmpty());
    }

    private void start() throws IOException {
        bot = JarProcess.start(
                folder,
                Map.of(
                        "DISCORD_TOKEN", discord.token(),
                        "DISCORD_API_URL", discord.apiUrl(),
                        "OAC_DATABASE", sql.file().toString()));
        bot.awaitLog("Ready");
    }

    private void limitFileSize(String bytes) throws IOException, InterruptedException {
        Process limit = new ProcessBuilder(
                        PRLIMIT.toString(), "--pid", Long.toString(bot.process().pid()), "--fsize=" + bytes + ":")
                .start();
        assertThat(limit.waitFor()).isZero();
    }

    private Message challenge(Object... options) {
        Object[] all =
                Stream.concat(Stream.of("side", "order"), Stream.of(options)).toArray();
        Message board = ann.in(general).command("challenge", all).message();
        bob.click(board, "Accept");
        board.awaitButton("A1");
        return board;
    }

    private static void play(Message board, User first, User second, String moves) {
        int count = 0;
        for (String move : moves.split(" ", -1)) {
            move(count++ % 2 == 0 ? first : second, board, move);
        }
    }

    private static void move(User player, Message board, String move) {
        Sighting before = seen(board);
        player.clickId(board, before.buttonFor(Notation.move(move)));
        board.await(now -> !Sighting.of(now).orElseThrow().equals(before));
    }

    private static Sighting awaitPersonsTurn(Message board) {
        return Sighting.of(board.await(now -> !now.text().contains("is thinking")))
                .orElseThrow();
    }

    private static Sighting seen(Message board) {
        return Sighting.of(board.snapshot()).orElseThrow();
    }
}
