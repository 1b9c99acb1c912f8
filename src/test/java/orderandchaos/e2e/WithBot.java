package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import orderandchaos.app.RunningBot;
import orderandchaos.app.settings.HttpSettings;
import orderandchaos.app.settings.Settings;
import orderandchaos.db.file.BackupSettings;
import orderandchaos.discord.gateway.DiscordSettings;
import orderandchaos.discord.text.Contacts;
import orderandchaos.engine.EngineSettings;
import orderandchaos.picture.Tile;
import orderandchaos.play.FolderWithDatabase;
import orderandchaos.play.PlaySettings;
import orderandchaos.play.WithPlay;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Discord;
import orderandchaos.standin.Message;
import orderandchaos.standin.Patience;
import orderandchaos.standin.Reply;
import orderandchaos.standin.Server;
import orderandchaos.standin.User;
import orderandchaos.standin.View;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * The real bot on a real database, connected to the stand-in, with a server and three people in it. A test fails if
 * the bot breaks one of Discord's rules or logs an error that the test has not taken.
 */
public abstract class WithBot {
    /** Order, moving first, completes row 1 with the last of these. */
    protected static final String ORDER_WINS = "a1X a6O b1X c6O c1X e6O d1X f4O e1X";

    /** Order wins in five moves too, and a review proves that far sooner than for {@link #ORDER_WINS}. */
    protected static final String QUICK_TO_REVIEW = "c3X a6O d3X c6O e3X e6O b3X f4O f3X";

    /** A full board without a five. */
    protected static final String CHAOS_WINS = WithPlay.NO_FIVE_LEFT + " f6O";

    private static final int MORE_THREADS_THAN_ANY_POOL = 100;
    private static final Map<String, byte[]> TILES =
            Stream.of(Tile.values()).collect(Collectors.toMap(Tile::emojiName, Tile::png));

    protected final TestClock clock = new TestClock();
    protected final Discord discord = Discord.start(clock).limitRate(false).answerWithin(Patience.LIMIT);
    protected final Server club = discord.server("Club");
    protected final Channel general = club.channel("general");
    protected final User ann = discord.user("ann");
    protected final User bob = discord.user("bob");
    protected final User cat = discord.user("cat");
    protected final MeterRegistry meters = new SimpleMeterRegistry();
    protected RunningBot bot;
    protected TestLog log;

    @TempDir(factory = FolderWithDatabase.class)
    protected Path folder;

    private final CompletableFuture<Void> released = new CompletableFuture<>();
    private final Random random = new Random(1);

    @BeforeEach
    protected void setUp() {
        log = new TestLog();
        supplyTiles();
        start();
    }

    @AfterEach
    protected void tearDown() {
        release();
        discord.faults().clear();
        bot.close();
        log.close();
        discord.close();
        assertThat(log.take(Level.ERROR)).isEmpty();
    }

    /** Gives the application its tiles beforehand, since drawing and uploading them would take much of each test's time. */
    protected void supplyTiles() {
        TILES.forEach(discord.application()::addEmoji);
    }

    /** The limits that the bot starts with. */
    protected PlaySettings limits() {
        return PlaySettings.DEFAULT;
    }

    protected BackupSettings backups() {
        return BackupSettings.OFF;
    }

    protected Contacts contacts() {
        return Contacts.NONE;
    }

    protected Path database() {
        return folder.resolve("bot.db");
    }

    protected void start() {
        DiscordSettings connection = new DiscordSettings(discord.token(), URI.create(discord.apiUrl()), 0);
        Settings settings = new Settings(
                database(),
                connection,
                limits(),
                EngineSettings.DEFAULT,
                HttpSettings.DEFAULT,
                org.slf4j.event.Level.INFO,
                backups(),
                contacts());
        bot = RunningBot.start(settings, clock, random, meters, new CompletableFuture<>());
        settle();
    }

    protected void stop() {
        bot.close();
        discord.awaitOffline();
    }

    protected void restart() {
        stop();
        start();
    }

    /** Waits until the bot has nothing left to do. */
    protected void settle() {
        assertThat(bot.awaitIdle(Patience.LIMIT)).as("the bot comes to rest").isTrue();
    }

    /** Lets time pass with the bot running, and waits for what that brings about. */
    protected void pass(Duration time) {
        // The bot's own tick must not start a slow chore at the earlier time, which would then miss this one.
        withoutChores(() -> {
            clock.advance(time);
            bot.tick();
        });
        settle();
    }

    /** Takes steps while the bot's own tick, which comes every second, has to wait. */
    protected void withoutChores(Runnable steps) {
        RunningBot running = bot;
        synchronized (running) {
            settle();
            steps.run();
        }
    }

    /** Keeps every thread of one of the bot's pools busy, so that its work waits until {@link #release}. */
    protected void hold(String pool) {
        for (int thread = 0; thread < MORE_THREADS_THAN_ANY_POOL; thread++) {
            bot.workers().pool(pool, 1).execute(released::join);
        }
    }

    protected void release() {
        released.complete(null);
    }

    /** The board of a challenge that has been accepted, with any further options of the command. */
    protected Message game(User order, User chaos, Channel channel, Object... options) {
        Object[] all = Stream.concat(Stream.of("opponent", chaos, "side", "order"), Stream.of(options))
                .toArray();
        Message board = order.in(channel).command("challenge", all).message();
        // Accept comes first, whatever it is called in the board's language.
        chaos.clickId(board, board.buttons().get(0).id());
        settle();
        return board;
    }

    /** Makes one move, such as {@code c3X}, with the buttons and as a new player would. */
    protected void move(User player, Message board, String text) {
        Move move = Notation.move(text);
        String cell = move.cell().name();
        if (!board.hasButton(cell)) {
            accepted(player.click(board, slideTo(board, move.cell())));
        }
        accepted(player.click(board, cell));
        accepted(player.click(board, move.symbol().name()));
    }

    /** The label of the button that brings a hidden cell onto the grid. */
    protected static String slideTo(Message board, Cell cell) {
        return board.button(cell.column() < Cell.PER_ROW / 2 ? "← A" : "F →").label();
    }

    /** Makes moves in turn, beginning with {@code first}. */
    protected void play(Message board, User first, User second, String moves) {
        int count = 0;
        for (String move : moves.split(" ", -1)) {
            move(count++ % 2 == 0 ? first : second, board, move);
        }
    }

    /** The private message with a board's rare controls. */
    protected Message more(User player, View board) {
        return privateAnswer(player.click(board, "⋯"));
    }

    protected void undo(User player, Message board) {
        player.click(more(player, board), "Undo");
        settle();
    }

    protected void resign(User player, Message board) {
        Message question = more(player, board);
        player.click(question, question.hasButton("Abort") ? "Abort" : "Resign");
        settle();
    }

    /** The private message that answered a click, whether at once or after a redraw. */
    protected Message privateAnswer(Reply reply) {
        settle();
        return reply.followUps().isEmpty() ? reply.message() : reply.followUps().get(0);
    }

    protected static void assertRefused(Reply reply, String reason) {
        assertThat(reply.text()).contains(reason);
        assertThat(reply.isPrivate()).as("private").isTrue();
    }

    /** The position that a board's emoji show. */
    protected static Board position(Message board) {
        StringBuilder cells = new StringBuilder();
        Matcher tile = Pattern.compile("<:(x|o|e|u|marked)(_last|_win)?_\\d+:").matcher(board.text());
        while (tile.find()) {
            cells.append(tile.group(1).matches("[xo]") ? tile.group(1) : ".");
        }
        return Notation.board(cells.toString());
    }

    /** The rows of a query on the bot's database, each with its columns joined by spaces. */
    protected List<String> rows(String sql) {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database());
                PreparedStatement query = connection.prepareStatement(sql);
                ResultSet results = query.executeQuery()) {
            List<String> rows = new ArrayList<>();
            while (results.next()) {
                List<String> columns = new ArrayList<>();
                for (int column = 1; column <= results.getMetaData().getColumnCount(); column++) {
                    columns.add(results.getString(column));
                }
                rows.add(String.join(" ", columns));
            }
            return rows;
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }

    private void accepted(Reply reply) {
        settle();
        assertThat(reply.kind()).as("%s", reply).isIn(Reply.Kind.UPDATE, Reply.Kind.DEFERRED_UPDATE);
    }
}
