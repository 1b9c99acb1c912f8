package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import orderandchaos.db.Database;
import orderandchaos.db.file.DatabaseFile;
import orderandchaos.play.Offline;
import orderandchaos.play.Pace;
import orderandchaos.play.Rebuild;
import orderandchaos.play.WithPlay;
import orderandchaos.play.game.Ending;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.game.Lineup;
import orderandchaos.play.game.Seat;
import orderandchaos.play.game.Setup;
import orderandchaos.play.game.Status;
import orderandchaos.play.game.Timer;
import orderandchaos.play.grid.Grid;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Side;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import orderandchaos.standin.Server;
import orderandchaos.standin.User;

/** Short ways to bring about results, for the tests of what is made of them. */
abstract class WithResults extends WithBot {
    protected final Server elsewhere = discord.server("Elsewhere");
    protected final Channel lounge = elsewhere.channel("lounge");

    /** The board of a challenge that Order has won by resignation, late enough for "Most wins". */
    protected Message beat(User order, User chaos, Channel channel, Object... options) {
        Message board = game(order, chaos, channel, options);
        List<Move> moves = Notation.game(WithPlay.NINE_STONES);
        for (int made = 0; made < moves.size(); made++) {
            // One click a move, where a player would need two or three.
            (made % 2 == 0 ? order : chaos)
                    .clickId(board, Sighting.of(board.snapshot()).orElseThrow().buttonFor(moves.get(made)));
        }
        resign(chaos, board);
        return board;
    }

    /** Starts a quick match between Order in {@code general} and Chaos in {@code lounge}, and gives Chaos's board. */
    protected Message quickMatch(User order, User chaos) {
        order.in(general).command("quickmatch");
        settle();
        Message board = chaos.in(lounge).command("quickmatch").message();
        settle();
        order.in(general).command("move", "cell", "a1", "symbol", "X");
        settle();
        move(chaos, board, "b2O");
        return board;
    }

    protected Message leaderboard(User asker, Object... options) {
        return asker.in(general).command("leaderboard", options).message();
    }

    /** The places and names on a page, as in {@code #1 ann}. */
    protected static List<String> places(Message leaderboard) {
        return Pattern.compile("`(#\\d+)` \\*\\*(.+)\\*\\* ·")
                .matcher(leaderboard.text())
                .results()
                .map(line -> line.group(1) + " " + line.group(2))
                .toList();
    }

    /** Works on the database while the bot is stopped. */
    protected void offline(Consumer<Database> work) {
        stop();
        try (DatabaseFile file = DatabaseFile.open(database());
                Database database = new Database(file::connect)) {
            database.run(() -> work.accept(database));
        }
        start();
    }

    /** Stores and counts a game that has ended with these moves, without playing it. */
    protected void store(Database database, Setup setup, String notation, boolean assisted) {
        GameTable games = new GameTable(database, new PlayerTable(database));
        Instant now = clock.instant();
        Status.Live live = new Status.Live(Grid.START, Timer.until(now), null);
        long id = games.add(setup, 0, now, live).id();
        List<Move> moves = Notation.game(notation);
        Side winner = Board.after(moves).outcome().winner().orElseThrow();
        Status over = Status.Over.by(winner == Side.ORDER ? Ending.FIVE : Ending.FULL_BOARD, winner, now);
        games.save(new Game(id, setup, 0, now, List.of(), 0, assisted, live));
        Game game = new Game(id, setup, 0, now, moves, 0, assisted, over);
        games.save(game);
        Offline.play(database, clock).standings.count(game);
    }

    /** Stores a rated challenge in the club that Order has won. */
    protected void storeWin(Database database, User order, User chaos) {
        Lineup lineup = new Lineup(seat(database, order), seat(database, chaos));
        store(database, Setup.challenge(lineup, club.id(), Pace.ONE_DAY, true, Side.ORDER), ORDER_WINS, false);
    }

    protected static Seat seat(Database database, User user) {
        return new Seat.Human(new PlayerTable(database).enrol(new Person(user.id(), user.name(), null, null), 0));
    }

    protected void assertStandingsFollowFromTheGames() {
        List<List<String>> kept = standings();
        offline(database -> Rebuild.standings(Offline.play(database, clock)));
        assertThat(standings()).isEqualTo(kept);
    }

    private List<List<String>> standings() {
        return Stream.of("tally", "rating", "standing", "score_count")
                .map(table -> rows("SELECT * FROM " + table))
                .toList();
    }
}
