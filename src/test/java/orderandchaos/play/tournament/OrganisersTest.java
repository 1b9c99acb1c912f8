package orderandchaos.play.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.admin.Correction;
import orderandchaos.play.pairing.PairingResult;
import org.junit.jupiter.api.Test;

/** What organisers and managers do to a tournament. */
class OrganisersTest extends WithTournament {
    @Test
    void aRemovedPlayerForfeitsUnratedIsRankedLastAndCannotReturn() {
        start(Format.SWISS, 4);
        play(meet(1, 3), ORDER_WINS);

        ok(organisers.remove(CLUB, id, player(person(1)).id()));

        assertThat(round(1)).startsWith("1-3 SECOND_BY_FORFEIT");
        assertThat(games.liveOf(person(3).userId())).isEmpty();
        assertThat(rows("SELECT * FROM rating")).isEmpty();
        assertThat(now().table().get(3).entrant().seed()).isEqualTo(1);
        assertThat(refusal(join(1))).isEqualTo(Because.REMOVED_FROM_TOURNAMENT);
    }

    @Test
    void aPlayerWhoIsRemovedBeforeTheStartIsNotSeeded() {
        create(Format.LEAGUE, 4, null);
        ok(organisers.remove(CLUB, id, player(person(1)).id()));
        ok(organisers.start(id, ref()));

        assertThat(now().table())
                .extracting(line -> line.entrant().player().name())
                .containsExactly("player2", "player3", "player4");
        assertThat(refusal(press(1))).isEqualTo(Because.REMOVED_FROM_TOURNAMENT);
    }

    @Test
    void aCorrectedResultIsWhatTheNextRoundIsPairedOn() {
        start(Format.SWISS, 4);
        win(1, 3);

        ok(correct(1, 0, PairingResult.SECOND_WINS));
        win(2, 4);

        assertThat(round(2)).containsExactly("2-3 PENDING", "4-1 PENDING");
    }

    @Test
    void aKnockoutResultCanBeCorrectedUntilItsWinnersNextMatchHasBegun() {
        start(Format.KNOCKOUT, 4);
        win(1, 4);
        win(2, 3);
        ok(press(2));
        assertThat(refusal(correct(1, 1, PairingResult.DRAW))).isEqualTo(Because.RESULT_STANDS);

        ok(correct(1, 1, PairingResult.SECOND_WINS));
        assertThat(round(2)).containsExactly("1-3 PENDING");
        meet(1, 3);
        assertThat(refusal(correct(1, 1, PairingResult.FIRST_WINS))).isEqualTo(Because.RESULT_STANDS);
        play(live(1), ORDER_WINS);
        play(live(1), ORDER_WINS);
        assertThat(refusal(correct(1, 1, PairingResult.FIRST_WINS)))
                .as("while a draw waits for its replay")
                .isEqualTo(Because.RESULT_STANDS);
    }

    @Test
    void aStoppedOrVoidedMatchOfThePresentRoundIsPlayedAgainAndForAnEarlierOneOrganisersAreAsked() {
        start(Format.SWISS, 4);
        ok(management.apply(Correction.STOP, CLUB, meet(1, 3).id()));
        win(1, 3);
        ok(management.apply(Correction.VOID, CLUB, now().pairings().get(0).matchId()));
        assertThat(round(1)).startsWith("1-3 PENDING");

        win(1, 3);
        win(2, 4);
        ok(management.apply(Correction.VOID, CLUB, now().pairings().get(0).matchId()));

        assertThat(posts()).endsWith("VOIDED");
        assertThat(amendments.restingOnVoided(now(), now().pairings().get(0).matchId()))
                .contains(now().pairings().get(0));
        ok(correct(1, 0, PairingResult.DRAW));
        assertThat(round(1)).containsExactly("1-3 DRAW", "4-2 SECOND_WINS");
    }

    @Test
    void aCorrectionStandsWhenItsMatchIsVoided() {
        start(Format.SWISS, 4);
        win(1, 3);
        ok(correct(1, 0, PairingResult.SECOND_WINS));
        ok(management.apply(Correction.VOID, CLUB, now().pairings().get(0).matchId()));
        win(2, 4);
        ok(correct(1, 1, PairingResult.DRAW));
        ok(management.apply(Correction.VOID, CLUB, now().pairings().get(1).matchId()));

        assertThat(now().round()).isEqualTo(2);
        assertThat(round(1)).containsExactly("1-3 SECOND_WINS", "4-2 DRAW");
    }

    @Test
    void cancellingStopsMatchesAndCheckIns() {
        start(Format.SWISS, 4);
        meet(1, 3);

        ok(organisers.cancel(CLUB, id));
        pass(Duration.ofHours(1));

        assertThat(rows("SELECT ending FROM game")).containsExactly("STOPPED");
        assertThat(round(1)).containsExactly("1-3 PENDING", "4-2 PENDING");
        assertThat(refusal(press(2))).isEqualTo(Because.TOURNAMENT_OVER);
        assertThat(finished).isEmpty();
    }

    @Test
    void moreTimeOutlastsARestart() {
        start(Format.SWISS, 4);
        ok(organisers.extend(CLUB, id));
        restart();

        pass(Duration.ofMinutes(10).minusSeconds(1));
        assertThat(round(1)).containsExactly("1-3 PENDING", "4-2 PENDING");
        pass(Duration.ofSeconds(1));
        assertThat(round(1)).containsExactly("1-3 BOTH_LOSE", "4-2 BOTH_LOSE");
    }

    @Test
    void aPauseHoldsBackTheNextRoundButNotTheEnd() {
        start(Format.KNOCKOUT, 3);
        ok(organisers.setPaused(CLUB, id, true));
        win(2, 3);
        pass(Duration.ofHours(1));
        assertThat(now().round()).isEqualTo(1);
        assertThat(refusal(organisers.extend(CLUB, id))).isEqualTo(Because.NO_CHECK_IN_OPEN);

        ok(organisers.setPaused(CLUB, id, false));
        ok(organisers.setPaused(CLUB, id, true));
        win(1, 2);
        assertThat(winners()).containsExactly("player1");
    }

    @Test
    void theNameAndTheStartChangeTogetherOrNotAtAll() {
        create(Format.SWISS, 3, "in 1h");
        assertThat(refusal(tournaments.edit(CLUB, id, "\u200B \u3164", "in 2h")))
                .isEqualTo(Because.TOURNAMENT_UNNAMED);
        refusal(tournaments.edit(CLUB, id, "Plate", "some time"));
        assertThat(now().name()).isEqualTo("Cup");

        ok(tournaments.edit(CLUB, id, "Plate", "in 2h"));
        pass(Duration.ofHours(1));
        assertThat(posts()).isEmpty();
        pass(Duration.ofHours(1));
        assertThat(now().round()).isEqualTo(1);
        assertThat(refusal(tournaments.edit(CLUB, id, "Bowl", "in 2h"))).isEqualTo(Because.TOURNAMENT_STARTED);
        assertThat(ok(tournaments.edit(CLUB, id, "Bowl", "")).name()).isEqualTo("Bowl");
    }

    @Test
    void anotherServerCannotTouchIt() {
        start(Format.SWISS, 3);

        assertThat(refusal(organisers.cancel(CLUB + 1, id))).isEqualTo(Because.UNKNOWN_TOURNAMENT);
    }
}
