package orderandchaos.discord.puzzle;

import net.dv8tion.jda.api.components.buttons.Button;
import orderandchaos.discord.grid.Tiles;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.puzzle.Lesson;
import orderandchaos.play.puzzle.PuzzleTask;

/** A daily puzzle as everyone may see it: the position and the task, and nothing of the answer. */
public final class PuzzlePoster {
    private PuzzlePoster() {}

    public static String text(Wording words, PuzzleTask.Daily daily, Tiles tiles) {
        PuzzleText puzzle = new PuzzleText(words);
        return String.join("\n", puzzle.title(daily), puzzle.goal(daily), tiles.draw(daily.board(), null));
    }

    /** Opens the puzzle of the day on which it is pressed, privately. */
    public static Button play(Wording words) {
        return Button.primary(PuzzleControls.daily(PuzzleControls.OPEN), words.of("puzzle.button.daily"));
    }

    public static Button learn(Wording words) {
        return Button.secondary(
                PuzzleControls.lesson(PuzzleControls.OPEN, Lesson.MAKE_FIVE), words.of("help.button.learn"));
    }
}
