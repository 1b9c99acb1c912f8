package orderandchaos.cli.terminal;

import java.util.List;
import java.util.Locale;
import orderandchaos.cli.shell.CommandException;
import orderandchaos.cli.shell.Shell;
import orderandchaos.rules.Move;
import org.jspecify.annotations.Nullable;

/**
 * A game at the keyboard, and the reviews and rematches that follow it. Only a person is asked what comes next: a
 * script's output ends with its game, unless its very next line asks for more.
 */
record TerminalSession(Shell shell, boolean atKeyboard) {
    void play(TerminalGame.@Nullable Computer first) {
        TerminalCoach coach = TerminalCoach.withBotsEngine(shell);
        TerminalGame.HELP.lines().forEach(shell.out()::println);
        TerminalGame.Computer computer = first;
        while (true) {
            TerminalGame game = new TerminalGame(shell, coach, computer);
            game.play();
            if (game.wasLeft() || !wantsRematch(coach, game.moves())) {
                return;
            }
            computer = computer == null ? null : computer.forRematch();
        }
    }

    private boolean wantsRematch(TerminalCoach coach, List<Move> moves) {
        while (true) {
            if (atKeyboard) {
                shell.out().print("Type review, rematch or quit: ");
            }
            shell.out().flush();
            String word = nextWord();
            if (word.equals("review")) {
                coach.review(moves);
            } else if (word.equals("rematch")) {
                return true;
            } else if (!atKeyboard || List.of("quit", "exit", "q").contains(word)) {
                return false;
            }
        }
    }

    private String nextWord() {
        try {
            return shell.in().next().orElse("quit").toLowerCase(Locale.ROOT);
        } catch (CommandException tooLong) {
            return "";
        }
    }
}
