package orderandchaos.discord.puzzle;

import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.interaction.Choices;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.engine.puzzle.Grade;
import orderandchaos.play.puzzle.PuzzleAttempts;

/** {@code /puzzle}: today's puzzle, or with a grade one for practice. */
public record PuzzleCommand(PuzzleAttempts attempts, PuzzleBoards boards) implements Command {
    @Override
    public SlashCommandData definition() {
        return Command.named("puzzle").addOptions(Choices.option("puzzle", "practice", "puzzle_practice", Grade.class));
    }

    @Override
    public void run(Invocation call) {
        boards.post(
                call,
                call.choice("practice", Grade.class)
                        .map(grade -> attempts.practice(call.person(), call.place(), grade))
                        .orElseGet(() -> attempts.daily(call.person(), call.place())));
    }
}
