package orderandchaos.discord.puzzle;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Collectors;
import orderandchaos.discord.coach.AdviceText;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.puzzle.Puzzle;
import orderandchaos.engine.review.Advice;
import orderandchaos.engine.review.Reason;
import orderandchaos.play.puzzle.Lesson;
import orderandchaos.play.puzzle.PuzzleAttempt;
import orderandchaos.play.puzzle.PuzzleAttempts.AttemptDetails;
import orderandchaos.play.puzzle.PuzzleTask;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;

/** The words above and below a puzzle board. */
record PuzzleText(Wording words) {

    String title(PuzzleTask task) {
        if (task instanceof Lesson lesson) {
            List<Lesson> all = List.of(Lesson.values());
            return words.of("lesson.title", all.indexOf(lesson) + 1, all.size(), words.of("lesson_name", lesson));
        }
        String grade = words.of("puzzle_grade", puzzle(task).grade());
        return task instanceof PuzzleTask.Daily daily
                ? words.of("puzzle.title_daily", daily.day().toString(), grade)
                : words.of("puzzle.title_practice", grade);
    }

    String goal(PuzzleTask task) {
        if (task instanceof Lesson lesson) {
            return words.of("lesson_goal", lesson);
        }
        Puzzle puzzle = puzzle(task);
        return puzzle.side() == Side.ORDER
                ? words.of("puzzle.goal_order", puzzle.depth())
                : words.of("puzzle.goal_chaos");
    }

    String status(AttemptDetails details) {
        PuzzleAttempt attempt = details.attempt();
        List<String> lines = switch (attempt.stage()) {
            case PLAYING -> List.of(task(attempt), prompt(attempt));
            case REFUTED -> List.of(refutation(attempt));
            case SOLVED -> List.of(praise(attempt), onward(details));
            case REVEALED -> List.of(solution(attempt), onward(details));
        };
        return lines.stream().filter(line -> !line.isEmpty()).collect(Collectors.joining("\n"));
    }

    /** The goal, and after a right move the answer to it. */
    private String task(PuzzleAttempt attempt) {
        List<Move> moves = attempt.moves();
        return moves.isEmpty()
                ? goal(attempt.task())
                : words.of(
                        "puzzle_right",
                        attempt.task().board().mover(),
                        move(moves.get(moves.size() - 2)),
                        move(moves.get(moves.size() - 1)));
    }

    private String prompt(PuzzleAttempt attempt) {
        Cell mark = attempt.grid().mark();
        if (mark != null) {
            return words.of("board.marked", mark.name());
        }
        if (attempt.task() instanceof Lesson lesson) {
            return lesson == Lesson.MAKE_FIVE ? words.of("lesson.first_prompt") : "";
        }
        if (attempt.misses() > 0) {
            return words.of("puzzle.prompt_again", attempt.misses() + 1);
        }
        return attempt.task() instanceof PuzzleTask.Daily ? words.of("puzzle.prompt_daily") : "";
    }

    private String refutation(PuzzleAttempt attempt) {
        String wrong = move(attempt.refutation().get(0));
        List<Move> sequel = attempt.refutation().subList(1, attempt.refutation().size());
        if (attempt.task() instanceof Lesson lesson) {
            String answer = sequel.isEmpty()
                    ? words.of("puzzle.own_five", wrong)
                    : words.of(
                            "lesson.wrong",
                            wrong,
                            words.side(lesson.board().mover().opponent()),
                            moves(sequel));
            return answer + "\n" + words.of("lesson_tip", lesson);
        }
        return sequel.isEmpty()
                ? words.of("puzzle.own_five", wrong)
                : words.of("puzzle_wrong", puzzle(attempt.task()).side(), wrong, moves(sequel));
    }

    private String praise(PuzzleAttempt attempt) {
        if (attempt.task() instanceof Lesson lesson) {
            return words.of("lesson_done", lesson);
        }
        Puzzle puzzle = puzzle(attempt.task());
        String solved = words.of("puzzle.solved", attempt.misses() + 1) + " ";
        if (puzzle.side() == Side.CHAOS) {
            return solved + words.of(attempt.board().outcome() == Outcome.OPEN ? "puzzle.held" : "puzzle.blocked");
        }
        int made = (attempt.moves().size() + 1) / 2;
        return solved + words.of(made > puzzle.depth() ? "puzzle.won_slowly" : "puzzle.won", made, puzzle.depth());
    }

    /** The answer, what it does, and why that is enough. */
    private String solution(PuzzleAttempt attempt) {
        List<Move> line = attempt.moves();
        String answer = words.of("puzzle.answer", move(line.get(0)));
        if (attempt.task() instanceof Lesson lesson) {
            return answer + "\n" + words.of("lesson_tip", lesson);
        }
        Board board = attempt.task().board();
        return answer + " " + new AdviceText(words).reason(Advice.of(board, line.get(0))) + "\n"
                + (board.mover() == Side.ORDER ? attack(board, line) : defence(attempt.refutation()));
    }

    /** The rest of the line, and the move in it that leaves Chaos with more threats than one stone can stop. */
    private String attack(Board start, List<Move> line) {
        String play = words.of("puzzle.best_play", moves(line.subList(1, line.size())));
        Board board = start.play(line.get(0));
        for (Move move : line.subList(1, line.size())) {
            Advice advice = Advice.of(board, move);
            if (advice.reason() instanceof Reason.DoubleThreat) {
                return play + "\n" + new AdviceText(words).reason("hint.move", advice);
            }
            board = board.play(move);
        }
        return play;
    }

    private String defence(List<Move> trap) {
        String holds = words.of("puzzle.answer_holds");
        return trap.size() < 2
                ? holds
                : holds + " " + words.of("puzzle.trap", move(trap.get(0)), moves(trap.subList(1, trap.size())));
    }

    private String onward(AttemptDetails details) {
        if (details.attempt().task() instanceof Lesson lesson) {
            return lesson.next().isPresent() ? "" : words.of("lesson.graduated");
        }
        if (details.attempt().task() instanceof PuzzleTask.Daily daily) {
            Instant next = daily.day().plusDays(1).atStartOfDay(ZoneOffset.UTC).toInstant();
            String streak = details.streak() > 0 ? words.of("puzzle.streak", details.streak()) + "\n" : "";
            return streak + words.of("puzzle.tomorrow", Text.relative(next));
        }
        return words.of("puzzle.another");
    }

    private static Puzzle puzzle(PuzzleTask task) {
        return ((PuzzleTask.Proven) task).puzzle();
    }

    private String moves(List<Move> moves) {
        return moves.stream().map(this::move).collect(Collectors.joining(", "));
    }

    private String move(Move move) {
        return new AdviceText(words).move(move);
    }
}
