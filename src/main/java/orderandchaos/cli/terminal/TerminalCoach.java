package orderandchaos.cli.terminal;

import java.util.List;
import orderandchaos.app.Engines;
import orderandchaos.cli.shell.Shell;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.review.Hint;
import orderandchaos.engine.review.Review;
import orderandchaos.engine.review.Reviewer;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;

/** Prints hints and reviews, as the bot would give them. */
record TerminalCoach(Shell shell, Engine engine) {
    /** The size of the table can change what a budget proves, so it is the bot's. */
    static TerminalCoach withBotsEngine(Shell shell) {
        return new TerminalCoach(shell, Engines.sharing(EngineSettings.DEFAULT).coach());
    }

    void hint(Board board) {
        shell.out().println(TerminalWords.hint(Hint.on(board, engine), board.mover()));
    }

    void review(List<Move> moves) {
        if (moves.isEmpty()) {
            shell.out().println("There is no move to review.");
            return;
        }
        Review review = new Reviewer(engine)
                .review(moves, (settled, of) -> shell.err().println(settled + " of " + of + " positions proven ..."));
        TerminalBoard.draw(moves, shell.ansi()).forEach(shell.out()::println);
        shell.out().println();
        new TerminalReport(review).lines().forEach(shell.out()::println);
    }
}
