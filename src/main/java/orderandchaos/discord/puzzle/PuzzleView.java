package orderandchaos.discord.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.grid.GridView;
import orderandchaos.discord.grid.Tiles;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.puzzle.Grade;
import orderandchaos.play.puzzle.Lesson;
import orderandchaos.play.puzzle.PuzzleAttempt;
import orderandchaos.play.puzzle.PuzzleAttempts.Sheet;
import orderandchaos.play.puzzle.PuzzleTask;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;

/** The message of an attempt, as a pure function of what is stored. */
record PuzzleView(Wording words) {

    View of(Sheet sheet, Tiles tiles) {
        PuzzleAttempt attempt = sheet.attempt();
        Board board = attempt.board();
        Cell last = attempt.lastMove().map(Move::cell).orElse(null);
        GridView grid =
                new GridView(PuzzleControls.FEATURE, attempt.id(), attempt.revision(), board, attempt.grid(), tiles);
        PuzzleText puzzle = new PuzzleText(words);
        String text = String.join(
                "\n",
                puzzle.title(attempt.task()),
                puzzle.goal(attempt.task()),
                tiles.draw(board, last, attempt.grid().mark()),
                puzzle.status(sheet));

        List<MessageTopLevelComponent> parts = new ArrayList<>();
        parts.add(Container.of(TextDisplay.of(text)).withAccentColor(colour(attempt.stage())));
        parts.addAll(
                switch (attempt.stage()) {
                    case PLAYING ->
                        grid.rows(
                                words,
                                Names.of(words, sheet.player()),
                                sheet.player().preferences().symbol(),
                                last,
                                easier(attempt));
                    case REFUTED ->
                        List.of(ActionRow.of(
                                Button.primary(grid.id("retry"), words.of("puzzle.button.retry")),
                                Button.secondary(grid.id("reveal"), words.of("puzzle.button.reveal"))));
                    case SOLVED, REVEALED -> onward(attempt);
                });
        return View.of(parts);
    }

    /** A way out of a puzzle that is too hard. It opens a new message, so that this one can be taken up again. */
    private List<Button> easier(PuzzleAttempt attempt) {
        return attempt.task() instanceof PuzzleTask.Proven proven
                        && proven.puzzle().grade() != Grade.EASY
                ? List.of(Button.secondary(
                        PuzzleControls.practice(PuzzleControls.OPEN, Grade.EASY), words.of("puzzle.button.easy")))
                : List.of();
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
