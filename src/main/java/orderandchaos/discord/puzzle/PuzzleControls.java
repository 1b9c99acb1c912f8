package orderandchaos.discord.puzzle;

import java.util.concurrent.CompletableFuture;
import orderandchaos.discord.grid.GridIds;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Press;
import orderandchaos.engine.puzzle.Grade;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.player.SymbolChoice;
import orderandchaos.play.puzzle.Lesson;
import orderandchaos.play.puzzle.PuzzleAttempts;
import orderandchaos.play.puzzle.PuzzleAttempts.AttemptDetails;
import orderandchaos.play.puzzle.PuzzleMoves;
import orderandchaos.play.puzzle.PuzzleMoves.Claim;
import orderandchaos.play.puzzle.PuzzleSymbols;

/** The controls of a puzzle board, whose ids hold the attempt and its revision, and the buttons that lead to one. */
public record PuzzleControls(PuzzleAttempts attempts, PuzzleMoves moves, PuzzleSymbols symbols, PuzzleBoards boards)
        implements Controls {
    static final String FEATURE = "puzzle";

    /** Opens a task in a new private message. */
    static final String OPEN = "open";

    /** Opens a task in place of the clicked message. */
    static final String NEXT = "next";

    static String daily(String action) {
        return ComponentId.write(FEATURE, action, "daily");
    }

    static String practice(String action, Grade grade) {
        return ComponentId.write(FEATURE, action, "practice", grade);
    }

    static String lesson(String action, Lesson lesson) {
        return ComponentId.write(FEATURE, action, "lesson", lesson);
    }

    @Override
    public String feature() {
        return FEATURE;
    }

    @Override
    public void press(Press press) {
        ComponentId id = press.id();
        switch (id.action()) {
            case OPEN -> boards.post(press, open(press));
            case NEXT -> {
                press.requirePrivate();
                boards.redraw(press, open(press).attempt().id());
            }
            default -> {
                press.requirePrivate();
                onBoard(press, new Claim(press.userId(), press.place(), id.number(0), id.integer(1)));
            }
        }
    }

    private AttemptDetails open(Press press) {
        ComponentId id = press.id();
        return switch (id.text(0)) {
            case "daily" -> attempts.daily(press.person(), press.place());
            case "practice" -> attempts.practice(press.person(), press.place(), id.constant(1, Grade.class));
            case "lesson" -> attempts.lesson(press.person(), press.place(), id.constant(1, Lesson.class));
            default -> throw new ComponentId.UnknownException();
        };
    }

    private void onBoard(Press press, Claim claim) {
        ComponentId id = press.id();
        switch (id.action()) {
            // Only older puzzle boards have the menu.
            case GridIds.SYMBOL ->
                press.onSuccess(
                        symbols.choose(claim, press.value(SymbolChoice.class)),
                        choice -> boards.redraw(press, claim.attemptId()));
            case "retry" -> show(press, claim, moves.retry(claim));
            case "reveal" -> show(press, claim, moves.reveal(claim));
            default ->
                show(
                        press,
                        claim,
                        moves.gesture(claim, GridIds.gesture(id).orElseThrow(ComponentId.UnknownException::new)));
        }
    }

    /** Nothing but a click can redraw the message, so one that is refused as stale does so too. */
    private void show(Press press, Claim claim, Result<CompletableFuture<Void>> result) {
        result.handle(change -> press.whenDone(change, done -> boards.redraw(press, claim.attemptId())), refusal -> {
            if (refusal == Because.OLD_PUZZLE_BOARD) {
                boards.redraw(press, claim.attemptId());
                press.reply().defer();
            }
            press.refuse(refusal);
        });
    }
}
