package orderandchaos.discord.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.grid.ButtonGrid;
import orderandchaos.discord.grid.GridIds;
import orderandchaos.discord.grid.RulesButton;
import orderandchaos.discord.grid.Tiles;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.puzzle.Grade;
import orderandchaos.play.puzzle.Lesson;
import orderandchaos.play.puzzle.PuzzleAttempt;
import orderandchaos.play.puzzle.PuzzleAttempts.AttemptDetails;
import orderandchaos.play.puzzle.PuzzleTask;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;

/** The message of an attempt, as a pure function of what is stored. */
record PuzzleView(Wording words) {

    View of(AttemptDetails details, Tiles tiles) {
        PuzzleAttempt attempt = details.attempt();
        Board board = attempt.board();
        Cell last = attempt.lastMove().map(Move::cell).orElse(null);
        GridIds ids = new GridIds(PuzzleControls.FEATURE, attempt.id(), attempt.revision());
        ButtonGrid grid = new ButtonGrid(ids, board, last, attempt.grid(), tiles);
        PuzzleText puzzle = new PuzzleText(words);
        String text = String.join(
                "\n",
                puzzle.title(attempt.task()),
                attempt.stage() == PuzzleAttempt.Stage.PLAYING ? grid.picture(Set.of()) : tiles.draw(board, last),
                puzzle.status(details));

        List<MessageTopLevelComponent> parts = new ArrayList<>();
        parts.add(Container.of(TextDisplay.of(text)).withAccentColor(colour(attempt.stage())));
        parts.addAll(
                switch (attempt.stage()) {
                    case PLAYING ->
                        grid.rows(controls(attempt, grid), RulesButton.of(words).withLabel("?"));
                    case REFUTED ->
                        List.of(ActionRow.of(
                                Button.primary(ids.of("retry"), words.of("puzzle.button.retry")),
                                Button.secondary(ids.of("reveal"), words.of("puzzle.button.reveal"))));
                    case SOLVED, REVEALED -> onward(attempt);
                });
        return View.of(parts);
    }

    /** Easy is a way out of a puzzle that is too hard. It opens a new message, so that this one can be taken up again. */
    private List<Button> controls(PuzzleAttempt attempt, ButtonGrid grid) {
        List<Button> controls = new ArrayList<>(grid.slides());
        if (attempt.task() instanceof PuzzleTask.Proven proven
                && proven.puzzle().grade() != Grade.EASY) {
            controls.add(Button.secondary(
                    PuzzleControls.practice(PuzzleControls.OPEN, Grade.EASY), words.of("puzzle_grade", Grade.EASY)));
        }
        return controls;
    }

    /** The result of a daily puzzle stays where it is, to be shared; practice and lessons go on in one message. */
    private List<ActionRow> onward(PuzzleAttempt attempt) {
        if (attempt.task() instanceof Lesson lesson) {
            return List.of(ActionRow.of(lesson.next()
                    .map(next -> Button.primary(
                            PuzzleControls.lesson(PuzzleControls.NEXT, next), words.of("lesson.button.next")))
                    .orElseGet(() -> Button.primary(
                            PuzzleControls.practice(PuzzleControls.NEXT, Grade.EASY),
                            words.of("lesson.button.puzzle")))));
        }
        return attempt.task() instanceof PuzzleTask.Daily
                ? List.of(ActionRow.of(PuzzleSharing.button(words, attempt.id())), grades(PuzzleControls.OPEN))
                : List.of(grades(PuzzleControls.NEXT));
    }

    private ActionRow grades(String action) {
        return ActionRow.of(Stream.of(Grade.values())
                .map(grade -> Button.secondary(PuzzleControls.practice(action, grade), words.of("puzzle_grade", grade)))
                .toList());
    }

    private static int colour(PuzzleAttempt.Stage stage) {
        return switch (stage) {
            case PLAYING -> 0x5865F2;
            case REFUTED -> 0xDA373C;
            case SOLVED -> 0x248046;
            case REVEALED -> 0x80848E;
        };
    }
}
