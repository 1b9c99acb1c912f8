package orderandchaos.play.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import orderandchaos.engine.Rung;
import orderandchaos.play.Pace;
import orderandchaos.play.Place;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.action.Rematches;
import orderandchaos.play.admin.Correction;
import orderandchaos.play.game.Ending;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.Leg;
import orderandchaos.play.game.Lineup;
import orderandchaos.play.game.RatingPool;
import orderandchaos.play.game.Score;
import orderandchaos.play.game.Seat;
import orderandchaos.play.game.Setup;
import orderandchaos.play.lobby.Offer;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.player.Person;
import orderandchaos.rules.Attack;
import orderandchaos.rules.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatchesTest extends WithMatches {
    /** After these, Order cannot make five with a fourth move any more. */
    private static final String TOO_SLOW_FOR_4 = "a1X a6O b1X c6O c1X e6O f3X";

    @Test
    void gameTwoFollowsWithSidesSwappedAndTheQuickerFiveWins() {
        Game first = play(match(ann, bob), ORDER_WINS);
        Game second = second(first);
        assertThat(second.lineup()).isEqualTo(first.lineup().swapped());
        assertThat(second.setup().pace()).isEqualTo(first.setup().pace());
        assertThat(ended).isEmpty();

        play(second, FIVE_IN_4);

        assertThat(outcome()).isEqualTo("bob");
        assertThat(ended.get(0).id()).isEqualTo(first.id());
        assertThat(List.of(matchesOf(ann), gamesOf(ann), matchesOf(bob))).containsExactly("0-0-1", "1-1", "1-0-0");
        assertThat(rows("SELECT side, CAST(round(value) AS INT) FROM rating ORDER BY player_id"))
                .containsExactly("MATCH 1338", "MATCH 1662");
    }

    @Test
    void equalFivesDraw() {
        match(ann, bob, ORDER_WINS, ORDER_WINS);

        assertThat(outcome()).isEqualTo("draw");
        assertThat(matchesOf(ann)).isEqualTo("0-1-0");
        assertThat(rows("SELECT DISTINCT value, CAST(round(deviation) AS INT) FROM rating"))
                .containsExactly("1500.0 290");
    }

    @Test
    void whenChaosWinsBothOnTheBoardTheLongerAttackWinsWhoeverLeaves() {
        String fiveRows = "a1X b1X c1O d1O e1X f1X a2O b2O c2X d2X e2O f2O a3X b3X c3O d3O e3X f3X "
                + "a4O b4O c4X d4X e4O f4O a5X b5X c5O d5O e5X f5X";
        Game first = play(match(ann, bob), fiveRows + " a6O b6O c6X");
        assertThat(ok(games.resign(bob.userId(), first.id())).over().winner()).isEqualTo(Side.CHAOS);

        ok(games.endMatch(click(bob, play(second(first), fiveRows + " b6O c6X"))));

        assertThat(outcome()).isEqualTo("ann");
        assertThat(rows("SELECT ending FROM game")).containsExactly("BLOCKED", "BLOCKED");
        assertThat(gamesOf(ann)).isEqualTo("1-1");
    }

    @Test
    void aRestartBetweenTheGamesLosesNothing() {
        Game first = play(match(ann, bob), FIVE_IN_4);
        restart();
        play(second(first), ORDER_WINS);

        assertThat(outcome()).isEqualTo("ann");
    }

    @Test
    void aFaultAtTheEndOfEitherGameStoresNoneOfIt() {
        Game first = play(match(ann, bob), "a1X b1X c1X d1X");
        referee.addListener(game -> {
            throw new IllegalStateException("cut off");
        });
        assertThatThrownBy(() -> play(first, "e1X")).hasMessageContaining("cut off");
        assertThat(rows("SELECT id FROM game WHERE ending IS NULL")).containsExactly("1");

        restart();
        Game second = play(second(play(first, "e1X")), "a1X b1X c1X d1X");
        matches.addListener(match -> {
            throw new IllegalStateException("cut off");
        });
        assertThatThrownBy(() -> play(second, "e1X")).hasMessageContaining("cut off");
        assertThat(stored(second).isLive()).isTrue();
        assertThat(rows("SELECT * FROM rating")).isEmpty();
    }

    @Test
    void onlyGameOneCanBeAborted() {
        ok(games.abort(bob.userId(), play(match(ann, bob), "a1X").id()));
        assertThat(outcome()).isEqualTo("cancelled");
        assertThat(games.liveOf(ann.userId())).isEmpty();

        ended.clear();
        Game second = second(play(match(ann, bob), ORDER_WINS));
        assertThat(refusal(games.abort(ann.userId(), second.id()))).isEqualTo(Because.TOO_LATE_TO_ABORT);
        ok(games.resign(ann.userId(), second.id()));
        assertThat(outcome()).isEqualTo("bob");
    }

    @Test
    void aPlayerWhoWalksAwayLosesBothGamesOnTime() {
        play(match(ann, bob), "a1X b2O c3X");
        pass(Duration.ofMinutes(15));
        assertThat(ended).isEmpty();
        pass(Duration.ofMinutes(15));

        assertThat(outcome()).isEqualTo("ann");
        assertThat(gamesOf(bob)).isEqualTo("0-2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"end", "resign", "timeout", "forget"})
    void howeverADecidedMatchIsLeftItsSecondGameCountsForNeither(String way) {
        Game second = match(ann, bob, FIVE_IN_4, TOO_SLOW_FOR_4);

        switch (way) {
            case "end" -> ok(games.endMatch(click(bob, second)));
            case "resign" -> ok(games.resign(ann.userId(), second.id()));
            case "timeout" -> pass(Duration.ofMinutes(15));
            default -> ok(erasures.forget(bob.userId()));
        }

        assertThat(stored(second).over().ending()).isEqualTo(Ending.DECIDED);
        assertThat(outcome()).isEqualTo("ann");
        assertThat(List.of(matchesOf(ann), gamesOf(ann))).containsExactly("1-0-0", "1-0");
    }

    @Test
    void gameOnePointsToGameTwoOnlyWhileThatIsLive() {
        Game first = play(match(ann, bob), ORDER_WINS);
        assertThat(refusal(games.resign(ann.userId(), first.id()))).isEqualTo(Because.FIRST_GAME_OVER);

        play(second(first), ORDER_WINS);

        assertThat(refusal(games.resign(ann.userId(), first.id()))).isEqualTo(Because.GAME_OVER);
    }

    @Test
    void aDecidedMatchCanBePlayedOut() {
        play(match(ann, bob, FIVE_IN_4, TOO_SLOW_FOR_4), "d1X e1X");

        assertThat(outcome()).isEqualTo("ann");
        assertThat(gamesOf(bob)).isEqualTo("1-1");
    }

    @Test
    void anOpenMatchCannotBeEndedAndAnUndoOpensItAgain() {
        Game first = play(match(ann, bob, false), "a6O a1X");
        assertThat(refusal(games.endMatch(click(ann, first)))).isEqualTo(Because.MATCH_STILL_OPEN);
        Game second = play(second(play(first, "b1X c1X d1X f6O e1X")), TOO_SLOW_FOR_4);

        ok(undos.undo(click(bob, second)));
        ok(undos.answer(click(ann, second), true));

        assertThat(refusal(games.endMatch(click(ann, second)))).isEqualTo(Because.MATCH_STILL_OPEN);
    }

    @Test
    void aRatedMatchHasNoUndo() {
        Game second = match(ann, bob, FIVE_IN_4, "a1X");

        assertThat(refusal(undos.undo(click(bob, second)))).isEqualTo(Because.RATED_UNDO);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a1X b2O", ORDER_WINS})
    void forgetMeLosesTheWholeMatch(String moves) {
        play(match(ann, bob), moves);

        ok(erasures.forget(ann.userId()));

        assertThat(outcome()).isEqualTo("bob");
        assertThat(games.liveOf(bob.userId())).isEmpty();
        assertThat(rows("SELECT player_id FROM standing WHERE ladder = 'MATCH'"))
                .containsExactly(Long.toString(player(bob).id()));
    }

    @Test
    void stoppingGameTwoCancelsGameOneAsWell() {
        Game second = match(ann, bob, ORDER_WINS, "a1X");

        ok(management.apply(Correction.STOP, CLUB, second.id()));

        assertThat(outcome()).isEqualTo("cancelled");
        assertThat(voided).isEmpty();
        assertThat(List.of(matchesOf(ann), gamesOf(ann))).containsExactly("0-0-0", "0-0");
    }

    @Test
    void voidingGameOneStopsGameTwo() {
        Game first = play(match(ann, bob), ORDER_WINS);

        ok(management.apply(Correction.VOID, CLUB, first.id()));

        assertThat(second(first).over().ending()).isEqualTo(Ending.STOPPED);
        assertThat(outcome()).isEqualTo("cancelled");
        assertThat(voided).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void voidingEitherGameVoidsTheMatchOnce(long gameId) {
        ok(games.endMatch(click(ann, match(ann, bob, FIVE_IN_4, TOO_SLOW_FOR_4))));
        assertThat(management.picker(Correction.VOID, CLUB, 0, 9).newest())
                .extracting(Game::id)
                .containsExactly(2L, 1L);

        ok(management.apply(Correction.VOID, CLUB, gameId));

        assertThat(voided).singleElement().matches(FinishedMatch::isCancelled);
        assertThat(rows("SELECT id FROM game WHERE NOT voided")).isEmpty();
        assertThat(List.of(matchesOf(ann), gamesOf(ann))).containsExactly("0-0-0", "0-0");
        assertThat(rows("SELECT value FROM rating UNION ALL SELECT score FROM standing"))
                .isEmpty();
    }

    @Test
    void aMatchUsesOneOfTheDailyCapAndIsRatedToItsEnd() {
        beat(ann, bob);
        match(ann, bob, FIVE_IN_3, FIVE_IN_3);

        assertThat(match(ann, bob, FIVE_IN_3, FIVE_IN_3).setup().rated()).isTrue();
        assertThat(match(ann, bob, FIVE_IN_3, FIVE_IN_3).setup().rated()).isFalse();
        assertThat(rows("SELECT count(*) FROM rating WHERE side = 'MATCH'")).containsExactly("4");
        assertThat(matchesOf(ann)).isEqualTo("0-3-0");
    }

    @Test
    void aBindingMatchCannotBeAbortedAndIsOutsideTheCap() {
        beat(ann, bob);
        beat(ann, bob);
        Game first = binding();
        assertThat(beat(ann, bob).setup().rated()).isTrue();
        assertThat(binding().setup().rated()).isTrue();

        assertThat(refusal(games.abort(bob.userId(), first.id()))).isEqualTo(Because.TOO_LATE_TO_ABORT);
        ok(games.resign(bob.userId(), first.id()));

        Game second = second(first);
        assertThat(second.setup().leg()).isEqualTo(new Leg.Second(first.id(), new Attack(true, 3)));
        assertThat(boardMessages.serving(second.id(), Side.CHAOS).orElseThrow().ref())
                .matches(MessageRef::hidden)
                .matches(ref -> ref.place().channelId() == ann.userId());
    }

    @Test
    void theAiCanHaveASeat() {
        Game first =
                database.write(() -> starter.start(Setup.ladder(players.enrol(ann, CLUB), new Rung(1), CLUB), ref()));
        ok(games.resign(ann.userId(), first.id()));
        think();
        assertThat(second(first).moves()).hasSize(1);
        ok(games.endMatch(click(ann, second(first))));

        assertThat(outcome()).isEqualTo("AI");
        assertThat(rows("SELECT id FROM game WHERE rated")).isEmpty();
        assertThat(matchesOf(ann)).isEqualTo("0-0-0");
    }

    @Test
    void anInviteStartsAnUnratedMatch() {
        Offer.Invite invite =
                (Offer.Invite) ok(invites.issue(ann, null, true, ref())).terms();
        Game first = ok(invites.join(bob, invite.code().toString(), ref())).game();
        play(second(play(first, FIVE_IN_3)), FIVE_IN_4);

        assertThat(outcome()).isEqualTo("ann");
        assertThat(rows("SELECT * FROM rating")).isEmpty();
    }

    @Test
    void aRematchIsAMatchInWhichTheOtherPlayerIsOrderFirst() {
        Game second = match(ann, bob, FIVE_IN_3, FIVE_IN_4);
        Game first = ended.get(0).first();
        assertThat(refusal(rematches.ask(click(ann, first), Rematches.Change.SAME)))
                .isEqualTo(Because.REMATCH_STARTED);

        ok(rematches.ask(click(ann, second), Rematches.Change.SAME));
        Game next = ok(rematches.ask(click(bob, second), Rematches.Change.SAME))
                .next()
                .orElseThrow();

        assertThat(next.lineup()).isEqualTo(first.lineup().swapped());
        assertThat(next.setup()).matches(Setup::isMatch).matches(Setup::rated);
        assertThat(next.score()).isEqualTo(new Score(0, 1));
        assertThat(second(play(next, FIVE_IN_3)).score()).isEqualTo(new Score(1, 0));
    }

    @Test
    void aSingleGameLeadsToAMatchOnlyIfBothAskForOne() {
        Game single = beat(ann, bob);
        ok(rematches.askForMatch(click(bob, single)));
        assertThat(ok(rematches.ask(click(ann, single), Rematches.Change.SAME)).next())
                .isEmpty();
        assertThat(ok(rematches.askForMatch(click(bob, single))).next()).isEmpty();

        Game next = ok(rematches.askForMatch(click(ann, single))).next().orElseThrow();

        assertThat(next.setup().pool()).isEqualTo(RatingPool.MATCH);
        assertThat(next.lineup()).isEqualTo(single.lineup().swapped());
        assertThat(next.score()).isEqualTo(Score.NONE);
    }

    /** Ann is Order first, and each has a private board in a channel that has their id. */
    private Game binding() {
        Lineup lineup = new Lineup(new Seat.Human(player(ann)), new Seat.Human(player(bob)));
        Setup setup = Setup.tournament(lineup, CLUB, Pace.ONE_MINUTE, Side.ORDER);
        return database.write(() -> starter.start(
                setup, Map.of(Set.of(Side.ORDER), privateBoard(ann), Set.of(Side.CHAOS), privateBoard(bob))));
    }

    private static MessageRef privateBoard(Person person) {
        return new MessageRef(
                new Place(CLUB, person.userId(), person.userId(), Place.Access.MEMBER),
                person.userId(),
                true,
                null,
                Locale.ENGLISH);
    }
}
