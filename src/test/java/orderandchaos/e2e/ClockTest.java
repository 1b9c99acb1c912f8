package orderandchaos.e2e;

import static orderandchaos.standin.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import orderandchaos.play.WithPlay;
import orderandchaos.rules.Cell;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Route;
import org.junit.jupiter.api.Test;

class ClockTest extends WithBot {
    @Test
    void theMoverGetsOnePingAndThenOneReminderWhichGoesWhenTheyMove() {
        Message board = game(ann, bob, general);
        play(board, ann, bob, "a1X b2O");
        int before = ann.pings().size();

        pass(Duration.ofMinutes(11));
        assertThat(ann.pings()).hasSize(before + 1);
        pass(Duration.ofMinutes(1));
        pass(Duration.ofMinutes(1));
        restart();

        assertThat(ann.pings()).hasSize(before + 2);
        Message reminder = ann.pings().get(before + 1);
        assertThat(reminder.text()).contains("runs out");
        assertThat(general.messages()).containsExactly(board, reminder);
        move(ann, board, "c3X");
        assertThat(general.messages()).containsExactly(board);
    }

    @Test
    void eachBoardSaysHowTimeEndedItsGame() {
        Message lost = game(ann, bob, general, "clock", "1m");
        play(lost, ann, bob, "a1X b2O");
        Message aborted = game(ann, bob, general);
        Message blocked = game(ann, bob, general, "clock", "5m");
        play(blocked, ann, bob, WithPlay.NO_FIVE_LEFT);
        Message dropped = cat.in(general).command("play").message();
        move(cat, dropped, "c3X");
        assertThat(dropped.text()).contains("Move 3").doesNotContain("<t:");

        pass(Duration.ofSeconds(59));
        assertThat(general.lastMessage().text()).contains("runs out");
        pass(Duration.ofDays(7));
        pass(Duration.ofSeconds(1));

        assertThat(lost.text()).contains("**bob** (Chaos) wins: **ann** (Order) ran out of time");
        assertThat(position(lost).stones()).isEqualTo(2);
        assertThat(aborted.text()).contains("Aborted");
        assertThat(blocked.text()).contains("**bob** (Chaos) wins: no five can be made");
        assertThat(dropped.text()).contains("Dropped after a week");
        assertThat(general.messages()).noneMatch(message -> message.text().contains("runs out"));
        assertThat(cat.pings()).isEmpty();
    }

    @Test
    void aOneDayGamePingsOnEveryTurnAndMovesAfterItsTokenHasDied() {
        Message board = game(ann, bob, general, "clock", "1d");
        move(ann, board, "a1X");
        assertThat(bob.awaitPing(2).text()).contains("your move against **ann**");
        pass(Duration.ofMinutes(20));

        bob.in(general).command("move", "cell", "b2", "symbol", "O");
        settle();

        assertThat(position(board).stones()).isEqualTo(2);
        assertThat(general.messages()).containsExactly(board, ann.awaitPing(2));
    }

    @Test
    void aReminderThatLandsAfterTheEndIsRemovedEvenIfThatFailsOnce() {
        Message board = game(ann, bob, general, "clock", "1m");
        play(board, ann, bob, "a1X b2O a2X");
        Message question = privateAnswer(bob.click(board, "⋯"));
        discord.faults().once(Route.CHANNEL_SEND, Fault.SLOW).once(Route.CHANNEL_DELETE, Fault.ERROR_500);
        clock.advance(Duration.ofSeconds(45));
        bot.tick();
        discord.faults().awaitHeld();

        bob.click(question, "Resign");
        await().until(() -> {
            bot.tick();
            return rows("SELECT shown = version FROM copy").equals(List.of("1"));
        });
        discord.faults().release();
        pass(Duration.ofSeconds(10));

        assertThat(bob.awaitPing(2).text()).contains("runs out");
        assertThat(bob.awaitPing(2).isDeleted()).isTrue();
    }

    @Test
    void afterDowntimeTheBoardShowsTheNewDeadline() {
        Message board = game(ann, bob, general);
        play(board, ann, bob, "a1X b2O");
        pass(Duration.ofMinutes(5));

        stop();
        clock.advance(Duration.ofHours(3));
        start();

        assertThat(board.text())
                .contains("⏳ <t:" + clock.instant().plus(Duration.ofMinutes(10)).getEpochSecond() + ":R>");
    }

    @Test
    void aOneDayGameTellsTheWaitingPlayerThatItHasEndedEvenInAnArchivedThread() {
        Channel thread = general.thread("a long game");
        Message board = game(ann, bob, thread, "clock", "1d");
        play(board, ann, bob, "a1X b2O");
        pass(Duration.ofHours(22));
        thread.archive();

        pass(Duration.ofHours(2));
        pass(Duration.ofSeconds(1));

        assertThat(board.text()).contains("ran out of time");
        assertThat(thread.lastMessage().text()).contains(ann.mention(), bob.mention(), "time ran out for **ann**");
    }

    @Test
    void whileEditsFailTheMoverIsStillRemindedAndGetsAnExtension() {
        Message board = game(ann, bob, general, "clock", "1m");
        move(ann, board, "a1X");
        discord.faults().always(Route.TOKEN_EDIT, Fault.ERROR_500);
        bob.in(general).command("move", "cell", "b2", "symbol", "O");

        pass(Duration.ofSeconds(40));
        assertThat(general.lastMessage().text()).contains(ann.mention(), "runs out");
        pass(Duration.ofSeconds(20));
        assertThat(rows("SELECT ending FROM game")).containsExactly("null");
        pass(Duration.ofMinutes(1));

        assertThat(rows("SELECT ending FROM game")).containsExactly("TIMEOUT");
    }

    @Test
    void slidingTheGridAtTheDeadlineEarnsNoTime() {
        Message board = game(ann, bob, general, "clock", "1m");
        play(board, ann, bob, "a1X b2O");
        pass(Duration.ofSeconds(59));
        discord.faults().once(Route.CALLBACK, Fault.SLOW);
        ann.startClick(board, slideTo(board, Cell.at(5, 0)));
        discord.faults().awaitHeld();

        clock.advance(Duration.ofSeconds(1));
        bot.tick();
        discord.faults().release();

        assertThat(rows("SELECT ending FROM game")).containsExactly("TIMEOUT");
    }

    @Test
    void norDoesChangingTheSymbolOnAnotherBoard() {
        Message board = game(ann, bob, general, "clock", "1m");
        play(board, ann, bob, "a1X b2O");
        Message other = game(ann, cat, general, "clock", "1d");
        pass(Duration.ofSeconds(59));
        discord.faults().always(Route.TOKEN_EDIT, Fault.SLOW);
        ann.choose(other, "O");

        clock.advance(Duration.ofSeconds(1));
        bot.tick();
        discord.faults().clear();
        pass(Duration.ofSeconds(1));

        assertThat(board.text()).contains("**ann** (Order) ran out of time");
    }
}
