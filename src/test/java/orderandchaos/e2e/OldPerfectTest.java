package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import orderandchaos.engine.Level;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.Lineup;
import orderandchaos.play.game.RatingPool;
import orderandchaos.play.game.Score;
import orderandchaos.play.game.Seat;
import orderandchaos.play.game.Setup;
import orderandchaos.standin.User;
import org.junit.jupiter.api.Test;

/** Records against the Perfect of release 1.0.0. */
class OldPerfectTest extends WithResults {
    private static final String SLOWER_WIN = "a1X a6O b1X c6O c1X e6O d1X f4O a3O c4O e1X";

    @Test
    void aRecordKeepsItsPlaceAndItsMarkUntilItIsEqualled() throws IOException {
        openReleasedDatabaseInWhichCatBeatPerfect();
        assertThat(catsRecords())
                .contains("Perfect (version 1.0) as Order in 5 moves", "quickest win 5 moves (version 1.0)");

        beatPerfect(ann, ORDER_WINS);
        beatPerfect(cat, SLOWER_WIN);
        assertThat(leaderboard(ann, "board", "global_ai").text()).containsOnlyOnce("(version 1.0)");
        assertThat(details(ann)).contains("quickest win 5 moves").doesNotContain("1.0");
        assertThat(catsRecords()).contains("Perfect (version 1.0)", "moves (version 1.0)", "#1 of 2");
        assertStandingsFollowFromTheGames();

        beatPerfect(cat, ORDER_WINS);

        assertThat(catsRecords())
                .contains("Perfect as Order in 5 moves", "#1 of 2")
                .doesNotContain("1.0");
        assertStandingsFollowFromTheGames();
    }

    /** Turns the fixture's live game against the AI into such a win, with the rows that 1.0.0 would have written. */
    private void openReleasedDatabaseInWhichCatBeatPerfect() throws IOException {
        stop();
        Files.copy(
                Path.of("src/test/resources/released/1.0.0/bot.db"), database(), StandardCopyOption.REPLACE_EXISTING);
        Sql sql = new Sql(database());
        for (User user : List.of(ann, bob, cat)) {
            sql.run("UPDATE identity SET user_id = %d WHERE name = '%s'".formatted(user.id(), user.name()));
        }
        sql.run("DELETE FROM copy");
        sql.run("DELETE FROM offer");
        sql.run("""
                UPDATE game SET level = 'PERFECT', server_id = 0, moves = '%s', awaits_ai = 0, deadline = NULL, alarm = NULL,
                    ending = 'FIVE', winner = 'ORDER', ended_at = started_at, end_order = 2 WHERE mode = 'AI'
                """.formatted(ORDER_WINS));
        sql.run("INSERT INTO tally SELECT order_id, 'PERFECT', 1, 0, 0, 0, 1, 1, 5 FROM game WHERE mode = 'AI'");
        sql.run("""
                INSERT INTO standing (player_id, pool, ladder, period, score, tiebreak, order_level, order_moves)
                SELECT order_id, 0, 'AI', 0, 39995, 2, 'PERFECT', 5 FROM game WHERE mode = 'AI'
                """);
        start();
    }

    private void beatPerfect(User player, String moves) {
        offline(database -> store(
                database,
                new Setup(
                        GameKind.AI,
                        new Lineup(seat(database, player), new Seat.Ai(Level.PERFECT)),
                        0,
                        null,
                        false,
                        null,
                        Score.NONE,
                        RatingPool.NONE,
                        null),
                moves,
                false));
    }

    private String catsRecords() {
        return cat.in(discord.botDm(cat))
                        .command("leaderboard", "board", "global_ai")
                        .text()
                + details(cat);
    }

    private String details(User player) {
        return player.click(player.in(general).command("stats").message(), "Details")
                .text();
    }
}
