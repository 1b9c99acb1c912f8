package orderandchaos.play.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import orderandchaos.play.Refusal;
import orderandchaos.play.Result;
import orderandchaos.play.WithPlay;
import orderandchaos.play.action.Rematches;
import orderandchaos.play.game.Ending;
import orderandchaos.play.game.Game;
import orderandchaos.play.player.Person;
import org.junit.jupiter.api.Test;

/** Aborting a quick match as Chaos. */
class QuickMatchBarsTest extends WithPlay {
    @Test
    void barsTheQueueTwiceAsLongWithEachRepeatAndStartsAfreshAfterADay() {
        for (int minutes : new int[] {5, 10, 20}) {
            ok(games.abort(bob.userId(), pair(ann, bob).id()));
            restart();
            assertBarred(bob, minutes);
            clock.advance(Duration.ofMinutes(minutes).minusSeconds(1));
            assertThat(enter(bob)).isInstanceOf(Result.Refused.class);
            clock.advance(Duration.ofSeconds(1));
        }

        clock.advance(Duration.ofDays(1));
        ok(games.resign(bob.userId(), pair(ann, bob).id()));

        assertBarred(bob, 5);
    }

    @Test
    void runningOutOfTimeCountsOnlyAgainstChaosOnTheMove() {
        Game orderAbsent = pair(ann, bob);
        pass(Duration.ofMinutes(5));
        assertThat(stored(orderAbsent).over().ending()).isEqualTo(Ending.ABORTED);

        play(pair(ann, bob), "c3X");
        pass(Duration.ofMinutes(5));

        assertBarred(bob, 5);
        ok(enter(ann));
    }

    @Test
    void anAbortByOrderALossAndAnAbortedChallengeBarNobody() {
        ok(games.abort(ann.userId(), play(pair(ann, bob), "c3X").id()));
        ok(games.resign(bob.userId(), play(pair(ann, bob), "c3X d4O").id()));
        ok(games.abort(bob.userId(), game(ann, bob).id()));

        assertThat(pair(ann, bob).isLive()).isTrue();
    }

    @Test
    void aRematchThatWasAcceptedAfterItsAskerLeftBarsNobody() {
        Game over = play(pair(ann, bob), ORDER_WINS);
        ok(rematches.ask(click(ann, over), Rematches.Change.SAME));
        play(ok(rematches.ask(click(bob, over), Rematches.Change.SAME)).next().orElseThrow(), "c3X");

        pass(Duration.ofMinutes(5));

        assertThat(pair(ann, bob).isLive()).isTrue();
    }

    @Test
    void anAbortedMatchBarsNobody() {
        Game over = play(pair(ann, bob), ORDER_WINS);
        ok(rematches.askForMatch(click(bob, over)));
        Game match = ok(rematches.askForMatch(click(ann, over))).next().orElseThrow();

        ok(games.abort(ann.userId(), match.id()));

        assertThat(pair(ann, bob).isLive()).isTrue();
    }

    @Test
    void queueingBeforeTheAbortDoesNotGetRoundIt() {
        Game dealtChaos = pair(ann, bob);
        ok(enter(bob));

        ok(games.abort(bob.userId(), dealtChaos.id()));

        assertThat(ok(enter(cat))).isInstanceOf(QuickMatches.Waiting.class);
    }

    @Test
    void beingForgottenLiftsNoBarAndNothingIsKeptAfterIt() {
        ok(games.abort(bob.userId(), pair(ann, bob).id()));
        ok(erasures.forget(bob.userId()));
        ok(erasures.forget(ann.userId()));
        restart();
        erasures.sweep();
        assertBarred(bob, 5);
        assertThat(rows("SELECT * FROM bar")).hasSize(1);

        clock.advance(Duration.ofMinutes(5));
        ok(enter(bob));
        erasures.sweep();

        assertThat(rows("SELECT * FROM bar")).isEmpty();
    }

    @Test
    void beingForgottenIsNoWayOutOfPlayingChaos() {
        pair(ann, bob);

        ok(erasures.forget(bob.userId()));

        assertBarred(bob, 5);
    }

    private Result<QuickMatches.Entry> enter(Person person) {
        return queue.enter(person, ref(), ref());
    }

    private Game pair(Person order, Person chaos) {
        ok(enter(order));
        return ((QuickMatches.Paired) ok(enter(chaos))).accepted().game();
    }

    private void assertBarred(Person person, int minutes) {
        assertThat(refusal(enter(person)))
                .isEqualTo(new Refusal.TooOften(
                        Refusal.Rate.DODGES, clock.instant().plus(Duration.ofMinutes(minutes))));
    }
}
