package orderandchaos.play.referee;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import orderandchaos.engine.Level;
import orderandchaos.play.WithPlay;
import orderandchaos.play.board.BoardState;
import orderandchaos.play.game.Game;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.SideChoice;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Symmetry;
import org.junit.jupiter.api.Test;

/** Copying moves from one live game to another. */
class SamePositionsTest extends WithPlay {
    @Test
    void copyingBetweenTwoAiGamesMakesBothAssistedAtSixStones() {
        Game asChaos = againstAi(ann, Level.MEDIUM, SideChoice.CHAOS);
        Game asOrder = againstAi(ann, Level.MEDIUM, SideChoice.ORDER);

        for (int stones = 1; stones <= 6; stones++) {
            assertThat(List.of(stored(asChaos), stored(asOrder))).noneMatch(Game::assisted);
            think();
            copy(stones % 2 == 1 ? asChaos : asOrder, stones % 2 == 1 ? asOrder : asChaos);
        }

        assertThat(List.of(stored(asChaos), stored(asOrder))).allMatch(Game::assisted);
        think();
        assertThat(stored(asChaos).moves()).hasSize(7);
    }

    @Test
    void everySymmetryIsSeenWhicheverGameArrivesLast() {
        for (Symmetry symmetry : Symmetry.ALL) {
            Game solo = sixStonesAgainstAi(ann);
            Game rated = play(
                    game(bob, ann),
                    Notation.write(solo.moves().stream().map(symmetry::apply).toList()));

            assertThat(stored(solo).assisted()).as("%s", symmetry).isTrue();
            assertThat(rated.assisted()).isFalse();
            database.run(() -> List.of(stored(solo), rated).forEach(referee::stop));
        }
    }

    @Test
    void otherPlayersGamesAndOtherPositionsChangeNothing() {
        Game solo = sixStonesAgainstAi(ann);

        play(game(bob, cat), Notation.write(solo.moves()));
        play(game(ann, bob), "a1X b2O a2X b1O c1X d1O");

        assertThat(stored(solo).assisted()).isFalse();
    }

    @Test
    void theAiWaitsUntilTheGameAgainstAPersonHasMovedOn() {
        Game solo = sixStonesAgainstAi(ann);
        Game rated = play(game(bob, ann), Notation.write(solo.moves()));
        play(rated, anyMove(rated));

        copy(rated, solo);
        think();
        restart();
        ai.catchUp();

        assertThat(searches).isEmpty();
        assertThat(stored(solo).moves()).hasSize(7);
        assertThat(boardMessages.toShow(solo.id())).singleElement().matches(BoardState::aiHeldUp);

        play(rated, anyMove(rated));
        ai.catchUp();
        think();

        assertThat(stored(solo).moves()).hasSize(8);
        assertThat(ok(games.resign(bob.userId(), rated.id())).counts()).isTrue();
        assertThat(rows("SELECT * FROM rating WHERE end_order = (SELECT end_order FROM game WHERE id = " + rated.id()
                        + ")"))
                .hasSize(2);
    }

    @Test
    void anAnswerIsDroppedIfThePositionComesUpDuringTheSearch() {
        Game solo = sixStonesAgainstAi(ann);
        Game thinking = play(solo, anyMove(solo));

        play(game(bob, ann), Notation.write(thinking.moves()));
        think();

        assertThat(stored(solo).moves()).hasSize(7);
    }

    private Game sixStonesAgainstAi(Person person) {
        Game game = againstAi(person, Level.MEDIUM, SideChoice.ORDER);
        for (int turn = 0; turn < 3; turn++) {
            play(game, anyMove(game));
            think();
        }
        return stored(game);
    }

    /** An empty cell near a1, with the symbols alternating from cell to cell. */
    private String anyMove(Game game) {
        List<Move> moves = stored(game).board().legalMoves();
        return moves.get(moves.get(0).cell().index() % 2).toString();
    }

    private void copy(Game from, Game to) {
        play(to, stored(from).lastMove().orElseThrow().toString());
    }
}
