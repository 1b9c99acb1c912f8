package orderandchaos.play.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import orderandchaos.play.Pace;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.WithPlay;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.SideChoice;
import org.junit.jupiter.api.Test;

/** How long offers last, and how long those who try too often have to wait. */
class ExpiryTest extends WithPlay {
    private static final Duration SECOND = Duration.ofSeconds(1);

    @Test
    void aChallengeExpiresAfterAnHourEvenAcrossARestart() {
        Offer challenge = ok(challenge(ann, bob));
        restart();

        assertExpiresAfter(Duration.ofHours(1), challenge);
        assertThat(refusal(challenges.accept(bob, challenge.id(), challenge.ref())))
                .isEqualTo(Because.OFFER_CLOSED);
    }

    @Test
    void anAcceptedChallengeIsNeverDrawnOverItsBoard() {
        game(ann, bob, Pace.ONE_DAY, true);

        clock.advance(Duration.ofHours(2));

        offers.tick();
        assertThat(offers.redraws().takeRetries()).isEmpty();
        assertThat(rows("SELECT state FROM offer")).containsExactly("TAKEN");
    }

    @Test
    void aClosedOfferIsDeletedADayAfterItWouldHaveExpired() {
        game(ann, bob, Pace.ONE_DAY, true);
        clock.advance(Duration.ofHours(25));
        offers.tick();
        assertThat(rows("SELECT state FROM offer")).containsExactly("TAKEN");

        clock.advance(SECOND);
        offers.tick();

        assertThat(rows("SELECT state FROM offer")).isEmpty();
    }

    @Test
    void anInviteExpiresAfterADay() {
        Offer invite = invite();

        assertExpiresAfter(Duration.ofDays(1), invite);
        assertThat(refusal(invites.join(bob, code(invite), ref()))).isEqualTo(Because.CODE_SPENT);
    }

    @Test
    void aPlaceInTheQueueExpiresAfterTenMinutes() {
        Offer place = ((QuickMatches.Waiting) ok(queue.enter(ann, ref(), ref()))).offer();

        assertExpiresAfter(Duration.ofMinutes(10), place);
        assertThat(ok(queue.enter(bob, ref(), ref()))).isInstanceOf(QuickMatches.Waiting.class);
    }

    @Test
    void aFourthUnansweredChallengeWaitsTenMinutesAndBlocksNothingForItsTarget() {
        for (int count = 0; count < 3; count++) {
            ok(challenge(ann, bob));
        }

        assertThat(refusal(challenge(ann, bob))).isEqualTo(tenMinutesFor(Refusal.Rate.CHALLENGES));
        assertThat(game(bob, cat).isLive()).isTrue();
        clock.advance(Duration.ofMinutes(10));
        ok(challenge(ann, bob));
    }

    @Test
    void afterFiveWrongCodesEvenTheRightOneWaitsTenMinutes() {
        String code = code(invite());
        for (int guess = 0; guess < 5; guess++) {
            assertThat(refusal(invites.join(bob, "AAAA-AAA" + guess, ref()))).isEqualTo(Because.UNKNOWN_CODE);
        }

        assertThat(refusal(invites.join(bob, code, ref()))).isEqualTo(tenMinutesFor(Refusal.Rate.CODE_GUESSES));
        clock.advance(Duration.ofMinutes(10));
        ok(invites.join(bob, code, ref()));
    }

    private void assertExpiresAfter(Duration life, Offer offer) {
        assertThat(stateAfter(life.minus(SECOND), offer)).isEqualTo(Offer.State.OPEN);
        assertThat(stateAfter(SECOND, offer)).isEqualTo(Offer.State.EXPIRED);
    }

    private Offer.State stateAfter(Duration time, Offer offer) {
        clock.advance(time);
        offers.tick();
        return offers.find(offer.id()).orElseThrow().state();
    }

    private Refusal tenMinutesFor(Refusal.Rate rate) {
        return new Refusal.TooOften(rate, clock.instant().plus(Duration.ofMinutes(10)));
    }

    private Result<Offer> challenge(Person host, Person target) {
        return challenges.issue(host, new Challenges.Request(target, SideChoice.ORDER, null, null, false), ref());
    }

    private Offer invite() {
        return ok(invites.issue(ann, null, false, ref()));
    }

    private static String code(Offer invite) {
        return ((Offer.Invite) invite.terms()).code().characters();
    }
}
