package orderandchaos.play.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import orderandchaos.engine.Level;
import orderandchaos.play.Person;
import orderandchaos.play.Place;
import orderandchaos.play.Post;
import orderandchaos.play.Preferences;
import orderandchaos.play.Refusal;
import orderandchaos.play.Result;
import orderandchaos.play.SideChoice;
import orderandchaos.play.SymbolChoice;
import orderandchaos.play.WithPlay;
import orderandchaos.store.HouseRulesTable;
import org.junit.jupiter.api.Test;

/** Clicks that arrive before the bot has heard the id of their message. */
class EarlyClicksTest extends WithPlay {
    private static final Place GUEST = new Place(CLUB, 11, 11, Place.Access.GUEST);
    private static final long CLICKED = 77;

    @Test
    void theOnlyBoardWithoutAnIdTakesTheClick() {
        Game game = start(reply(GENERAL, "play"));

        ok(clickIn(GENERAL, game));

        assertThat(rows("SELECT message_id FROM copy")).containsExactly("77");
    }

    @Test
    void aRetiredFollowUpThatWasNeverPostedDoesNotTakeIt() {
        Game game = start(reply(GUEST, "play").next(false));
        repost(game, reply(GUEST, "board"));

        ok(clickIn(GUEST, game));

        assertThat(rows("SELECT sides, message_id FROM copy ORDER BY id")).containsExactly("0 0", "3 77");
    }

    @Test
    void aLostFollowUpTakesItSinceRelease1PostedThoseWithTheirButtons() {
        Game game = start(reply(GUEST, "play").next(false));
        sql.run("UPDATE copy SET lost = 1");

        ok(clickIn(GUEST, game));

        assertThat(rows("SELECT message_id, lost FROM copy")).containsExactly("77 0");
    }

    @Test
    void aClickThatFitsTwoBoardsIsTakenByNeither() {
        Game game = start(reply(GENERAL, "play"));
        repost(game, reply(GENERAL, "board"));

        assertThat(refusal(clickIn(GENERAL, game))).isEqualTo(Refusal.Because.REPLACED_BOARD);
        rows("SELECT id FROM copy").forEach(id -> database.run(() -> copyTable.lose(Long.parseLong(id))));
        assertThat(copies.revive(game.id(), clicked(GENERAL))).isFalse();
        assertThat(rows("SELECT message_id FROM copy")).containsExactly("0", "0");

        Copy current = copies.serving(game.id()).get(0);
        copies.upkeep().reached(current.id(), current.post().withId(CLICKED));
        ok(clickIn(GENERAL, game));
    }

    @Test
    void aPrunedPrivateBoardDoesNotTakeThePlaceOfTheOpponents() {
        Game game = game(ann, bob);
        repost(game, post().next(true).withId(CLICKED));
        repost(game, post().next(true).withId(CLICKED + 1));
        sql.run("DELETE FROM copy WHERE message_id = " + CLICKED);
        repost(bob, game, hidden(reply(GENERAL, "board")));
        Post old = hidden(clicked(GENERAL));

        assertThat(refusal(games.chooseSymbol(new Click(ann.userId(), game.id(), 0, old), SymbolChoice.X)))
                .isEqualTo(Refusal.Because.REPLACED_BOARD);
        sql.run("UPDATE copy SET lost = 1");
        assertThat(copies.revive(game.id(), old)).isFalse();
        assertThat(rows("SELECT message_id FROM copy WHERE sides = 2")).containsExactly("0");
    }

    @Test
    void aPrivateBoardDoesNotTakeThePlaceOfAPublicOne() {
        Game game = start(reply(GENERAL, "play"));

        assertThat(refusal(games.chooseSymbol(
                        new Click(ann.userId(), game.id(), 0, hidden(clicked(GENERAL))), SymbolChoice.X)))
                .isEqualTo(Refusal.Because.REPLACED_BOARD);
    }

    @Test
    void aBoardOlderThanARetiredOneDoesNotTakeThePlaceOfTheNewest() {
        Game game = start(reply(GENERAL, "play").withId(CLICKED + 1));
        repost(game, reply(GENERAL, "board"));

        assertThat(refusal(clickIn(GENERAL, game))).isEqualTo(Refusal.Because.REPLACED_BOARD);
    }

    @Test
    void ofTwoPrivateBoardsWithoutIdsEachTakesItsOwnPlayersClick() {
        Game game = game(ann, bob);
        repost(ann, game, hidden(reply(GENERAL, "ann")));
        repost(bob, game, hidden(reply(GENERAL, "bob")));

        ok(games.chooseSymbol(new Click(ann.userId(), game.id(), 0, hidden(clicked(GENERAL))), SymbolChoice.X));

        assertThat(rows("SELECT sides, message_id FROM copy WHERE hidden ORDER BY id"))
                .containsExactly("1 77", "2 0");
    }

    private static Post hidden(Post post) {
        return new Post(post.place(), post.messageId(), true, post.token(), post.language());
    }

    private Game start(Post post) {
        return ok(solo.againstAi(ann, new Preferences.AiChoice(Level.EASY, SideChoice.ORDER, false), post));
    }

    private void repost(Game game, Post post) {
        repost(ann, game, post);
    }

    private void repost(Person player, Game game, Post post) {
        ok(new Reposts(database, copyTable, new HouseRulesTable(database), referee, clock)
                .repost(player.userId(), game.id(), post));
    }

    private Result<Game> clickIn(Place place, Game game) {
        return games.chooseSymbol(new Click(ann.userId(), game.id(), game.revision(), clicked(place)), SymbolChoice.X);
    }

    private Post clicked(Place place) {
        return reply(place, "click").withId(CLICKED);
    }

    private Post reply(Place place, String secret) {
        return new Post(
                place, 0, false, new Post.Token(secret, clock.instant().plus(Post.Token.LIFE), true), Locale.ENGLISH);
    }
}
