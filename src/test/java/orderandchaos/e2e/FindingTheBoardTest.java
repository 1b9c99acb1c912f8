package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.Permission;
import orderandchaos.rules.Board;
import orderandchaos.rules.Notation;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import orderandchaos.standin.Route;
import orderandchaos.standin.Snapshot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code /move} and {@code /board}, and boards that are buried, deleted or out of reach. */
class FindingTheBoardTest extends WithBot {
    private final Channel other = club.channel("other");

    @Test
    void aTypedMoveIsAnsweredInWords() {
        assertRefused(ann.in(general).command("move", "cell", "c3", "symbol", "X"), "no game going");
        Message board = game(ann, bob, general);

        Reply made = ann.in(general).command("move", "cell", " c 3", "symbol", "O");

        assertThat(made.text()).contains("You played O on C3", "O stands on: C3");
        board.awaitText("Last: O on C3");
        assertRefused(ann.in(general).command("move", "cell", "a1", "symbol", "X"), "not your turn");
        assertRefused(bob.in(general).command("move", "cell", "c3", "symbol", "X"), "C3 is already taken");
        assertRefused(
                bob.in(general).command("move", "cell", "@everyone", "symbol", "X"), "“\\@everyone” is not a cell");
        assertThat(bob.in(general).autocomplete("move", "cell", "c"))
                .map(Reply.Suggestion::value)
                .containsExactly("C1", "C2", "C4", "C5", "C6");
        assertThat(bob.in(general).autocomplete("move", "cell", "")).hasSize(25);
    }

    @Test
    void aTypedMoveGoesToThisChannelsGameOrAsksWhich() {
        Message here = game(ann, bob, general);
        Message there = game(ann, cat, other);

        Message list = ann.in(discord.botDm(ann))
                .command("move", "cell", "a1", "symbol", "X")
                .message();
        ann.choose(list, list.menu().values().get(1));
        here.awaitText("Last: X on A1");

        assertRefused(ann.in(general).command("move", "cell", "b2", "symbol", "X"), "not your turn");
        assertThat(position(there)).isEqualTo(Board.EMPTY);
    }

    @Test
    void aBuriedBoardIsRepostedAndTheMoverPingedOnce() {
        Message old = game(ann, bob, general);
        play(old, ann, bob, "a1X b2O");
        Snapshot withButtons = old.snapshot();
        IntStream.range(0, 50).forEach(line -> cat.in(general).say("chat " + line));
        int pings = ann.pings().size();

        bob.in(general).command("board");
        pass(Duration.ofMinutes(13));
        assertThat(ann.pings()).hasSize(pings + 1);
        assertThat(ann.pings().get(pings).text()).contains("runs out");
        Message board = bob.in(general).command("board").message();
        pass(Duration.ofSeconds(10));

        assertThat(ann.pings()).hasSize(pings + 1);
        assertThat(old.text()).contains("moved to a newer board");
        assertThat(old.buttons()).isEmpty();
        assertRefused(ann.click(withButtons, "C3"), "old board");
        move(ann, board, "c3X");
        assertThat(ann.pings().get(pings).isDeleted()).isTrue();
    }

    @Test
    void severalGamesAreListedOwnTurnFirst() {
        Message waiting = game(ann, bob, general);
        game(cat, ann, general);

        Message list = ann.in(general).command("board").message();
        assertThat(list.menu().options())
                .map(Snapshot.Option::label)
                .containsExactly("Game 1 against bob", "Game 2 against cat");
        ann.choose(list, list.menu().values().get(0));
        settle();

        assertThat(general.lastMessage().text()).contains("Game 1", "Move 1");
        assertThat(waiting.buttons()).isEmpty();
    }

    @Test
    void aRepostElsewhereLeavesTheOpponentTheirBoard() {
        Message shared = game(ann, bob, general);

        Message anns = ann.in(discord.botDm(ann)).command("board").message();
        move(ann, anns, "a1X");
        move(bob, shared, "b2O");

        assertThat(position(anns)).isEqualTo(position(shared)).isEqualTo(Board.after(Notation.game("a1X b2O")));
    }

    @Test
    void aPrivateGameStaysPrivateWhenReposted() {
        ann.in(general).command("play", "private", true);

        assertThat(ann.in(general).command("board").message().isPrivateTo(ann)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"message deleted", "channel deleted", "access lost"})
    void aBoardOutOfReachCausesNoErrorLoopAndComesBack(String mishap) {
        Message board = game(ann, bob, general, "clock", "1d");
        Message elsewhere = game(cat, discord.user("dan"), other, "clock", "1d");
        pass(Duration.ofMinutes(20));
        long edits = discord.requests(Route.CHANNEL_EDIT);
        switch (mishap) {
            case "message deleted" -> board.delete();
            case "channel deleted" -> general.delete();
            default -> general.deny(Permission.VIEW_CHANNEL);
        }

        ann.in(other).command("move", "cell", "a1", "symbol", "X");
        for (int round = 0; round < 5; round++) {
            pass(Duration.ofMinutes(1));
        }
        assertThat(discord.requests(Route.CHANNEL_EDIT)).isEqualTo(edits + 1);
        move(cat, elsewhere, "c3X");
        Message back = bob.in(other).command("board").message();
        move(bob, back, "b2O");

        assertThat(position(back)).isEqualTo(Board.after(Notation.game("a1X b2O")));
    }

    @Test
    void aFailedEditIsRetried() {
        Message board = game(ann, bob, general);
        discord.faults().once(Route.TOKEN_EDIT, Fault.ERROR_500);

        ann.in(general).command("move", "cell", "a1", "symbol", "X");
        settle();
        assertThat(position(board)).isEqualTo(Board.EMPTY);
        pass(Duration.ofSeconds(5));

        assertThat(position(board).stones()).isEqualTo(1);
    }

    @Test
    void aTypedMoveNeverSlipsIntoAGameInAnotherServer() {
        Message far = game(ann, bob, discord.server("Abroad").channel("games"));

        Reply asked = ann.in(general).command("move", "cell", "a1", "symbol", "X");
        settle();

        assertThat(asked.text()).contains("In which game");
        assertThat(position(far)).isEqualTo(Board.EMPTY);
    }

    @Test
    void aOneDayGameCannotBeMovedToWhereItsPingsWouldFail() {
        game(ann, bob, general, "clock", "1d");

        assertRefused(ann.in(discord.friendDm(ann, bob)).command("board"), "one-day clock can’t work here");
    }

    @Test
    void theWaitingPlayerCannotKeepPullingTheBoardAway() {
        game(ann, bob, general);
        IntStream.range(0, 4).forEach(count -> bob.in(general).command("board"));

        assertRefused(bob.in(general).command("board"), "Let your opponent move");
        assertThat(ann.in(general).command("board").text()).contains("Move 1");
    }

    @Test
    void someoneWhoOnlyTypesGetsANewBoardBeforeTheOldOneIsOutOfReach() {
        ann.in(general).command("play", "private", true);
        pass(Duration.ofMinutes(12));

        Reply moved = ann.in(general).command("move", "cell", "c3", "symbol", "X");

        assertThat(moved.awaitFollowUp().text()).contains("You played X on C3");
        moved.message().awaitText("Move 3");
    }

    @Test
    void aBoardWhoseReplyFailedIsPostedOnce() {
        discord.faults().once(Route.CALLBACK, Fault.ERROR_500);
        ann.in(general).startCommand("play");
        Message posted = general.awaitMessage("Game 1");
        discord.faults().once(Route.CALLBACK, Fault.ERROR_500_AFTER);
        Message landed = bob.in(general).command("play").message();

        pass(Duration.ofMinutes(1));

        assertThat(general.messages()).containsExactly(posted, landed);
    }

    @Test
    void aGameCannotBeBroughtIntoAServerThatHasCrossServerPlayOff() {
        Channel abroad = discord.server("Abroad").manager(cat).channel("games");
        cat.click(cat.in(abroad).command("admin").message(), "Turn off");
        game(ann, bob, general);

        assertRefused(ann.in(abroad).command("board"), "cross-server play off");
    }
}
