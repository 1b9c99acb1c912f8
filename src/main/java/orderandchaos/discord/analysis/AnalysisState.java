package orderandchaos.discord.analysis;

import orderandchaos.play.analysis.Variation;
import orderandchaos.play.grid.Gesture;
import orderandchaos.play.grid.Grid;

/**
 * All the state of an analysis board, which the ids of its controls hold.
 *
 * @param engineAnswers whether it is played out against the engine, as by Try again
 */
record AnalysisState(Variation variation, boolean engineAnswers, Grid grid) {
    static AnalysisState opening(Variation variation, boolean engineAnswers) {
        return new AnalysisState(variation, engineAnswers, Grid.START.restingAtAnEdge(variation.board()));
    }

    /** The grid follows the play, as in a game. */
    AnalysisState at(Variation next) {
        return next.equals(variation)
                ? this
                : new AnalysisState(next, engineAnswers, grid.restingAtAnEdge(next.board()));
    }

    AnalysisState with(Grid next) {
        return new AnalysisState(variation, engineAnswers, next);
    }

    AnalysisState after(Gesture.Effect effect) {
        return effect instanceof Gesture.Moved moved
                ? at(variation.after(moved.move()))
                : with(((Gesture.Adjusted) effect).grid());
    }

    /** Against the engine, its answer is taken back too. */
    AnalysisState back() {
        return at(variation.back(engineAnswers && variation.moves().size() % 2 == 0 ? 2 : 1));
    }
}
