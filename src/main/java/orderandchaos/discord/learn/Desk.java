package orderandchaos.discord.learn;

import orderandchaos.play.game.Gesture;
import orderandchaos.play.game.Grid;
import orderandchaos.play.learn.Study;

/**
 * All the state of an analysis board, which the ids of its controls hold.
 *
 * @param engineAnswers whether it is played out against the engine, as by Try again
 */
record Desk(Study study, boolean engineAnswers, Grid grid) {
    static Desk opening(Study study, boolean engineAnswers) {
        return new Desk(study, engineAnswers, Grid.START.restingOn(study.board()));
    }

    /** The grid follows the play, as in a game. */
    Desk at(Study next) {
        return next.equals(study) ? this : new Desk(next, engineAnswers, grid.restingOn(next.board()));
    }

    Desk with(Grid next) {
        return new Desk(study, engineAnswers, next);
    }

    Desk after(Gesture.Effect effect) {
        return effect instanceof Gesture.Moved moved
                ? at(study.after(moved.move()))
                : with(((Gesture.Adjusted) effect).grid());
    }

    /** Against the engine, its answer is taken back too. */
    Desk back() {
        return at(study.back(engineAnswers && study.moves().size() % 2 == 0 ? 2 : 1));
    }
}
