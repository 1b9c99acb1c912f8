package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Route;
import orderandchaos.standin.User;
import org.junit.jupiter.api.Test;

class PingsTest extends WithBot {
    private static final Duration MINUTE = Duration.ofMinutes(1);

    private final List<User> movers = new ArrayList<>();
    private final List<Message> boards = new ArrayList<>();

    @Test
    void aPingBringsABuriedBoardBackWithOneTap() {
        Message buried = game(ann, bob, general);
        play(buried, ann, bob, "a1X b2O");
        pass(MINUTE);
        Message ping = ann.awaitPing(2);
        assertRefused(cat.click(ping, "Show board"), "isn’t for you");

        ann.click(ping, "Show board");
        settle();
        Message board = general.lastMessage();
        move(ann, board, "c3X");

        assertThat(buried.buttons()).isEmpty();
        assertThat(general.messages()).containsExactly(buried, board);
        assertThat(ann.pings()).hasSize(2);
    }

    @Test
    void aRequestForARematchPingsUntilItIsWithdrawnOrLapses() {
        Message board = game(ann, bob, general);
        resign(ann, board);
        ann.click(board, "Rematch");
        assertThat(bob.awaitPing(2).text()).contains("**ann** wants a rematch");
        ann.click(board, "Cancel");
        settle();
        assertThat(general.messages()).containsExactly(board);

        bob.click(board, "Rematch");
        ann.click(ann.awaitPing(2), "Show board");
        settle();
        Message again = general.lastMessage();
        assertThat(again.labels()).contains("Rematch", "Cancel");
        pass(Duration.ofMinutes(10));
        assertThat(again.labels()).doesNotContain("Cancel");
        assertThat(general.messages()).containsExactly(board, again);
    }

    @Test
    void pingsThatFallDueTogetherShareAMessageWhichStaysTrue() {
        startGames(3);
        pass(MINUTE);
        Message ping = general.lastMessage();
        assertThat(ping.pinged()).containsExactlyInAnyOrderElementsOf(movers);

        move(movers.get(0), boards.get(0), "c3X");
        assertThat(ping.text())
                .isEqualTo("Your move: %s %s"
                        .formatted(movers.get(1).mention(), movers.get(2).mention()));
        restart();
        movers.get(1).click(ping, "Show board");
        settle();
        move(movers.get(1), general.lastMessage(), "c3X");
        assertThat(ping.text()).startsWith(movers.get(2).mention() + " your move against **host2**");
        move(movers.get(2), boards.get(2), "c3X");

        assertThat(ping.isDeleted()).isTrue();
        assertThat(movers).allSatisfy(mover -> assertThat(mover.pings()).containsExactly(ping));
    }

    @Test
    void aSharedPingWhoseAnswerIsLostIsNotRepeatedWhenOneHasMovedOn() {
        startGames(3);
        discord.faults().once(Route.CHANNEL_SEND, Fault.ERROR_500_AFTER).always(Route.CHANNEL_SEND, Fault.ERROR_500);
        pass(MINUTE);
        move(movers.get(0), boards.get(0), "c3X");
        stop();
        discord.faults().clear();
        clock.advance(Duration.ofMinutes(10));
        start();
        pass(Duration.ofSeconds(30));

        Message ping = movers.get(1).awaitPing(1);
        assertThat(movers).allSatisfy(mover -> assertThat(mover.pings()).containsExactly(ping));
        assertThat(ping.text())
                .contains(movers.get(1).mention())
                .doesNotContain(movers.get(0).mention());
        assertThat(rows("SELECT * FROM sending")).isEmpty();
    }

    @Test
    void aCrowdedChannelGetsOnePostASecondAndNobodyIsLeftOut() {
        startGames(12);
        pass(MINUTE);
        pass(Duration.ofSeconds(1));
        pass(Duration.ofMinutes(11));
        long posts = discord.requests(Route.CHANNEL_SEND);
        for (int number = 0; number < 4; number++) {
            resign(movers.get(number), boards.get(number));
            movers.get(number).click(boards.get(number), "Rematch");
        }
        settle();
        assertThat(discord.requests(Route.CHANNEL_SEND)).isEqualTo(posts);

        pass(Duration.ofSeconds(1));
        assertThat(general.lastMessage().pinged())
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.range(0, 4).mapToObj(this::host).toList());
        assertThat(movers).allSatisfy(mover -> assertThat(mover.pings()).hasSize(2));
        assertThat(discord.requests(Route.CHANNEL_SEND)).isEqualTo(posts + 1);
    }

    private User host(int number) {
        return discord.user("host" + number);
    }

    /** Games whose movers have accepted an open challenge, and have not been pinged yet. */
    private void startGames(int count) {
        for (int number = 0; number < count; number++) {
            movers.add(discord.user("mover" + number));
            boards.add(host(number)
                    .in(general)
                    .command("challenge", "side", "chaos")
                    .message());
            movers.get(number).click(boards.get(number), "Accept");
            settle();
        }
    }
}
