package orderandchaos.play.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import orderandchaos.engine.Level;
import orderandchaos.play.Place;
import orderandchaos.play.Refusal;
import orderandchaos.play.Result;
import orderandchaos.play.WithPlay;
import orderandchaos.play.action.Reposts;
import orderandchaos.play.game.Game;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.message.MessageRef.InteractionToken;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.Preferences;
import orderandchaos.play.player.SideChoice;
import orderandchaos.play.player.SymbolChoice;
import orderandchaos.play.server.ServerRulesTable;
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
        rows("SELECT id FROM copy").forEach(id -> database.run(() -> boardMessageTable.lose(Long.parseLong(id))));
        assertThat(boardMessages.keepTokenIfNeeded(game.id(), clicked(GENERAL))).isFalse();
        assertThat(rows("SELECT message_id FROM copy")).containsExactly("0", "0");

        BoardMessage current = boardMessages.serving(game.id()).get(0);
        boardMessages.redraws().reached(current.id(), current.ref().withId(CLICKED));
        ok(clickIn(GENERAL, game));
    }

    @Test
    void aPrunedPrivateBoardDoesNotTakeThePlaceOfTheOpponents() {
        Game game = game(ann, bob);
        repost(game, ref().next(true).withId(CLICKED));
        repost(game, ref().next(true).withId(CLICKED + 1));
        sql.run("DELETE FROM copy WHERE message_id = " + CLICKED);
        repost(bob, game, hidden(reply(GENERAL, "board")));
        MessageRef old = hidden(clicked(GENERAL));

        assertThat(refusal(games.chooseSymbol(new Click(ann.userId(), game.id(), 0, old), SymbolChoice.X)))
                .isEqualTo(Refusal.Because.REPLACED_BOARD);
        sql.run("UPDATE copy SET lost = 1");
        assertThat(boardMessages.keepTokenIfNeeded(game.id(), old)).isFalse();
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

    private static MessageRef hidden(MessageRef ref) {
        return new MessageRef(ref.place(), ref.messageId(), true, ref.token(), ref.language());
    }

    private Game start(MessageRef ref) {
        return ok(solo.againstAi(ann, new Preferences.AiChoice(Level.EASY, SideChoice.ORDER, false), ref));
    }

    private void repost(Game game, MessageRef ref) {
        repost(ann, game, ref);
    }

    private void repost(Person player, Game game, MessageRef ref) {
        ok(new Reposts(database, boardMessageTable, new ServerRulesTable(database), referee, clock)
                .repost(player.userId(), game.id(), ref));
    }

    private Result<Game> clickIn(Place place, Game game) {
        return games.chooseSymbol(new Click(ann.userId(), game.id(), game.revision(), clicked(place)), SymbolChoice.X);
    }

    private MessageRef clicked(Place place) {
        return reply(place, "click").withId(CLICKED);
    }

    private MessageRef reply(Place place, String secret) {
        return new MessageRef(
                place,
                0,
                false,
                new InteractionToken(secret, clock.instant().plus(InteractionToken.LIFE), true),
                Locale.ENGLISH);
    }
}
