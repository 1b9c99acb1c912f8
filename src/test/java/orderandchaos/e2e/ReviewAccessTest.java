package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import orderandchaos.discord.game.BoardCommand;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import org.junit.jupiter.api.Test;

class ReviewAccessTest extends WithReviews {
    private static final String NOT_VISIBLE = "somewhere you can’t see";
    private static final String STILL_PLAYING = "which you are still playing";

    private final Channel abroad = discord.server("Other").channel("chat");

    @Test
    void aBareCommandReviewsTheGameThatEndedLastOfThoseWithAMove() {
        assertThat(review(ann, general).text()).contains("no finished game");
        Message first = game(bob, ann, general);
        play(first, bob, ann, "c3X");
        resigned("c3X d3X");
        assertThat(review(ann, general).text()).contains("Review of game 2");

        resign(ann, first);
        resign(ann, game(ann, bob, general));

        assertThat(review(ann, general).text()).contains("Review of game 1", "you were Chaos");
        assertThat(review(ann, general, "game", 3).text()).contains("no move to review");
    }

    @Test
    void aPublicGameIsVisibleInItsServerAndToItsPlayersAnywhere() {
        resigned("c3X d3X");

        assertThat(review(cat, general, "game", 1).text()).contains("Review of game 1");
        assertThat(review(cat, club.channel("random"), "game", 1).text()).contains("Review of game 1");
        assertThat(review(bob, abroad, "game", 1).text()).contains("Review of game 1");
        assertThat(review(cat, abroad, "game", 1).text()).contains(NOT_VISIBLE);
        assertThat(review(cat, general, "game", 2).text()).contains("no game with that number");
    }

    @Test
    void aPrivateGameAndOneInADmAreHiddenFromOthers() {
        Message hidden = ann.in(general)
                .command("play", "side", "chaos", "private", true)
                .message();
        settle();
        resign(ann, hidden);
        Message inDm = ann.in(discord.botDm(ann)).command("passplay").message();
        settle();
        move(ann, inDm, "c3X");
        resign(ann, inDm);

        assertThat(review(cat, general, "game", 1).text()).contains(NOT_VISIBLE);
        assertThat(review(cat, discord.botDm(cat), "game", 2).text()).contains(NOT_VISIBLE);
        assertThat(review(ann, general, "game", 2).text()).contains("Pass-and-play");
    }

    @Test
    void aQuickMatchStrangerStaysAnonymousToPlayerSpectatorAndChannel() {
        ann.in(general).command("quickmatch");
        bob.in(abroad).command("quickmatch");
        Message board = general.awaitMessage(message -> message.hasButton("⋯"));
        settle();
        move(ann, board, "c3X");
        resign(ann, board);

        Message own = review(ann, general);
        share(ann, own);

        assertThat(List.of(own, general.lastMessage(), review(cat, general, "game", 1)))
                .allSatisfy(review ->
                        assertThat(review.text()).contains("**ann** (Order) against **Anonymous player** (Chaos)"));
    }

    @Test
    void anOpponentWithoutAPublicNameIsNamedOnlyWhenSharedInTheServerOfTheGame() {
        resigned("c3X d3X");
        Channel random = club.channel("random");
        Message own = review(ann, abroad);

        share(ann, own);
        share(ann, review(ann, random));

        assertThat(own.text()).contains("**bob** (Chaos)");
        assertThat(random.lastMessage().text()).contains("**bob** (Chaos)");
        assertThat(abroad.lastMessage().text()).contains("**ann** (Order) against **Anonymous player** (Chaos)");
    }

    @Test
    void aMoveOfALiveGameCannotBeTriedOutByListingItEarly() {
        play(game(ann, bob, general), ann, bob, "c3X d3X e4X");

        assertThat(review(bob, general, "moves", "a6O c3X d3X e4X").text()).contains(STILL_PLAYING);
        assertThat(review(bob, general, "moves", "a6O c3X d3X e4O").text()).contains("Review of 4 moves");
    }

    @Test
    void aGameThatGoesOnIsRefusedByNumberAndByMovesUnderAnySymmetry() {
        Message board = game(ann, bob, general);
        play(board, ann, bob, "c4O c3O d2O");

        assertThat(review(ann, general, "game", 1).text()).contains(STILL_PLAYING);
        assertThat(review(cat, general, "game", 1).text()).contains("still going on");
        assertThat(review(ann, general, "moves", "c3X d3X e4X").text()).contains(STILL_PLAYING);
        assertThat(review(bob, general, "moves", TWO_MISTAKES).text()).contains(STILL_PLAYING);

        resign(bob, board);
        assertThat(review(ann, general, "moves", "c3X d3X e4X").text()).contains("Review of 3 moves");
    }

    @Test
    void anOpenReviewStopsOnceALiveGameMeetsItBeyondTheFirstTwoStones() {
        resigned("c3X d3X e4X a6O");
        Message live = game(ann, cat, general);
        play(live, ann, cat, "c3X d3X");
        Message review = review(ann, general);
        assertThat(review.text()).contains("Review of game 1");

        move(ann, live, "e4X");

        assertThat(privateAnswer(ann.click(review, "⋯")).text()).contains(STILL_PLAYING);
        assertThat(review(bob, general).text()).contains("Review of game 1");
    }

    @Test
    void aGameAgainstTheAiIsGuardedUntilItCountsAsAssisted() {
        Message board = ann.in(general).command("play", "side", "order").message();
        settle();
        move(ann, board, "c3X");
        move(ann, board, position(board).emptyCells().get(0) + "X");
        String moves = rows("SELECT moves FROM game").get(0);
        assertThat(review(ann, general, "moves", moves).text()).contains(STILL_PLAYING);

        press(ann, privateAnswer(ann.click(board, "Hint")), "Show hint");

        assertThat(review(ann, general, "moves", moves).text()).contains("Review of 4 moves");
    }

    @Test
    void aRefusalNamesOnesOwnGameAndOpensIt() {
        play(game(ann, bob, general), ann, bob, "c3X d3X e4X");
        Message refusal = review(bob, general, "moves", "c3X d3X e4X");
        assertThat(refusal.text()).contains("game 1");
        assertThat(refusal.button("Open game 1").id()).isEqualTo(BoardCommand.repostId(1));

        press(bob, refusal, "Open game 1");

        assertThat(position(general.lastMessage()).stones()).isEqualTo(3);
    }

    @Test
    void theReviewOfOnesOwnGameGoesOnIfALongGameAgainstTheAiMayCountAsAssisted() {
        resigned(QUICK_TO_REVIEW.replace(" f3X", ""));
        ann.in(general).command("play", "side", "order");
        settle();
        new Sql(database()).run("UPDATE game SET moves = (SELECT moves FROM game WHERE id = 1) WHERE id = 2");
        Message question = review(ann, general);
        assertThat(question.text()).contains("game 2", "**assisted**");
        assertThat(question.labels()).containsExactly("Review anyway", "Open game 2");

        press(ann, question, "Review anyway");

        assertThat(question.text()).contains("Review of game 1");
        assertThat(rows("SELECT id FROM game WHERE assisted")).containsExactly("2");
    }

    @Test
    void aBadListIsRefusedWithItsCauseAndStaysText() {
        assertThat(review(ann, general, "moves", "c3X c3O").text()).contains("move 2", "c3 is already taken");
        assertThat(review(ann, general, "moves", "c3X **@everyone**").text()).contains("\\*\\*\\@everyone\\*\\*");
        assertThat(review(ann, general, "moves", ORDER_WINS + " f6X").text()).contains("move 10", "after the end");
        assertThat(review(ann, general, "moves", ",").text()).contains("no move to review");
        assertThat(review(ann, general, "moves", "c3X", "game", 1).text()).contains("not both");
    }

    @Test
    void madeUpIdsOpenNothingAndNeverReplaceABoard() {
        Message board = resigned("c3X d3X");
        Message review = review(cat, abroad, "moves", "c3X");

        assertThat(privateAnswer(cat.clickId(review, "1:review:next:1:1")).text())
                .contains(NOT_VISIBLE);
        for (String id : List.of("next:meX:2", "next:meX:0", "next:meXeO:1", "next:me:1", "next:m:1", "skip:meX:1")) {
            assertThat(privateAnswer(cat.clickId(review, "1:review:" + id)).text())
                    .as(id)
                    .contains("don’t know that control");
        }
        assertThat(privateAnswer(ann.clickId(board, "1:review:summary:1:0")).text())
                .contains("don’t know that control");
        assertThat(board.hasButton("Rematch")).isTrue();
    }
}
