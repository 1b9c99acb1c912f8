package orderandchaos.play.review;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/** Moves that the asker has been cleared to review. */
public sealed interface Reviewable {
    List<Move> moves();

    /** The side that the user played, if they played just one. */
    default Optional<Side> sideOf(long userId) {
        return this instanceof Played played && played.game().kind() != GameKind.PASS_AND_PLAY
                ? played.game().sideOf(userId)
                : Optional.empty();
    }

    /**
     * A finished game.
     *
     * @param readers the seats whose view of the names the asker has
     * @param local whether it was played in public in the server or chat where the asker is
     */
    record Played(Game game, Set<Side> readers, boolean local) implements Reviewable {
        @Override
        public List<Move> moves() {
            return game.moves();
        }
    }

    /** A move list, which belongs to no stored game. */
    record Listed(List<Move> moves) implements Reviewable {}
}
