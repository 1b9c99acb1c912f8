package orderandchaos.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Clock;
import java.util.Set;
import orderandchaos.e2e.TestClock;
import orderandchaos.play.Person;
import orderandchaos.play.Place;
import orderandchaos.play.PlaySettings;
import orderandchaos.play.Player;
import orderandchaos.play.Post;
import orderandchaos.play.game.Copies;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.Grid;
import orderandchaos.play.game.Lineup;
import orderandchaos.play.game.Mode;
import orderandchaos.play.game.RatedLimit;
import orderandchaos.play.game.Referee;
import orderandchaos.play.game.Score;
import orderandchaos.play.game.Seat;
import orderandchaos.play.game.Setup;
import orderandchaos.play.game.Showing;
import orderandchaos.play.game.Status;
import orderandchaos.play.game.Timer;
import orderandchaos.play.standings.Bookkeeper;
import orderandchaos.rules.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A click's thread can be held up between its commit and its redraw, for longer than the next change takes. */
class LateDrawTest {
    private final Clock clock = new TestClock();

    @Test
    void whatWasCommittedIsDrawnOnlyWhileNothingHasChangedSince(@TempDir Path folder) {
        try (DatabaseFile file = DatabaseFile.open(folder.resolve("bot.db"));
                Database database = new Database(file::connect)) {
            PlayerTable players = new PlayerTable(database);
            GameTable games = new GameTable(database, players);
            CopyTable table = new CopyTable(database);
            Bookkeeper keeper = new Bookkeeper(StandingsTables.in(database));
            Referee referee = new Referee(games, table, keeper, clock);
            Copies copies = new Copies(
                    database, table, referee, new RatedLimit(games, PlaySettings.DEFAULT, clock), keeper, clock);
            Game game = database.write(() -> start(players.enrol(new Person(1, "ann", null), 0), games, table));

            Showing committed = copies.toShow(game.id()).get(0);
            assertThat(copies.newest(committed)).containsSame(committed);

            database.write(() -> referee.stop(game));
            assertThat(copies.newest(committed).orElseThrow().game().isLive()).isFalse();
        }
    }

    private Game start(Player player, GameTable games, CopyTable copies) {
        Lineup lineup = new Lineup(new Seat.Human(player), new Seat.Human(player));
        Game game = games.add(
                new Setup(Mode.PASS_AND_PLAY, lineup, 0, null, false, null, Score.NONE),
                1,
                clock.instant(),
                new Status.Live(Grid.START, new Timer(clock.instant(), false, Set.of()), null));
        Post post = new Post(new Place(0, 1, 1, Place.Access.MEMBER), 1, false, null);
        copies.add(game.id(), Set.of(Side.values()), post, 0, clock.instant());
        return game;
    }
}
