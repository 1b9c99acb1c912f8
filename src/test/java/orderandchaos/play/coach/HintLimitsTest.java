package orderandchaos.play.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import orderandchaos.engine.review.Hint;
import orderandchaos.play.Refusal;
import orderandchaos.play.Result;
import orderandchaos.play.game.Game;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import org.junit.jupiter.api.Test;

class HintLimitsTest extends WithCoach {
    /** Few cells are left, so a search here is over at once. */
    private static final String LATE =
            Notation.write(Notation.game(NO_FIVE_LEFT).subList(0, 24));

    @Test
    void searchesAreLimitedButAHintThatIsKnownComesAtOnce() {
        Game game = play(ok(solo.passAndPlay(ann, ref())), LATE);
        List<Move> moves = game.board().legalMoves();
        for (Move move : moves.subList(0, Hints.SEARCHES_PER_USER_PER_MINUTE)) {
            assertThat(ok(hintAfter(game, move))).isNotDone();
            think();
        }

        assertThat(refusal(hintAfter(game, moves.get(moves.size() - 1)))).isInstanceOf(Refusal.TooOften.class);
        assertThat(ok(hintAfter(game, moves.get(0)))).isCompletedWithValueMatching(Optional::isPresent);
    }

    private Result<CompletableFuture<Optional<Hint>>> hintAfter(Game game, Move move) {
        sql.run("UPDATE game SET moves = '" + LATE + " " + move + "'");
        return hints.search(ann.userId(), game.id(), game.revision());
    }
}
