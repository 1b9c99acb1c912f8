package orderandchaos.play.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import orderandchaos.play.Pace;
import orderandchaos.play.WithPlay;
import orderandchaos.play.action.Rematches;
import orderandchaos.play.game.Game;
import orderandchaos.play.lobby.Challenges;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.SideChoice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Who is pinged, and when. Ann is user 101 and Bob 102. */
class PingTest extends WithPlay {
    private static final Duration SECOND = Duration.ofSeconds(1);

    @ParameterizedTest
    @EnumSource(names = {"FIVE_MINUTES", "FIFTEEN_MINUTES"})
    void anIdleMoverIsPingedAfterAMinuteAndRemindedLater(Pace pace) {
        Game game = play(game(ann, bob, pace, true), "a1X b2O");
        assertThat(after(Duration.ofSeconds(59), game)).isEmpty();
        assertThat(after(SECOND, game)).containsExactly("TURN [101]");
        assertThat(after(pace.perMove().minus(pace.warning()).minusSeconds(61), game))
                .isEmpty();
        assertThat(after(SECOND, game)).containsExactly("REMINDER [101]");

        play(game, "c3X");
        assertThat(after(Duration.ofMinutes(1), game)).containsExactly("TURN [102]");
    }

    @Test
    void theFirstMoverIsCalledOnceWhoeverWaitedForTheStart() {
        Game own = game(ann, bob);
        assertThat(send(own)).containsExactly("START [101]");
        assertThat(after(Duration.ofMinutes(1), own)).isEmpty();

        MessageRef ref = ref();
        Challenges.Request request = new Challenges.Request(bob, SideChoice.CHAOS, null, true, false);
        Game accepted = ok(
                challenges.accept(bob, ok(challenges.issue(ann, request, ref)).id(), ref));
        assertThat(send(accepted)).containsExactly("START [101]");
        assertThat(after(Duration.ofMinutes(1), accepted)).containsExactly("TURN [102]");
    }

    @Test
    void aOneDayTurnIsNotPingedAgainAfterAMinute() {
        Game game = play(game(ann, bob, Pace.ONE_DAY, true), "a1X");
        assertThat(send(game)).containsExactly("TURN [102]");
        assertThat(after(Duration.ofMinutes(1), game)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a1X", "a1X b2O", NO_FIVE_LEFT})
    void bothArePingedHoweverTimeEndsAGame(String moves) {
        Game game = play(game(ann, bob), moves);
        assertThat(after(Duration.ofMinutes(15), game)).containsExactly("TIMEOUT [101, 102]");
    }

    @Test
    void nobodyWithPingsOffIsPinged() {
        Game game = play(game(ann, bob), "a1X b2O");
        sql.run("UPDATE player SET pings = 0 WHERE id = " + player(ann).id());
        assertThat(after(Duration.ofMinutes(1), game)).isEmpty();
        assertThat(after(Duration.ofMinutes(14), game)).containsExactly("TIMEOUT [102]");
        assertThat(ask(bob, game)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"FIFTEEN_MINUTES, PT10M", "ONE_DAY, PT24H"})
    void aRequestForARematchPingsAndLapses(Pace pace, Duration life) {
        Game game = play(game(ann, bob, pace, true), ORDER_WINS);
        assertThat(ask(ann, game)).containsExactly("REMATCH [102]");
        pass(life.minus(SECOND));
        assertThat(Ping.wantedBy(stored(game))).isPresent();
        pass(SECOND);

        assertThat(Ping.wantedBy(stored(game))).isEmpty();
        assertThat(ask(bob, game)).as("a new request, not a start").containsExactly("REMATCH [101]");
    }

    @Test
    void withdrawingAndAskingAgainCannotPester() {
        Game game = beat(ann, bob);
        for (int request = 1; request <= 5; request++) {
            assertThat(ask(ann, game)).hasSize(request <= 3 ? 1 : 0);
            assertThat(ok(rematches.withdraw(click(ann, game))).over().rematch().askedBy())
                    .isNull();
        }
    }

    private List<String> ask(Person asker, Game game) {
        ok(rematches.ask(click(asker, game), Rematches.Change.SAME));
        return send(game);
    }

    private List<String> after(Duration time, Game game) {
        pass(time);
        return send(game);
    }

    /** Takes the game's due pings as sent. */
    private List<String> send(Game game) {
        PingTracker tracker = boardMessages.pings();
        Set<Long> board = Set.of(boardMessages.serving(game.id()).get(0).id());
        List<BoardPing> sent = tracker.takeBatches(GENERAL.channelId(), board).stream()
                .flatMap(List::stream)
                .toList();
        tracker.store(sent, null);
        return sent.stream()
                .map(one -> one.current()
                        .map(ping -> ping.kind() + " " + one.userIds(ping))
                        .orElseThrow())
                .toList();
    }
}
