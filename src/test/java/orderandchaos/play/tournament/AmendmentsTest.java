package orderandchaos.play.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.admin.Correction;
import orderandchaos.play.club.ChampionRoles;
import orderandchaos.play.game.Game;
import orderandchaos.play.pairing.Entrant;
import orderandchaos.play.pairing.Pairing;
import orderandchaos.play.pairing.PairingResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Putting results and removals right, and what follows from that. */
class AmendmentsTest extends WithTournament {
    @Test
    void theResultThatEndsItNeedsAConfirmation() {
        start(Format.KNOCKOUT, 3);
        ok(amendments.correct(CLUB, id, now().checkingIn().get(0), PairingResult.FIRST_WINS, false));
        Game game = meet(1, 2);
        Tournament before = now();

        assertThat(refusal(amendments.correct(CLUB, id, before.pairingsOf(2).get(0), PairingResult.SECOND_WINS, false)))
                .isEqualTo(Because.DECIDES_TITLE);
        assertThat(now()).isEqualTo(before);
        assertThat(stored(game).isLive()).isTrue();

        ok(correct(2, 0, PairingResult.SECOND_WINS));
        assertThat(champions()).as("a result that was set counts as played").containsExactly("player2");
    }

    @Test
    void theTitleTheRoleAndTheSeasonFollowACorrectionForADay() {
        play.roles.choose(CLUB, 7);
        playKnockout();
        assertThat(seasonPoints()).containsExactly("player1 1 0", "player2 1 1", "player3 0 1");
        pass(Duration.ofHours(23));

        ok(correct(2, 0, PairingResult.SECOND_WINS));

        assertThat(champions()).containsExactly("player2");
        assertThat(dueForTheRole()).containsExactly("player2");
        assertThat(seasonPoints()).containsExactly("player1 0 1", "player2 2 0", "player3 0 1");
        pass(Duration.ofHours(1));
        assertThat(refusal(correct(2, 0, PairingResult.FIRST_WINS))).isEqualTo(Because.TOURNAMENT_OVER);
    }

    @Test
    void voidingACorrectedMatchTakesOutOfTheSeasonWhatItCountedFor() {
        playKnockout();
        ok(correct(2, 0, PairingResult.BOTH_LOSE));
        ok(correct(2, 0, PairingResult.SECOND_WINS));

        ok(management.apply(Correction.VOID, CLUB, now().pairingsOf(2).get(0).matchId()));

        assertThat(seasonPoints()).containsExactly("player2 1 0", "player3 0 1");
        assertThat(champions()).containsExactly("player2");
    }

    @Test
    void aChampionWhoIsTakenOffTheLeaderboardsLosesTheRole() {
        play.roles.choose(CLUB, 7);
        playKnockout();
        ChampionRoles.RoleChange gift = play.roles.changesDue(CLUB).get(0);
        play.roles.begin(gift);
        play.roles.done(gift);
        play.roles.settle(CLUB, false);

        play.listings.takeOff(CLUB, player(person(1)).id());

        assertThat(play.roles.takeDue(1)).containsExactly(CLUB);
        assertThat(play.roles.changesDue(CLUB))
                .extracting(ChampionRoles.RoleChange::give)
                .containsExactly(false);
    }

    @Test
    void correctingTheSemiFinalThatEndedItBringsTheFinalBack() {
        start(Format.KNOCKOUT, 4);
        win(1, 4);
        ok(correct(1, 1, PairingResult.BOTH_LOSE));
        assertThat(champions()).containsExactly("player1");

        ok(correct(1, 1, PairingResult.FIRST_WINS));
        assertThat(champions()).isEmpty();

        win(2, 1);
        assertThat(champions()).containsExactly("player2");
        assertThat(rows("SELECT count(*) FROM title")).containsExactly("1");
    }

    @ParameterizedTest
    @EnumSource(names = {"SWISS", "LEAGUE"})
    void earlierRoundsStayOpen(Format format) {
        start(format, 3);
        Pairing first = now().checkingIn().get(0);
        win(first.first(), first.second());
        Pairing second = now().checkingIn().get(0);
        Game game = meet(second.first(), second.second());

        ok(amendments.correct(CLUB, id, first, PairingResult.DRAW, false));

        assertThat(now().pairings())
                .filteredOn(Pairing::corrected)
                .extracting(Pairing::result)
                .containsExactly(PairingResult.DRAW);
        assertThat(stored(game).isLive()).isTrue();
    }

    @Test
    void undoingARemovalGivesBackTheMatchThatItForfeitedEvenAFinal() {
        start(Format.KNOCKOUT, 3);
        win(2, 3);
        ok(organisers.remove(CLUB, id, player(person(1)).id()));
        assertThat(champions()).containsExactly("player2");

        ok(amendments.putBack(CLUB, id, player(person(1)).id()));

        assertThat(refusal(amendments.putBack(CLUB, id, player(person(1)).id())))
                .isEqualTo(Because.NO_SUCH_ENTRANT);
        win(1, 2);
        assertThat(champions()).containsExactly("player1");
    }

    @Test
    void whoWasRemovedBeforeTheStartComesBackAsALateEntry() {
        create(Format.SWISS, 5, null);
        ok(organisers.remove(CLUB, id, player(person(1)).id()));
        ok(organisers.start(id, ref()));

        assertThat(ok(amendments.putBack(CLUB, id, player(person(1)).id())).field())
                .extracting(Entrant::seed)
                .containsExactly(1, 2, 3, 4, 5);
    }

    @Test
    void aTournamentThatEndedUnderTheSecondReleaseKeepsItsTableAndWinners() throws IOException {
        close();
        Files.copy(
                Path.of("src/test/resources/released/2.0.0/bot.db"), sql.file(), StandardCopyOption.REPLACE_EXISTING);
        // Its league of three becomes a Swiss that 3 has left after a bye, and has shared with the winner of a forfeit.
        sql.run("""
                UPDATE tournament SET format = 'SWISS', state = 'FINISHED', ended_at = 1, server_id = 1;
                UPDATE entrant SET presence = 'LEFT' WHERE seed = 3;
                DELETE FROM pairing;
                INSERT INTO pairing VALUES (1, 1, 1, 1, 2, 'FIRST_BY_FORFEIT', 0, NULL, 0, NULL), (1, 1, 2, 3, 0, 'BYE', 0, NULL, 0, NULL)
                """);
        open();
        id = 1;

        assertThat(now().table())
                .extracting(line -> "%d: %d %s %s %s"
                        .formatted(line.place(), line.seed(), line.points(), line.buchholz(), line.champion()))
                .containsExactly("1: 1 1.0 0.0 true", "1: 3 1.0 0.0 true", "3: 2 0.0 1.0 false");
    }

    private void playKnockout() {
        start(Format.KNOCKOUT, 3);
        win(2, 3);
        win(1, 2);
    }

    private List<String> dueForTheRole() {
        return play.roles.changesDue(CLUB).stream()
                .map(change -> change.player().name())
                .toList();
    }

    /** Wins and losses. */
    private List<String> seasonPoints() {
        return rows(
                "SELECT name, wins, losses FROM club_line JOIN identity USING (player_id) WHERE ladder = 'MATCH_POINTS' ORDER BY 1");
    }
}
