package orderandchaos.play.learn;

import orderandchaos.play.game.Game;
import orderandchaos.rules.Board;
import orderandchaos.rules.Symmetry;

/** Tells when the truth about a position would help in a live game that is meant to be played without help. */
final class FairPlay {
    /** So many games share their first stones that guarding those would refuse players by chance. */
    private static final int FEWEST_GUARDED_STONES = 3;

    private FairPlay() {}

    /** A position that is one move on from the game's tells whether that move wins, so it counts too. */
    static boolean wouldHelp(Board position, Game live) {
        Board board = live.board();
        int further = position.stones() - board.stones();
        return (live.setup().mode().isBetweenPeople() || live.helpNeedsConsent())
                && board.stones() >= FEWEST_GUARDED_STONES
                && (further == 0 || further == 1)
                && Symmetry.ALL.stream().anyMatch(symmetry -> holds(position, symmetry.apply(board)));
    }

    private static boolean holds(Board whole, Board part) {
        return (part.xs() & ~whole.xs()) == 0 && (part.os() & ~whole.os()) == 0;
    }
}
