package orderandchaos.discord.puzzle;

import java.util.concurrent.Executor;
import net.dv8tion.jda.api.components.buttons.Button;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.discord.work.Futures;
import orderandchaos.play.puzzle.PuzzleAttempt;
import orderandchaos.play.puzzle.PuzzleAttempts;
import orderandchaos.play.puzzle.PuzzleAttempts.AttemptDetails;

/** The Share button: posts how a daily puzzle went, without any of its cells or symbols. */
public record PuzzleSharing(PuzzleAttempts attempts, Executor workers) implements Controls {
    private static final String FEATURE = "puzzle_result";
    private static final int MOST_SQUARES = 10;

    static Button button(Wording words, long attemptId) {
        return Button.success(ComponentId.write(FEATURE, "share", attemptId), words.of("puzzle.button.share"));
    }

    @Override
    public String feature() {
        return FEATURE;
    }

    @Override
    public void press(Press press) {
        long attemptId = press.id().number(0);
        if (press.missingAudience().isPresent()) {
            press.tell(press.words().of("puzzle.no_audience"));
            return;
        }
        press.onSuccess(
                attempts.share(press.userId(), press.place(), attemptId),
                details -> Futures.always(press.reply().send(result(press.sharedWords(), details), false), failure -> {
                    if (failure != null) {
                        workers.execute(() -> attempts.unshare(attemptId));
                    }
                }));
    }

    private static View result(Wording words, AttemptDetails details) {
        PuzzleAttempt attempt = details.attempt();
        boolean solved = attempt.stage() == PuzzleAttempt.Stage.SOLVED;
        String squares = "🟥".repeat(Math.min(attempt.misses(), MOST_SQUARES)) + (solved ? "🟩" : "🏳️");
        String name = Names.bold(Names.of(words, details.player()));
        String outcome = solved
                ? words.of("puzzle.shared_solved", squares, name, attempt.misses() + 1)
                : words.of("puzzle.shared_revealed", squares, name, attempt.misses());
        String streak =
                attempt.misses() == 0 && details.streak() > 0 ? " " + words.of("puzzle.streak", details.streak()) : "";
        return View.note(
                new PuzzleText(words).title(attempt.task()) + "\n" + outcome + streak, PuzzlePoster.play(words));
    }
}
