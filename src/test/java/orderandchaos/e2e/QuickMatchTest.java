package orderandchaos.e2e;

import static orderandchaos.standin.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import orderandchaos.discord.text.Text;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import orderandchaos.standin.Route;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuickMatchTest extends WithBot {
    private final Channel abroad = discord.server("Abroad").channel("games");

    @ParameterizedTest
    @CsvSource({ORDER_WINS + ", (Order) wins", CHAOS_WINS + ", (Chaos) wins"})
    void strangersPlayAWholeGameWithoutSeeingEachOthersNames(String moves, String result) {
        Message waiting = ann.in(general).command("quickmatch").message();
        assertThat(waiting.isPrivateTo(ann)).isTrue();
        restart();

        Message bobs = bob.in(abroad).command("quickmatch").message();
        Message anns = general.awaitMessage("**ann** is **Order**");
        assertThat(ann.awaitPing(1).text()).contains("against **Anonymous player**");
        waiting.awaitText("Opponent found");
        int count = 0;
        for (String move : moves.split(" ", -1)) {
            move(count % 2 == 0 ? ann : bob, count++ % 2 == 0 ? anns : bobs, move);
        }

        assertThat(anns.text()).contains(result, "· rated");
        assertThat(anns.history()).noneMatch(seen -> seen.dump().contains("bob"));
        assertThat(bobs.history()).noneMatch(seen -> seen.dump().contains("ann"));
    }

    @Test
    void nobodyIsPairedWithThemselves() {
        Message first = ann.in(general).command("quickmatch").message();

        Message second = ann.in(abroad).command("quickmatch").message();
        first.awaitText("has ended");
        bob.in(general).command("quickmatch");

        second.awaitText("Opponent found");
        assertThat(cat.in(general).command("quickmatch").text()).contains("Looking for an opponent");
    }

    @Test
    void theOpponentsPingDoesNotBringAnAnonymousPlayersBoard() {
        ann.in(general).command("quickmatch");
        Message bobs = bob.in(abroad).command("quickmatch").message();
        Message ping = ann.awaitPing(1);

        assertRefused(bob.click(ping, "Show board"), "isn’t for you");
        ann.click(ping, "Show board");
        settle();

        assertThat(general.lastMessage().hasButton("⋯")).isTrue();
        assertThat(general.messages()).noneMatch(message -> message.dump().contains("bob"));
        assertThat(bobs.hasButton("⋯")).isTrue();
    }

    @Test
    void fiftyAtOnceMakeTwentyFiveGames() {
        List<Reply> replies = IntStream.range(0, 50)
                .mapToObj(n -> discord.user("player" + n)
                        .in(n % 2 == 0 ? general : abroad)
                        .startCommand("quickmatch"))
                .toList();
        replies.forEach(Reply::await);
        settle();

        assertThat(rows("SELECT order_id FROM game UNION ALL SELECT chaos_id FROM game"))
                .hasSize(50)
                .doesNotHaveDuplicates();
        assertThat(replies).noneMatch(reply -> reply.message().text().contains("Looking for"));
    }

    @Test
    void theQueueCanBeLeftAndExpires() {
        ann.click(ann.in(general).command("quickmatch").message(), "Leave queue");
        Message waiting = bob.in(abroad).command("quickmatch").message();
        assertThat(waiting.text()).contains("Looking for an opponent");

        pass(Duration.ofMinutes(10));

        assertThat(waiting.text()).contains("Nobody turned up");
    }

    @Test
    void afterAShortWaitTheAiIsOffered() {
        Message waiting = ann.in(general).command("quickmatch").message();
        assertThat(waiting.labels()).containsExactly("Leave queue");

        pass(Duration.ofSeconds(30));
        ann.click(waiting, "Play the AI");

        move(ann, general.awaitMessage("**ann** v **Easy AI**"), "c3X");
        assertThat(bob.in(abroad).command("quickmatch").text()).contains("Looking for an opponent");
    }

    @Test
    void chaosIsWarnedBeforeAnAbortAndThenToldWhenTheQueueOpensAgain() {
        ann.in(general).command("quickmatch");
        Message board = bob.in(abroad).command("quickmatch").message();
        Message question = privateAnswer(bob.click(board, "⋯"));
        assertThat(question.text()).contains("Leaving as Chaos keeps you out of", "for 5 minutes");
        bob.click(question, "Abort");
        settle();

        assertRefused(
                bob.in(abroad).command("quickmatch"),
                "You can queue again " + Text.relative(clock.instant().plus(Duration.ofMinutes(5))));
        pass(Duration.ofMinutes(5));
        assertThat(bob.in(abroad).command("quickmatch").text()).contains("Looking for an opponent");
    }

    @Test
    void twoPeopleHaveOneQuickMatchAtATime() {
        ann.in(general).command("quickmatch");
        bob.in(abroad).command("quickmatch");

        ann.in(general).command("quickmatch");

        assertThat(bob.in(abroad).command("quickmatch").text()).contains("Looking for an opponent");
    }

    @Test
    void anEntryThatWasNeverShownLeavesTheQueue() {
        discord.faults().once(Route.CALLBACK, Fault.ERROR_500);
        ann.in(general).startCommand("quickmatch");
        await().until(() -> rows("SELECT state FROM offer").equals(List.of("WITHDRAWN")));

        assertThat(bob.in(abroad).command("quickmatch").text()).contains("Looking for an opponent");
    }

    @Test
    void aWaitingNoteThatSeemedToFailIsNotPutBackOverItsResult() {
        discord.faults().once(Route.CALLBACK, Fault.ERROR_502_AFTER);
        Message note = cat.in(general).command("quickmatch").message();
        bob.in(discord.server("Other").channel("lounge")).command("quickmatch");
        settle();

        assertThat(note.text()).contains("Opponent found");
    }
}
