package orderandchaos.play.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import orderandchaos.play.GatheredExport;
import orderandchaos.play.Pace;
import orderandchaos.play.PlaySettings;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.admin.Correction;
import orderandchaos.play.game.Ending;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.pairing.Entrant;
import orderandchaos.play.pairing.Standing;
import orderandchaos.play.privacy.ServerTable;
import orderandchaos.rules.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A tournament from its entries to its winner. */
class RoundsTest extends WithTournament {
    @Override
    protected PlaySettings limits() {
        return new PlaySettings(1, 5, 60, 1, 2);
    }

    @Test
    void aSwissMovesOnWithItsLastMatchAndTellsOfItsEndOnce() {
        start(Format.SWISS, 4);
        win(1, 3);
        assertThat(now().round()).isEqualTo(1);
        assertThat(refusal(press(1))).isEqualTo(Because.ROUND_PLAYED);
        win(2, 4);
        assertThat(round(2)).containsExactly("2-1 PENDING", "3-4 PENDING");

        restart();
        draw(3, 4);
        win(2, 1);

        assertThat(winners()).containsExactly("player2");
        assertThat(finished).containsExactly(now());
        assertThat(now().table()).extracting(Standing::points).containsExactly(2.0, 1.0, 0.5, 0.5);
        assertThat(rows("SELECT count(*) FROM rating WHERE side = 'MATCH'")).containsExactly("8");
        assertThat(rows("SELECT kind FROM notice WHERE kind != 'WAITING' ORDER BY id"))
                .containsExactly("CARD", "ROUND", "ROUND", "END");
    }

    @Test
    void aFaultInPairingTheNextRoundUndoesTheResultToo() {
        start(Format.SWISS, 3);
        meet(1, 2);
        resign(2);
        sql.run("CREATE TRIGGER fault BEFORE INSERT ON notice BEGIN SELECT RAISE(ABORT, 'fault'); END");

        assertThatThrownBy(() -> resign(2)).hasMessageContaining("fault");
        assertThat(now().pairings()).hasSize(2);
        sql.run("DROP TRIGGER fault");
        resign(2);

        assertThat(round(2)).containsExactly("3-1 PENDING", "2-0 BYE");
    }

    @Test
    void aKnockoutIsSeededByMatchRating() {
        start(Format.KNOCKOUT, 3);
        assertThat(refusal(press(1))).isEqualTo(Because.BYE);
        win(3, 2);
        assertThat(refusal(press(2))).isEqualTo(Because.KNOCKED_OUT);
        win(3, 1);
        assertThat(winners()).containsExactly("player3");

        start(Format.KNOCKOUT, 4);

        assertThat(now().entrants())
                .extracting(entrant -> entrant.player().name())
                .startsWith("player3", "player4");
    }

    @Test
    void aKnockoutDrawIsReplayedOnceAndThenTheHigherSeedGoesOn() {
        start(Format.KNOCKOUT, 3);
        draw(2, 3);
        assertThat(round(1)).containsExactly("1-0 BYE", "3-2 PENDING");

        draw(2, 3);

        assertThat(round(2)).containsExactly("1-2 PENDING");
        assertThat(rows("SELECT DISTINCT rated FROM game"))
                .as("beyond the pair's daily cap")
                .containsExactly("1");
    }

    @Test
    void aNoShowForfeitsUnratedAndIsPausedUntilTheyRejoin() {
        startSwiss(6, 5);
        post();
        List.of(1, 2, 3).forEach(this::press);
        pass(Duration.ofMinutes(5).minusSeconds(1));
        assertThat(now().round()).isEqualTo(1);
        pass(Duration.ofSeconds(1));

        assertThat(posts()).containsExactly("ROUND", "REMINDER", "MISSED", "ROUND");
        assertThat(round(1)).containsExactly("1-4 FIRST_BY_FORFEIT", "5-2 SECOND_BY_FORFEIT", "3-6 FIRST_BY_FORFEIT");
        assertThat(now().field()).extracting(Entrant::seed).containsExactly(1, 2, 3);
        assertThat(rows("SELECT id FROM game")).isEmpty();
        assertThat(refusal(press(4))).isEqualTo(Because.WITHDRAWN_FOR_NOW);
        ok(join(4));
        ok(join(7));
        assertThat(refusal(press(7))).isEqualTo(Because.NOT_PAIRED_YET);
        win(1, 2);
        assertThat(now().pairingOf(now().seeded(4), 3)).isPresent();
        assertThat(now().pairingOf(now().seeded(7), 3)).isPresent();
    }

    @Test
    void whenNeitherComesTheirNextOpponentHasABye() {
        start(Format.KNOCKOUT, 4);
        win(4, 1);
        pass(Duration.ofMinutes(5));

        assertThat(round(1)).containsExactly("1-4 SECOND_WINS", "2-3 BOTH_LOSE");
        assertThat(round(2)).containsExactly("4-0 BYE");
        assertThat(winners()).containsExactly("player4");
    }

    @ParameterizedTest
    @EnumSource
    void anEventToWhichNobodyComesEndsWithoutAWinner(Format format) {
        start(format, 8);
        pass(Duration.ofMinutes(5));
        pass(Duration.ofMinutes(5));

        assertThat(now().state()).isEqualTo(Tournament.State.FINISHED);
        assertThat(winners()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 5, 9})
    void byesAloneWinNoKnockout(int entrants) {
        start(Format.KNOCKOUT, entrants);
        pass(Duration.ofMinutes(5));
        pass(Duration.ofMinutes(5));

        assertThat(now().state()).isEqualTo(Tournament.State.FINISHED);
        assertThat(winners()).isEmpty();
    }

    @Test
    void aLatecomerIsToldOfTheirForfeit() {
        startSwiss(4, 1);
        meet(2, 4);
        ok(press(1));
        for (String move : List.of("a1X", "b2O", "a2X", "b1O", "c1X", "d1O")) {
            pass(Duration.ofSeconds(50));
            play(live(2), move);
        }

        assertThat(refusal(press(3))).isEqualTo(Because.CHECK_IN_MISSED);
        assertThat(refusal(press(1))).isEqualTo(Because.ROUND_PLAYED);
    }

    @Test
    void itStartsAtItsTimeOrIsCancelledForWantOfPlayers() {
        create(Format.LEAGUE, 2, "in 2h");
        assertThat(refusal(organisers.start(id, ref()))).isEqualTo(Because.TOO_FEW_ENTRANTS);
        long small = id;
        create(Format.LEAGUE, 3, "in 2h");
        pass(Duration.ofMinutes(119));
        assertThat(refusal(press(1))).isEqualTo(Because.TOURNAMENT_NOT_STARTED);
        pass(Duration.ofMinutes(1));

        assertThat(ok(tournaments.find(CLUB, small)).state()).isEqualTo(Tournament.State.TOO_FEW);
        assertThat(round(1)).containsExactly("1-0 BYE", "2-3 PENDING");
        assertThat(refusal(organisers.start(id, ref()))).isEqualTo(Because.TOURNAMENT_STARTED);
        assertThat(refusal(join(4))).isEqualTo(Because.ENTRIES_CLOSED);
        assertThat(finished).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"15, RUNNING, ROUND", "16, OPEN, OVERDUE"})
    void aStartThatIsOverFifteenMinutesLateWaitsForAnOrganiser(int minutes, Tournament.State state, String post) {
        create(Format.SWISS, 3, "in 1h");
        clock.advance(Duration.ofMinutes(60 + minutes));
        restart();
        pass(Duration.ofMinutes(1));

        assertThat(now().state()).isEqualTo(state);
        assertThat(posts()).containsExactly(post);
    }

    @ParameterizedTest
    @CsvSource({"ONE_MINUTE, 5", "FIVE_MINUTES, 15", "FIFTEEN_MINUTES, 60", "ONE_DAY, 1440"})
    void thereIsOneReminderOfTheStartAndOneOfACheckInThatSuitsTheClock(Pace pace, int minutes) {
        id = ok(tournaments.create(new Tournaments.Plan("Cup", Format.KNOCKOUT, pace, 0, "in 1h"), ref()))
                .id();
        IntStream.rangeClosed(1, 4).forEach(this::join);
        IntStream.range(0, 12).forEach(step -> pass(Duration.ofMinutes(5)));
        post();
        IntStream.range(0, 9).forEach(step -> pass(Duration.ofMinutes(minutes).dividedBy(10)));
        assertThat(posts()).containsExactly("STARTING", "ROUND", "REMINDER");

        pass(Duration.ofMinutes(minutes).dividedBy(10));
        assertThat(now().isOver()).isTrue();
    }

    @Test
    void aLeagueTakesSixteenAndAPlaceThatIsLeftIsFreeAgain() {
        create(Format.LEAGUE, 16, null);

        assertThat(refusal(join(17))).isEqualTo(new Refusal.TooMany(Refusal.Quota.ENTRANTS, 16));
        assertThat(refusal(join(1))).isEqualTo(Because.ALREADY_ENTERED);
        ok(tournaments.leave(person(1).userId(), id, ref()));
        assertThat(ok(join(17)).field()).hasSize(16);
    }

    @Test
    void downtimeAndAShardOutageForfeitNobody() {
        start(Format.SWISS, 4);
        pass(Duration.ofMinutes(4));
        timekeeper.pause();
        pass(Duration.ofHours(3));
        timekeeper.pauseIn(place -> place.serverId() == CLUB);
        pass(Duration.ofHours(1));
        pass(Duration.ZERO);
        pass(Duration.ofMinutes(5).minusSeconds(1));
        assertThat(round(1)).containsExactly("1-3 PENDING", "4-2 PENDING");

        timekeeper.pauseIn(place -> place.serverId() != CLUB);
        pass(Duration.ofSeconds(1));

        assertThat(round(1)).containsExactly("1-3 BOTH_LOSE", "4-2 BOTH_LOSE");
    }

    @Test
    void aPlayerAtTheirLimitOfGamesStillGetsTheirMatch() {
        start(Format.SWISS, 3);
        ok(solo.passAndPlay(person(1), ref()));

        Game game = meet(2, 1);

        assertThat(game.kind() == GameKind.TOURNAMENT).isTrue();
        assertThat(game.lineup().player(Side.ORDER)).contains(player(person(1)));
        assertThat(refusal(games.abort(person(1).userId(), game.id()))).isEqualTo(Because.TOO_LATE_TO_ABORT);
        assertThat(tournaments.ofGame(game.id())).contains(now());
    }

    @Test
    void eachSideHasTenPeriodsInAllAndDowntimeUsesNone() {
        start(Format.SWISS, 3);
        Game game = meet(1, 2);
        String[] moves =
                "a1X b1X c1O d1O e1X f1X a2O b2O c2X d2X e2O f2O a3X b3X c3O d3O e3X f3X a4O b4O".split(" ", -1);
        for (int move = 0; move < moves.length; move += 2) {
            pass(Duration.ofSeconds(58));
            timekeeper.pause();
            pass(Duration.ofMinutes(10));
            play(game, moves[move] + " " + moves[move + 1]);
        }
        assertThat(stored(game).reserve(Side.CHAOS)).contains(Duration.ofMinutes(10));

        pass(Duration.ofSeconds(19));
        assertThat(stored(game).isLive()).isTrue();
        pass(Duration.ofSeconds(1));

        assertThat(stored(game).over().ending()).isEqualTo(Ending.TIMEOUT);
        assertThat(live(1).reserve(Side.CHAOS)).contains(Duration.ofMinutes(10));
    }

    @Test
    void aForgottenPlayerForfeitsAndLeavesOnlyResults() {
        create(Format.SWISS, 3, null);
        long waiting = id;
        start(Format.LEAGUE, 4);
        meet(1, 4);
        ok(press(2));
        assertThat(ok(GatheredExport.of(exports, person(2).userId())).entrySet().stream()
                        .filter(section -> section.getKey().startsWith("tournament"))
                        .toList()
                        .toString())
                .contains("name=Cup", "format=LEAGUE", "result=PENDING", "channel_id=10")
                .doesNotContain("player");

        ok(erasures.forget(person(2).userId()));
        ok(erasures.forget(person(1).userId()));

        assertThat(round(1)).containsExactly("1-4 SECOND_WINS", "2-3 SECOND_BY_FORFEIT");
        assertThat(round(2)).containsExactly("4-3 PENDING", "1-2 BOTH_LOSE");
        assertThat(ok(tournaments.find(CLUB, waiting)).entrants()).hasSize(1);
        assertThat(rows("SELECT id FROM notice WHERE player_id IS NOT NULL")).isEmpty();
        win(3, 4);
        assertThat(winners()).containsExactly("player3");
    }

    @Test
    void forgettingAPlayerRedrawsNoTournamentThatIsOver() {
        start(Format.KNOCKOUT, 3);
        pass(Duration.ofMinutes(5));
        sql.run("UPDATE notice SET retry_at = NULL");

        ok(erasures.forget(person(2).userId()));

        assertThat(rows("SELECT kind FROM notice WHERE retry_at IS NOT NULL")).isEmpty();
        assertThat(now().seeded(2).player().isForgotten()).isTrue();
    }

    @Test
    void aServersErasureLeavesOnlyItsFinishedTables() {
        start(Format.KNOCKOUT, 3);
        pass(Duration.ofMinutes(5));
        start(Format.SWISS, 3);
        meet(1, 2);
        organisers.setRole(CLUB, 7L);

        new ServerTable(database).erase(CLUB);

        assertThat(rows("SELECT state, channel_id, parent_id, token FROM tournament"))
                .containsExactly("FINISHED 0 0 null");
        assertThat(rows("SELECT id FROM notice")).isEmpty();
        assertThat(rows("SELECT * FROM fixture")).isEmpty();
        assertThat(organisers.role(CLUB)).isEmpty();
    }

    @Test
    void aMatchThatIsPlayedAgainStaysItsTournamentsAndVoidingItLeavesTheReplayAlone() {
        start(Format.KNOCKOUT, 3);
        draw(2, 3);
        Game replay = meet(2, 3);
        ok(management.apply(Correction.STOP, CLUB, replay.id()));
        Game third = meet(2, 3);

        ok(management.apply(Correction.VOID, CLUB, 1));

        assertThat(now().pairings().get(1).matchId()).isEqualTo(third.id());
        assertThat(stored(third).isLive()).isTrue();
        assertThat(List.of(1L, 2L, replay.id(), third.id()))
                .allSatisfy(game -> assertThat(tournaments.ofGame(game)).contains(now()));
    }
}
