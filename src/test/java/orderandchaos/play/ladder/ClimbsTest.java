package orderandchaos.play.ladder;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import orderandchaos.engine.Level;
import orderandchaos.engine.Rung;
import orderandchaos.play.GatheredExport;
import orderandchaos.play.Place;
import orderandchaos.play.Rebuild;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.WithPlay;
import orderandchaos.play.action.Rematches;
import orderandchaos.play.admin.Correction;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.Setup;
import orderandchaos.play.leaderboard.Leaderboard;
import orderandchaos.play.leaderboard.LeaderboardScore;
import orderandchaos.play.leaderboard.Leaderboards;
import orderandchaos.play.leaderboard.Period;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.message.MessageRef.InteractionToken;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.Preferences;
import orderandchaos.play.player.SideChoice;
import orderandchaos.play.referee.Scripted;
import orderandchaos.play.standings.Listings;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClimbsTest extends WithPlay {
    private Climbs climbs;
    private Leaderboards boards;

    @BeforeEach
    @Override
    protected void open() {
        super.open();
        climbs = new Climbs(database, players, gameTable, play.tables.climbs, starter);

        boards = play.leaderboards;
    }

    @Test
    void aWonMatchOpensTheNextRungAndNoOther() {
        assertThat(refusal(climbs.start(ann, new Rung(2), ref()))).isEqualTo(Because.RUNG_NOT_REACHED);

        assertThat(AttemptResult.after(win(ann, 1))).contains(AttemptResult.PASSED);

        assertThat(climb(ann).next()).contains(new Rung(2));
        assertThat(refusal(climbs.start(ann, new Rung(3), ref()))).isEqualTo(Because.RUNG_NOT_REACHED);
        assertThat(refusal(climbs.start(bob, new Rung(2), ref()))).isEqualTo(Because.RUNG_NOT_REACHED);
    }

    @Test
    void aDrawPassesOnlyTheLastRung() {
        for (int rung = 1; rung < Rung.COUNT; rung++) {
            assertThat(AttemptResult.after(draw(ann, rung))).contains(AttemptResult.DRAWN);
            win(ann, rung);
        }
        assertThat(AttemptResult.after(draw(ann, Rung.COUNT))).contains(AttemptResult.PASSED);

        assertThat(climb(ann).next()).isEmpty();
        assertThat(lines(Leaderboard.LADDER)).containsExactly("1 ann 12 23");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void helpInEitherGameKeepsAWinFromPassing(int helpedGame) {
        Game first = start(ann, 1);
        if (helpedGame == 1) {
            script(first, "f6O");
            ok(undos.undo(click(ann, first)));
        }
        Game second = second(script(first, ORDER_WINS));
        if (helpedGame == 2) {
            script(second, "f6O f5X");
            ok(undos.undo(click(ann, second)));
            script(second, "f5X");
        }

        assertThat(AttemptResult.after(holdOut(second))).contains(AttemptResult.HELPED);
        assertThat(climb(ann).height()).isZero();
        assertThat(climb(ann).attemptsAt(1)).isEqualTo(1);
        assertThat(lines(Leaderboard.LADDER)).isEmpty();
    }

    @Test
    void theFirstGameOutsideTheLadderIsStillTheFirst() {
        win(ann, 1);

        assertThat(solo.isFirstAgainstAi(againstAi(ann, Level.EASY, SideChoice.ORDER)))
                .isTrue();
        assertThat(solo.isFirstAgainstAi(againstAi(ann, Level.EASY, SideChoice.ORDER)))
                .isFalse();
    }

    @Test
    void copyingFromAnotherGameIsHelp() {
        script(againstAi(ann, Level.PERFECT, SideChoice.ORDER), "a1X a6O b1X c6O c1X e6O");

        assertThat(AttemptResult.after(win(ann, 1))).contains(AttemptResult.HELPED);
    }

    @Test
    void leavingAtAnyPointIsAnAttemptEvenByAManagersStop() {
        Game first = start(ann, 1);
        assertThat(refusal(games.abort(ann.userId(), first.id()))).isEqualTo(Because.TOO_LATE_TO_ABORT);
        assertThat(AttemptResult.after(lose(first))).contains(AttemptResult.LOST);

        Game idle = start(ann, 1);
        pass(Setup.IDLE_LIMIT);
        assertThat(AttemptResult.after(stored(idle))).contains(AttemptResult.LEFT);

        Game idleInSecond = second(script(start(ann, 1), ORDER_WINS));
        think();
        pass(Setup.IDLE_LIMIT);
        assertThat(AttemptResult.after(stored(idleInSecond))).contains(AttemptResult.LEFT);

        Game stopped = ok(management.apply(Correction.STOP, CLUB, start(ann, 1).id()));
        assertThat(AttemptResult.after(stopped)).contains(AttemptResult.CANCELLED);

        assertThat(climb(ann).attemptsAt(1)).isEqualTo(4);
    }

    @Test
    void voidingALossDoesNotTakeItsAttemptAway() {
        ok(management.apply(Correction.VOID, CLUB, lose(start(ann, 1)).id()));
        win(ann, 1);

        assertThat(lines(Leaderboard.LADDER)).containsExactly("1 ann 1 2");
        assertRebuildChangesNothing();
    }

    @Test
    void aPlayerHasOneMatchAtATimeAndNoRematch() {
        Game first = start(ann, 1);
        assertThat(refusal(climbs.start(ann, new Rung(1), ref()))).isEqualTo(Because.LADDER_MATCH_UNDER_WAY);
        Game second = second(script(first, ORDER_WINS));
        assertThat(climbs.of(ann.userId()).live().map(Game::id)).contains(second.id());
        assertThat(climb(ann).attempts()).isEmpty();

        assertThat(refusal(rematches.ask(click(ann, holdOut(second)), Rematches.Change.SAME)))
                .isEqualTo(Because.NO_REMATCH_ON_LADDER);
    }

    @Test
    void theBoardRanksByRungThenByAttemptsOnTheWayThere() {
        win(ann, 1);
        lose(start(ann, 1));
        lose(start(ann, 2));
        lose(start(bob, 1));
        win(bob, 1);
        assertThat(lines(Leaderboard.LADDER)).containsExactly("1 ann 1 1", "2 bob 1 2");

        win(bob, 2);
        assertThat(lines(Leaderboard.LADDER)).containsExactly("1 bob 2 3", "2 ann 1 1");

        win(ann, 2);
        assertThat(lines(Leaderboard.GLOBAL_LADDER)).containsExactly("1 ann 2 3", "1 bob 2 3");
        assertRebuildChangesNothing();
    }

    @Test
    void aServersBoardHasWhatWasPassedThereSinceItsReset() {
        win(ann, 1);
        MessageRef elsewhere =
                new MessageRef(new Place(2, 20, 20, Place.Access.MEMBER), 999, false, null, Locale.ENGLISH);
        holdOut(second(script(ok(climbs.start(ann, new Rung(2), elsewhere)), ORDER_WINS)));
        assertThat(lines(Leaderboard.LADDER)).containsExactly("1 ann 1 1");

        management.startAfresh(CLUB);
        assertThat(lines(Leaderboard.LADDER)).isEmpty();
        assertThat(lines(Leaderboard.GLOBAL_LADDER)).containsExactly("1 ann 2 2");
        assertRebuildChangesNothing();

        win(ann, 2);
        assertThat(lines(Leaderboard.LADDER)).containsExactly("1 ann 2 2");
    }

    @Test
    void aPlayerWhoIsTakenOffStaysOffUntilPutBack() {
        Listings listings = play.listings;
        win(ann, 1);

        assertThat(listings.takeOff(CLUB, player(ann).id())).isPresent();
        win(ann, 2);
        assertThat(lines(Leaderboard.LADDER)).isEmpty();

        listings.putBack(CLUB, player(ann).id());
        assertThat(lines(Leaderboard.LADDER)).containsExactly("1 ann 2 2");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void voidingEitherGameTakesThePassAwayUntilItIsWonAgain(int voidedGame) {
        win(ann, 1);
        Game second = win(ann, 2);
        win(ann, 3);

        ok(management.apply(Correction.VOID, CLUB, second.id() - 2 + voidedGame));

        assertThat(AttemptResult.after(stored(second))).contains(AttemptResult.CANCELLED);
        assertThat(lines(Leaderboard.LADDER)).containsExactly("1 ann 1 1");
        assertRebuildChangesNothing();
        win(ann, 2);
        assertThat(lines(Leaderboard.LADDER)).containsExactly("1 ann 3 4");
    }

    @Test
    void ladderGamesHaveATallyOfTheirOwnAndLeaveTheLevelsAlone() {
        win(ann, 1);
        lose(start(ann, 2));

        assertThat(rows("SELECT opposition, order_wins, order_losses, chaos_wins, chaos_losses FROM tally"))
                .containsExactly("LADDER 1 1 0 1");
        assertThat(rows("SELECT DISTINCT ladder FROM standing")).containsExactly("RUNGS");
        assertThat(player(ann).preferences()).isEqualTo(Preferences.DEFAULT);
        assertThat(database.read(() -> play.tables.matches.of(player(ann).id()).matches()))
                .isZero();
        assertRebuildChangesNothing();
    }

    @Test
    void theRivalAnswersAsItsRungDoes() {
        win(ann, 1);
        Game game = play(start(ann, 2), "c3X");
        think();

        assertThat(stored(game).lastMove()).contains(engine.choose(game.board(), new Rung(2), game.seed()));
    }

    @Test
    void theExportHasTheRungAndForgettingEndsTheClimb() {
        win(ann, 1);
        start(ann, 2);
        assertThat((List<?>) ok(GatheredExport.of(exports, ann.userId())).get("games"))
                .extracting("ladder_rung")
                .containsExactly(1, 1, 2);

        ok(erasures.forget(ann.userId()));

        assertThat(rows("SELECT id FROM game WHERE ending IS NULL")).isEmpty();
        assertThat(rows("SELECT * FROM standing")).isEmpty();
        assertThat(climb(ann)).isEqualTo(Climb.NONE);
        assertRebuildChangesNothing();
    }

    @Test
    void onlyTheFirstPassOfARungIsAnnounced() {
        lose(startAnnounced(1));
        assertThat(rows("SELECT * FROM bulletin")).isEmpty();

        Game passed = holdOut(second(script(startAnnounced(1), ORDER_WINS)));
        holdOut(second(script(startAnnounced(1), ORDER_WINS)));
        holdOut(second(script(ok(climbs.start(ann, new Rung(2), hiddenRef())), ORDER_WINS)));

        assertThat(climb(ann).height()).isEqualTo(2);
        assertThat(rows("SELECT kind, subject, channel_id, hidden FROM bulletin"))
                .containsExactly("LADDER_PASS " + passed.id() + " 10 0");
    }

    @Test
    void aPassIsNotAnnouncedInAChannelThatHasBeenClosedToGames() {
        Game second = second(script(startAnnounced(1), ORDER_WINS));
        management.allowChannels(CLUB, List.of(11L));

        assertThat(AttemptResult.after(holdOut(second))).contains(AttemptResult.PASSED);
        assertThat(rows("SELECT * FROM bulletin")).isEmpty();
    }

    private Game startAnnounced(int rung) {
        return ok(climbs.startAnnounced(ann, new Rung(rung), hiddenRef()));
    }

    private MessageRef hiddenRef() {
        InteractionToken token = new InteractionToken("secret", clock.instant().plus(InteractionToken.LIFE), false);
        return new MessageRef(GENERAL, ref().messageId(), true, token, Locale.ENGLISH);
    }

    private Game start(Person person, int rung) {
        return ok(climbs.start(person, new Rung(rung), ref()));
    }

    private Game win(Person person, int rung) {
        return holdOut(second(script(start(person, rung), ORDER_WINS)));
    }

    private Game draw(Person person, int rung) {
        return script(second(script(start(person, rung), ORDER_WINS)), ORDER_WINS);
    }

    /** Resigns both games. */
    private Game lose(Game first) {
        return resign(second(resign(first)));
    }

    /** Plays game 2 until a five in five moves is out of reach, and ends the match. */
    private Game holdOut(Game second) {
        Game decided = script(second, "a1X b1O c1X d1O e1X f1O a2O b2X");
        return ok(games.endMatch(click(person(decided), decided)));
    }

    private Game resign(Game game) {
        return ok(games.resign(person(game).userId(), game.id()));
    }

    /** Makes both sides' moves, in place of the AI's own answers. */
    private Game script(Game game, String moves) {
        return Scripted.play(database, referee, game.id(), moves);
    }

    private Person person(Game game) {
        return game.sideOf(ann.userId()).isPresent() ? ann : bob;
    }

    private Game second(Game first) {
        return database.read(() -> gameTable.secondAfter(first.id())).orElseThrow();
    }

    private Climb climb(Person person) {
        return climbs.of(person.userId()).climb();
    }

    private List<String> lines(Leaderboard board) {
        return boards.page(0, CLUB, board, Period.ALL, 0).lines().stream()
                .map(line -> line.score() instanceof LeaderboardScore.HighestRung height
                        ? line.place() + " " + line.player().name() + " " + height.rung() + " " + height.attempts()
                        : "")
                .toList();
    }

    private void assertRebuildChangesNothing() {
        String query = "SELECT * FROM standing ORDER BY player_id, pool, ladder";
        List<String> before = rows(query);
        List<String> tallies = rows("SELECT * FROM tally");
        Rebuild.standings(play);
        assertThat(rows(query)).isEqualTo(before);
        assertThat(rows("SELECT * FROM tally")).isEqualTo(tallies);
    }
}
