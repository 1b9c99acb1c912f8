package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import orderandchaos.rules.Board;
import orderandchaos.rules.Notation;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import orderandchaos.standin.Route;
import org.junit.jupiter.api.Test;

class MatchTest extends WithBot {
    private static final String FIVE_IN_3 = "a1X b1X c1X d1X e1X";
    private static final String FIVE_IN_4 = "a6O a1X b1X c1X d1X f6O e1X";

    @Test
    void theBoardsSayWhatEachPlayerNeedsAndTheQuickerFiveWins() {
        Message first = ann.in(general)
                .command("challenge", "opponent", bob, "side", "order", "match", true)
                .message();
        assertThat(first.text()).contains("to a **match**", "**ann** is **Order** first");
        bob.click(first, "Accept");
        settle();
        assertThat(first.text()).contains("match 1/2", "**ann** is **Order**");

        play(first, ann, bob, QUICK_TO_REVIEW);
        assertThat(position(first)).isEqualTo(Board.after(Notation.game(QUICK_TO_REVIEW)));
        assertThat(first.text())
                .contains("**ann** wins the first game", "**ann**: five in 5 moves", "Sides swap for the second game")
                .doesNotContain("🏆");
        assertThat(first.labels()).containsExactly("Review");
        Message second = boardOf(2, general);
        assertThat(second.text()).contains("**bob** needs five by **move 8** to win, 10 to draw");
        assertThat(general.lastMessage().pinged()).containsExactly(bob);
        assertThat(general.lastMessage().text()).contains("second game", "your move as Order");

        move(bob, second, "a6O");
        assertThat(general.lastMessage().pinged()).containsExactly(ann);
        play(second, ann, bob, "a1X b1X c1X d1X f6O e1X");

        assertThat(second.text())
                .containsOnlyOnce("🏆")
                .contains("**ann**: five in 5 moves", "🏆 **bob** wins the match", "**bob**: five in 4 moves", "1662");
        assertThat(general.messages()).containsExactly(first, second);
        assertThat(bob.in(general).command("stats", "player", ann).text())
                .contains("people: **1–1**", "**Match rating 1338** · still placing", "Matches: 0 won, 0 drawn, 1 lost")
                .doesNotContain("**Rating");
        assertThat(bob.in(general).command("leaderboard", "board", "match").text())
                .contains("**bob** · 1662");
        assertThat(bob.in(general).command("history").text())
                .contains("Match won against **ann**", "Match, first game");
        privateAnswer(ann.click(second, "Review first game")).awaitText("Review of game 1");
    }

    @Test
    void endMatchReplacesResignOnceItIsDecidedAndARematchIsAMatch() {
        Message second = afterGameOne(FIVE_IN_4);
        play(second, bob, ann, "a1X a6O b1X c6O");
        assertThat(second.text()).contains("by **move 8** to draw", "Move 5");
        Message question = privateAnswer(bob.click(second, "⋯"));
        assertThat(question.text()).contains("ends the match");

        play(second, bob, ann, "f3X f4O");
        assertThat(second.text()).contains("🏁 **ann** wins the match");
        assertThat(more(bob, second).labels()).doesNotContain("Resign");
        assertRefused(cat.click(second, "Finish"), "not playing");
        bob.click(second, "Finish");
        settle();
        assertThat(second.text()).contains("🏆 **ann** wins the match", "**bob**: not as quick");
        assertThat(bob.in(general).command("history").text()).contains("Match lost to **ann**");

        bob.click(second, "Rematch");
        settle();
        assertThat(second.text()).contains("**bob** wants another match", "**bob** 0–1 **ann**");
        ann.click(second, "Rematch");
        settle();
        assertThat(boardOf(3, general).text()).contains("**bob** is **Order**", "match 1/2", "**bob** 0–1 **ann**");
    }

    @Test
    void twoWinsForChaosAreComparedByHowLongAFiveWasPossible() {
        Message first = game(ann, bob, general, "match", true);
        play(first, ann, bob, "c3X d4O");
        Message question = privateAnswer(ann.click(first, "⋯"));
        assertThat(question.text()).contains("The second follows");
        ann.click(question, "Resign");
        settle();
        assertThat(first.text()).contains("**ann**: stopped at move 3", "resigned, and gets the worst score");
        Message second = boardOf(2, general);
        assertThat(second.text()).contains("keep one possible past **move 3**");

        play(second, bob, ann, "c3X d4O");
        resign(bob, second);

        assertThat(second.text()).contains("The match is drawn", "1500 (+0)");
    }

    @Test
    void aFinishedSingleGameOffersAMatch() {
        Message single = game(ann, bob, general);
        play(single, ann, bob, FIVE_IN_3);

        bob.click(single, "Play a match");
        settle();
        assertThat(single.text()).contains("**bob** wants a **match**");
        ann.click(single, "Play a match");
        settle();

        assertThat(boardOf(2, general).text()).contains("**bob** is **Order**", "match 1/2", " rated");
        assertThat(single.labels()).containsExactly("Review");
    }

    @Test
    void anInviteGivesEachPlayerGameTwoWhereTheyAreAlsoWithoutTheBot() {
        Channel lunch = discord.serverWithoutBot("Office").channel("lunch");
        String invite = ann.in(general).command("invite", "match", true).text();
        assertThat(invite).contains("It is a **match**");
        Message bobs =
                bob.in(lunch).command("join", "code", invite.split("`", -1)[1]).message();
        settle();
        Message anns = boardOf(1, general);
        move(ann, anns, "a1X");
        move(bob, bobs, "b1X");
        move(ann, anns, "c1X");
        move(bob, bobs, "f6O");
        move(ann, anns, "d1X");

        // Only the token of the click that ends game 1 can still post in Bob's channel.
        pass(Duration.ofSeconds(890));
        bob.clickId(bobs, "1:game:put:1:5:e1X");
        settle();

        assertThat(List.of(boardOf(2, general), boardOf(2, lunch)))
                .allSatisfy(board -> assertThat(board.text()).contains("match 2/2", "unrated"));
    }

    @Test
    void gameTwoIsPostedOnceAfterAStopBetweenTheGames() {
        Message first = game(ann, bob, general, "match", true);
        play(first, ann, bob, "a1X b1X c1X d1X");
        discord.faults().always(Route.CHANNEL_SEND, Fault.ERROR_500);
        move(ann, first, "e1X");
        stop();
        discord.faults().clear();
        assertThat(general.messages()).containsExactly(first);

        start();
        pass(Duration.ofSeconds(31));

        assertThat(boardOf(2, general).text()).contains("to draw.");
        assertRefused(bob.clickId(first, "1:game:tap:1:4:f6"), "the second has its own board");
    }

    @Test
    void aOneDayMatchThatIsEndedOnceDecidedPingsThePlayerWhoseTurnItWas() {
        play(game(ann, bob, general, "match", true, "clock", "1d"), ann, bob, FIVE_IN_4);
        Message second = boardOf(2, general);
        play(second, bob, ann, "a1X a6O b1X c6O c1X e6O f3X");

        bob.click(second, "Finish");
        settle();

        assertThat(general.lastMessage().text()).contains("has ended");
        assertThat(general.lastMessage().pinged()).containsExactly(ann);
    }

    @Test
    void aFirstGameWithNoFiveLeftIsEndedNotResigned() {
        Message first = game(ann, bob, general, "match", true);

        play(
                first,
                ann,
                bob,
                "a1X b1X c1O d1O e1X f1X a2O b2O c2X d2X e2O f2O a3X b3X c3O d3O e3X f3X "
                        + "a4O b4O c4X d4X e4O f4O a5X b5X c5O d5O e5X f5X a6O b6O c6X");

        assertThat(first.labels()).contains("Finish");
        assertThat(more(ann, first).labels()).doesNotContain("Resign");
    }

    @Test
    void aManagerVoidsTheWholeMatchByEitherNumber() {
        club.manager(cat);
        Message second = afterGameOne(FIVE_IN_3);
        play(second, bob, ann, "a1X f6O c4O");
        ann.click(second, "Finish");

        Message panel = cat.in(general).command("admin").message();
        cat.click(panel, "Corrections");
        cat.click(panel, "Void a game");
        cat.choose(panel, "2");
        assertThat(panel.text()).contains("ended a decided match", "the whole match is cancelled");
        cat.click(panel, "Void game 2");
        settle();

        assertThat(List.of(boardOf(1, general), second))
                .allSatisfy(board -> assertThat(board.text())
                        .contains("cancelled this match")
                        .doesNotContain("🏆", "rating"));
    }

    @Test
    void forgetMeInGameOneShowsTheOpponentTheirWin() {
        Message first = game(ann, bob, general, "match", true);
        play(first, ann, bob, "c3X d4O");

        Message panel = bob.in(general).command("privacy").message();
        bob.click(panel, "Forget me");
        bob.click(panel, "Yes, forget me");
        settle();

        assertThat(boardOf(2, general).text())
                .contains("🏆 **ann** wins the match", "Former player")
                .doesNotContain("bob");
    }

    @Test
    void aTypedMoveIsAnsweredWithTheStateOfTheMatch() {
        play(game(ann, bob, general, "match", true), ann, bob, "a1X b1X c1X d1X");

        assertThat(ann.in(general).command("move", "cell", "e1", "symbol", "X").text())
                .contains("Sides swap for the second game");
        settle();
        assertThat(bob.in(general).command("move", "cell", "c3", "symbol", "X").text())
                .contains("in game 2", "to draw.");
    }

    @Test
    void whereThereCanBeNoMatchOrMatchRatingTheAnswerSaysSo() {
        assertThat(ann.in(discord.friendDm(ann, bob))
                        .command("leaderboard", "board", "match")
                        .text())
                .contains("Each server has its own");

        Reply reply = ann.in(general).command("challenge", "opponent", discord.bot(), "match", true);
        settle();
        assertThat(reply.followUps()).anyMatch(note -> note.text().matches("(?s).*single game.*/ladder.*"));
    }

    /** Ann wins game 1 as Order with these moves. Gives game 2's board. */
    private Message afterGameOne(String moves) {
        play(game(ann, bob, general, "match", true), ann, bob, moves);
        return boardOf(2, general);
    }

    private Message boardOf(long gameId, Channel channel) {
        List<Message> boards = channel.messages().stream()
                .filter(message -> Sighting.of(message.snapshot())
                        .filter(seen -> seen.gameId() == gameId)
                        .isPresent())
                .toList();
        assertThat(boards).hasSize(1);
        return boards.get(0);
    }
}
