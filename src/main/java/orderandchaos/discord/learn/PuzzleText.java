package orderandchaos.discord.learn;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Collectors;
import orderandchaos.discord.Text;
import orderandchaos.engine.puzzle.Judge;
import orderandchaos.engine.puzzle.Puzzle;
import orderandchaos.play.learn.Lesson;
import orderandchaos.play.learn.PuzzleAttempt;
import orderandchaos.play.learn.PuzzleAttempts.Sheet;
import orderandchaos.play.learn.PuzzleTask;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;

/** The words above and below a puzzle board. */
final class PuzzleText {
    private PuzzleText() {}

    static String title(PuzzleTask task) {
        if (task instanceof Lesson lesson) {
            List<Lesson> all = List.of(Lesson.values());
            return Text.of("lesson.title", all.indexOf(lesson) + 1, all.size(), Text.of("lesson_name", lesson));
        }
        String grade = Text.of("puzzle_grade", puzzle(task).grade());
        return task instanceof PuzzleTask.Daily daily
                ? Text.of("puzzle.title_daily", daily.day().toString(), grade)
                : Text.of("puzzle.title_practice", grade);
    }

    static String goal(PuzzleTask task) {
        if (task instanceof Lesson lesson) {
            return Text.of("lesson_goal", lesson);
        }
        Puzzle puzzle = puzzle(task);
        return puzzle.side() == Side.ORDER
                ? Text.of("puzzle.goal_order", puzzle.depth())
                : Text.of("puzzle.goal_chaos", Judge.MOVES_TO_HOLD - 1);
    }

    static String status(Sheet sheet) {
        PuzzleAttempt attempt = sheet.attempt();
        List<String> lines = switch (attempt.stage()) {
            case PLAYING -> List.of(progress(attempt), prompt(attempt));
            case REFUTED -> List.of(refutation(attempt));
            case SOLVED -> List.of(praise(attempt), onward(sheet));
            case REVEALED -> List.of(solution(attempt), onward(sheet));
        };
        return lines.stream().filter(line -> !line.isEmpty()).collect(Collectors.joining("\n"));
    }

    private static String progress(PuzzleAttempt attempt) {
        List<Move> moves = attempt.moves();
        return moves.isEmpty()
                ? ""
                : Text.of(
                        "puzzle_right",
                        attempt.task().board().mover(),
                        AdviceText.move(moves.get(moves.size() - 2)),
                        AdviceText.move(moves.get(moves.size() - 1)));
    }

    private static String prompt(PuzzleAttempt attempt) {
        Cell mark = attempt.grid().mark();
        if (mark != null) {
            return Text.of("board.marked", mark.name());
        }
        if (attempt.task() instanceof Lesson lesson) {
            return Text.of(lesson == Lesson.MAKE_FIVE ? "lesson.first_prompt" : "lesson.prompt");
        }
        if (attempt.misses() > 0) {
            return Text.of("puzzle.prompt_again", attempt.misses() + 1);
        }
        return Text.of(attempt.task() instanceof PuzzleTask.Daily ? "puzzle.prompt_daily" : "puzzle.prompt");
    }

    private static String refutation(PuzzleAttempt attempt) {
        String wrong = AdviceText.move(attempt.refutation().get(0));
        List<Move> sequel = attempt.refutation().subList(1, attempt.refutation().size());
        if (attempt.task() instanceof Lesson lesson) {
            String answer = sequel.isEmpty()
                    ? Text.of("puzzle.own_five", wrong)
                    : Text.of(
                            "lesson.wrong",
                            wrong,
                            Text.side(lesson.board().mover().opponent()),
                            words(sequel));
            return answer + "\n" + Text.of("lesson_tip", lesson);
        }
        return sequel.isEmpty()
                ? Text.of("puzzle.own_five", wrong)
                : Text.of("puzzle_wrong", puzzle(attempt.task()).side(), wrong, words(sequel));
    }

    private static String praise(PuzzleAttempt attempt) {
        if (attempt.task() instanceof Lesson lesson) {
            return Text.of("lesson_done", lesson);
        }
        Puzzle puzzle = puzzle(attempt.task());
        String solved = Text.of("puzzle.solved", attempt.misses() + 1) + " ";
        if (puzzle.side() == Side.CHAOS) {
            return solved + Text.of(attempt.board().outcome() == Outcome.OPEN ? "puzzle.held" : "puzzle.blocked");
        }
        int made = (attempt.moves().size() + 1) / 2;
        return solved + Text.of(made > puzzle.depth() ? "puzzle.won_slowly" : "puzzle.won", made, puzzle.depth());
    }

    private static String solution(PuzzleAttempt attempt) {
        List<Move> line = attempt.moves();
        String answer = Text.of("puzzle.answer", AdviceText.move(line.get(0)));
        if (line.size() > 1) {
            answer += " " + Text.of("puzzle.best_play", words(line.subList(1, line.size())));
        }
        return attempt.task() instanceof Lesson lesson ? answer + "\n" + Text.of("lesson_tip", lesson) : answer;
    }

    private static String onward(Sheet sheet) {
        if (sheet.attempt().task() instanceof Lesson lesson) {
            return lesson.next().isPresent() ? "" : Text.of("lesson.graduated");
        }
        if (sheet.attempt().task() instanceof PuzzleTask.Daily daily) {
            Instant next = daily.day().plusDays(1).atStartOfDay(ZoneOffset.UTC).toInstant();
            String streak = sheet.streak() > 0 ? Text.of("puzzle.streak", sheet.streak()) + "\n" : "";
            return streak + Text.of("puzzle.tomorrow", Text.relative(next));
        }
        return Text.of("puzzle.another");
    }

    private static Puzzle puzzle(PuzzleTask task) {
        return ((PuzzleTask.Proven) task).puzzle();
    }

    private static String words(List<Move> moves) {
        return moves.stream().map(AdviceText::move).collect(Collectors.joining(", "));
    }
}
