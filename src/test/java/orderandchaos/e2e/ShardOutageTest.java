package orderandchaos.e2e;

import static orderandchaos.standin.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Route;
import orderandchaos.standin.Server;
import org.junit.jupiter.api.Test;

/** The school's shard is down, and the club's is not. */
class ShardOutageTest extends WithBot {
    private final Server school = discord.shards(2).server("School");
    private final Channel yard = school.channel("yard");

    @Test
    void onlyTheClocksOnTheDeadShardStop() {
        Message cutOff = gameIn(yard);
        Message healthy = gameIn(general);
        pass(Duration.ofMinutes(2));

        discord.faults().holdShardOf(school);
        pass(Duration.ofSeconds(179));
        assertThat(healthy.text()).contains("Move 3");
        pass(Duration.ofSeconds(1));
        assertThat(healthy.text()).contains("ran out of time");
        pass(Duration.ofHours(1));
        clock.advance(Duration.ofSeconds(3));
        restoreTheShard();

        assertDueIn(Duration.ofMinutes(3), cutOff);
        pass(Duration.ofMinutes(3));
        assertThat(cutOff.text()).contains("ran out of time");
    }

    @Test
    void aRestartDuringTheOutageCostsNoTime() {
        Message cutOff = gameIn(yard);
        pass(Duration.ofMinutes(2));
        discord.faults().holdShardOf(school);
        pass(Duration.ofMinutes(10));

        bot.close();
        discord.faults().restoreGateway();
        clock.advance(Duration.ofMinutes(1));
        start();

        assertDueIn(Duration.ofMinutes(3), cutOff);
    }

    @Test
    void aGameAcrossShardsStopsOnlyOnTheTurnOfThePlayerWhoIsCutOff() {
        Message bobs = gameIn(yard);
        Message anns = ann.in(general).command("board").message();
        settle();
        Instant annsDeadline = clock.instant().plus(Duration.ofMinutes(5));
        discord.faults().holdShardOf(school);

        pass(Duration.ofMinutes(2));
        assertThat(rows("SELECT deadline FROM game")).containsExactly(Long.toString(annsDeadline.toEpochMilli()));
        move(ann, anns, "a1X");
        pass(Duration.ofMinutes(10));
        restoreTheShard();

        assertDueIn(Duration.ofMinutes(5), bobs);
    }

    @Test
    void aFailedRedrawIsRetriedMeanwhile() {
        Message board = gameIn(general);
        discord.faults().holdShardOf(school);
        discord.faults().once(Route.TOKEN_EDIT, Fault.ERROR_500);
        ann.in(general).command("move", "cell", "a1", "symbol", "X");
        settle();
        assertThat(position(board).stones()).isEqualTo(2);

        pass(Duration.ofSeconds(5));

        assertThat(position(board).stones()).isEqualTo(3);
    }

    private Message gameIn(Channel channel) {
        Message board = game(ann, bob, channel, "clock", "5m");
        play(board, ann, bob, "c3X d4O");
        return board;
    }

    private void restoreTheShard() {
        discord.faults().restoreGateway();
        await().until(bot::gatewayUp);
        pass(Duration.ZERO);
    }

    private void assertDueIn(Duration left, Message board) {
        assertThat(board.text()).contains("⏳ <t:" + clock.instant().plus(left).getEpochSecond() + ":R>");
    }
}
