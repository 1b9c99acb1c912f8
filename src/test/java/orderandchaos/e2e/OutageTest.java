package orderandchaos.e2e;

import static orderandchaos.standin.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import orderandchaos.rules.Board;
import orderandchaos.rules.Notation;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import org.junit.jupiter.api.Test;

/** While nobody can move, nobody's time runs. */
class OutageTest extends WithBot {
    private static final Duration LONG_OUTAGE = Duration.ofMinutes(10);

    @Test
    void aLockedDatabaseRefusesTheMoveAndStopsTheClock() throws SQLException {
        Message board = gameWithThreeMinutesLeft(general);
        try (Connection intruder = new Sql(database()).connect();
                Statement statement = intruder.createStatement()) {
            statement.execute("BEGIN IMMEDIATE");
            Message refusal = privateAnswer(ann.click(board, "D1"));
            assertThat(refusal.isPrivateTo(ann)).isTrue();
            assertThat(refusal.text()).contains("my database is full or locked");
            assertThat(bot.databaseUp()).isFalse();
            pass(LONG_OUTAGE);
            assertThat(rows("SELECT moves, mark, ending FROM game")).containsExactly("c3X d4O null null");
        }
        pass(Duration.ZERO);
        assertThat(bot.databaseUp()).isTrue();
        assertThreeMinutesLeft(board);
        move(ann, board, "a1X");
        assertThat(rows("SELECT moves FROM game")).containsExactly("c3X d4O a1X");
        assertThat(log.take(Level.ERROR)).singleElement().asString().contains("cannot be written");
    }

    @Test
    void aGatewayOutageIsGivenBack() {
        Message board = gameWithThreeMinutesLeft(general);
        loseTheGatewayForALongTime(1);
        assertThreeMinutesLeft(board);
        pass(Duration.ofMinutes(3));
        assertThat(board.text()).contains("**ann** (Order) ran out of time");
    }

    @Test
    void downtimeIsGivenBack() {
        Message board = gameWithThreeMinutesLeft(general);
        stop();
        clock.advance(LONG_OUTAGE);
        start();
        assertThreeMinutesLeft(board);
    }

    @Test
    void twoShardsServeOneGameAndShareAnOutage() {
        stop();
        Channel elsewhere = discord.shards(2).server("School").channel("yard");
        int identifies = discord.identifies();
        start();
        assertThat(discord.identifies()).isEqualTo(identifies + 2);

        Message board = gameWithThreeMinutesLeft(elsewhere);
        Message moved = ann.in(general).command("board").message();
        loseTheGatewayForALongTime(2);
        assertThreeMinutesLeft(board);
        move(ann, moved, "a1X");
        move(bob, board, "b1O");
        assertThat(position(moved)).isEqualTo(Board.after(Notation.game("c3X d4O a1X b1O")));
        assertThat(position(board)).isEqualTo(position(moved));
    }

    private Message gameWithThreeMinutesLeft(Channel channel) {
        Message board = game(ann, bob, channel, "clock", "5m");
        play(board, ann, bob, "c3X d4O");
        pass(Duration.ofMinutes(2));
        return board;
    }

    private void loseTheGatewayForALongTime(int shards) {
        discord.faults().holdGateway();
        discord.faults().awaitHeldShards(shards);
        pass(LONG_OUTAGE);
        discord.faults().restoreGateway();
        await().until(bot::gatewayUp);
        pass(Duration.ZERO);
    }

    private void assertThreeMinutesLeft(Message board) {
        Instant deadline = clock.instant().plus(Duration.ofMinutes(3));
        assertThat(rows("SELECT deadline FROM game")).containsExactly(Long.toString(deadline.toEpochMilli()));
        assertThat(board.text()).contains("⏳ <t:" + deadline.getEpochSecond() + ":R>");
    }
}
