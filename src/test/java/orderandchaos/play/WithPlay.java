package orderandchaos.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.Random;
import orderandchaos.app.Play;
import orderandchaos.db.Database;
import orderandchaos.db.file.DatabaseFile;
import orderandchaos.e2e.Sql;
import orderandchaos.e2e.TestClock;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.Level;
import orderandchaos.play.action.LiveGames;
import orderandchaos.play.action.Rematches;
import orderandchaos.play.action.SoloGames;
import orderandchaos.play.action.Undos;
import orderandchaos.play.admin.Management;
import orderandchaos.play.board.BoardMessageTable;
import orderandchaos.play.board.BoardMessages;
import orderandchaos.play.board.Click;
import orderandchaos.play.clock.Timekeeper;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.lobby.Challenges;
import orderandchaos.play.lobby.Invites;
import orderandchaos.play.lobby.Offer;
import orderandchaos.play.lobby.Offers;
import orderandchaos.play.lobby.QuickMatches;
import orderandchaos.play.match.Matches;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.play.player.Preferences;
import orderandchaos.play.player.SideChoice;
import orderandchaos.play.privacy.Erasures;
import orderandchaos.play.privacy.Exports;
import orderandchaos.play.referee.AiOpponent;
import orderandchaos.play.referee.Referee;
import orderandchaos.play.referee.Starter;
import orderandchaos.play.standings.Standings;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Side;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * The rules of play on a real database, without Discord. Three people share one channel. Nothing happens by itself: a
 * test moves the {@link #clock}, and lets the AI {@link #think}.
 */
public abstract class WithPlay {
    protected static final long CLUB = 1;
    protected static final Place GENERAL = new Place(CLUB, 10, 10, Place.Access.MEMBER);

    /** Order, moving first, completes row 1 with the last of these. */
    protected static final String ORDER_WINS = "a1X a6O b1X c6O c1X e6O d1X f4O e1X";

    /** One move short of a full board, and no five can be made. */
    public static final String NO_FIVE_LEFT = "a1X b1X c1O d1O e1X f1X a2O b2O c2X d2X e2O f2O a3X b3X c3O d3O e3X f3X "
            + "a4O b4O c4X d4X e4O f4O a5X b5X c5O d5O e5X f5X a6O b6O c6X d6X e6O";

    /** Just enough for "Most wins", and no five. */
    public static final String NINE_STONES = "a1X b2O a2X b1O c1X d1O e1X f1O c2X";

    protected final Person ann = new Person(101, "ann", null, null);
    protected final Person bob = new Person(102, "bob", null, null);
    protected final Person cat = new Person(103, "cat", null, null);
    protected final TestClock clock = new TestClock();
    protected final Engine engine = new Engine(EngineSettings.DEFAULT);

    /** The searches that have been asked for and not yet run. */
    protected final Queue<Runnable> searches = new ArrayDeque<>();

    protected Database database;
    protected Sql sql;
    protected Play play;
    protected PlayerTable players;
    protected GameTable gameTable;
    protected BoardMessageTable boardMessageTable;
    protected Standings standings;
    protected Referee referee;
    protected BoardMessages boardMessages;
    protected AiOpponent ai;
    protected Timekeeper timekeeper;
    protected Starter starter;
    protected Matches matches;
    protected LiveGames games;
    protected Undos undos;
    protected Rematches rematches;
    protected SoloGames solo;
    protected Offers offers;
    protected Challenges challenges;
    protected Invites invites;
    protected QuickMatches queue;
    protected Management management;
    protected Erasures erasures;
    protected Exports exports;

    @TempDir(factory = FolderWithDatabase.class)
    protected Path folder;

    private final Random random = new Random(1);
    private DatabaseFile file;
    private long lastMessageId;

    /** The limits that play starts with. */
    protected PlaySettings limits() {
        return PlaySettings.DEFAULT;
    }

    /** Lets a test see what goes through a connection to the database. */
    protected Connection watch(Connection connection) {
        return connection;
    }

    @BeforeEach
    protected void open() {
        sql = new Sql(folder.resolve("bot.db"));
        file = DatabaseFile.open(sql.file());
        database = new Database(() -> watch(file.connect()));
        play = Offline.play(database, limits(), engine, searches::add, clock, random);
        players = play.tables.players;
        gameTable = play.tables.games;
        boardMessageTable = play.tables.boardMessages;
        queue = play.quickMatches;
        standings = play.standings;
        referee = play.referee;
        boardMessages = play.boardMessages;
        ai = play.ai;
        timekeeper = play.timekeeper;
        starter = play.starter;
        matches = play.matches;
        games = play.games;
        undos = play.undos;
        rematches = play.rematches;
        solo = play.solo;
        offers = play.offers;
        challenges = play.challenges;
        invites = play.invites;
        management = play.management;
        erasures = play.erasures;
        exports = play.exports;
        timekeeper.tick();
    }

    @AfterEach
    protected void close() {
        database.close();
        file.close();
    }

    /** Builds everything afresh on the same file, so that only what was stored is left. */
    protected void restart() {
        close();
        searches.clear();
        open();
    }

    /** Lets time pass with the clocks running, and every board drawn. */
    protected void pass(Duration time) {
        sql.run("UPDATE copy SET retry_at = NULL");
        clock.advance(time);
        timekeeper.tick();
    }

    /** Runs the searches that are waiting. */
    protected void think() {
        while (!searches.isEmpty()) {
            searches.remove().run();
        }
    }

    /** A new public message in {@link #GENERAL}. */
    protected MessageRef ref() {
        return new MessageRef(GENERAL, ++lastMessageId, false, null, Locale.ENGLISH);
    }

    /** A rated challenge that has been accepted. */
    protected Game game(Person order, Person chaos) {
        return game(order, chaos, null, true);
    }

    /** Without a pace, it has the server's. */
    protected Game game(Person order, Person chaos, Pace pace, boolean rated) {
        MessageRef ref = ref();
        Offer offer =
                ok(challenges.issue(order, new Challenges.Request(chaos, SideChoice.ORDER, pace, rated, false), ref));
        return ok(challenges.accept(chaos, offer.id(), ref));
    }

    protected Game againstAi(Person person, Level level, SideChoice side) {
        return ok(solo.againstAi(person, new Preferences.AiChoice(level, side, false), ref()));
    }

    /** Makes moves such as {@code "a1X b2O"}, each for the person whose turn it is. */
    protected Game play(Game game, String moves) {
        Game now = stored(game);
        for (String move : moves.split(" ", -1)) {
            long mover = now.lineup().player(now.mover()).orElseThrow().userId();
            now = ok(games.move(mover, now.id(), now.revision(), Notation.move(move)));
        }
        return now;
    }

    /** Stores the position after such moves in one step, where only the ending matters. */
    protected Game skipTo(Game game, String moves) {
        Game now = game;
        for (Move move : Notation.game(moves)) {
            now = now.after(move, clock.instant());
        }
        Game last = now;
        return database.write(() -> referee.save(last));
    }

    /** A rated challenge that Order has won by resignation. */
    protected Game beat(Person order, Person chaos) {
        return ok(games.resign(
                chaos.userId(), skipTo(game(order, chaos), NINE_STONES).id()));
    }

    /** A click on the person's board, as the game now stands. */
    protected Click click(Person person, Game game) {
        Game now = stored(game);
        Side side = now.sideOf(person.userId()).orElseThrow();
        return new Click(
                person.userId(),
                now.id(),
                now.revision(),
                boardMessages.serving(now.id(), side).orElseThrow().ref());
    }

    protected Game stored(Game game) {
        return database.read(() -> gameTable.find(game.id())).orElseThrow();
    }

    protected Player player(Person person) {
        return database.read(() -> players.byUser(person.userId(), CLUB)).orElseThrow();
    }

    /** The rows of a query, each with its columns joined by spaces. Ratings are exact to the bit. */
    protected List<String> rows(String query) {
        return sql.rows(query, row -> {
            List<String> columns = new ArrayList<>();
            for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
                columns.add(String.valueOf(row.getObject(column)));
            }
            return String.join(" ", columns);
        });
    }

    protected static <T> T ok(Result<T> result) {
        assertThat(result).isInstanceOf(Result.Ok.class);
        return ((Result.Ok<T>) result).value();
    }

    protected static Refusal refusal(Result<?> result) {
        assertThat(result).isInstanceOf(Result.Refused.class);
        return ((Result.Refused<?>) result).refusal();
    }
}
