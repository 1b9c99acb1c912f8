package orderandchaos.cli.terminal;

import static orderandchaos.cli.terminal.TerminalWords.name;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import orderandchaos.cli.shell.CommandException;
import orderandchaos.cli.shell.Shell;
import orderandchaos.engine.Engine;
import orderandchaos.engine.Level;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.NotationException;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;

/** One game at the keyboard. No input ends it by accident: what cannot be read is explained and asked for again. */
final class TerminalGame {
    static final String HELP = """
            Order wins with five alike in a row, column or diagonal, whoever placed them; six count too.
            Chaos wins by filling the board without a five. Both players may place either X or O.
            Type a cell and a symbol, as in c3x, or one of: undo, resign, board, help, quit.
            For help from the engine, type hint or review. Once a game is over, type review or rematch.""";

    /** The AI, and the side that it plays. */
    record Computer(Engine engine, Level level, Side side, long seed) {
        Move choose(Board board) {
            return engine.choose(board, level, seed + board.stones());
        }

        /** On the other side, and with seeds that this game did not use. */
        Computer forRematch() {
            return new Computer(engine, level, side.opponent(), seed + Cell.COUNT);
        }
    }

    private final Shell shell;
    private final TerminalCoach coach;
    private final @Nullable Computer computer;
    private final List<Move> moves = new ArrayList<>();
    /** A cell that was typed alone, and waits for its symbol on the next line. */
    private @Nullable Cell marked;

    private boolean finished;
    private boolean left;

    /** Without a computer, people play both sides. */
    TerminalGame(Shell shell, TerminalCoach coach, @Nullable Computer computer) {
        this.coach = coach;
        this.shell = shell;
        this.computer = computer;
    }

    List<Move> moves() {
        return List.copyOf(moves);
    }

    /** Whether the player quit, or the input ended, before the game did. */
    boolean wasLeft() {
        return left;
    }

    void play() {
        if (computer != null) {
            say("You are " + name(computer.side().opponent()) + ". The AI is " + name(computer.side()) + ", at "
                    + name(computer.level()) + ".");
        }
        advance();
        while (!finished) {
            prompt();
            try {
                shell.in().next().ifPresentOrElse(this::obey, this::quit);
            } catch (NotationException | CommandException wrong) {
                say(wrong.getMessage() + ". Type help for the commands.");
            }
        }
        if (!moves.isEmpty()) {
            say("Moves: " + Notation.write(moves));
        }
    }

    private void prompt() {
        Board board = board();
        String goal = board.mover() == Side.ORDER ? "make five alike" : "stop every five";
        String question = marked != null
                ? "X or O on " + marked.name() + "?"
                : "Move " + (moves.size() + 1) + ", " + name(board.mover()) + " (" + goal + "):";
        shell.out().print(question + " ");
        shell.out().flush();
    }

    private void obey(String line) {
        Cell waiting = marked;
        marked = null;
        switch (line.toLowerCase(Locale.ROOT)) {
            case "help", "h", "?" -> HELP.lines().forEach(this::say);
            case "board" -> show();
            case "hint" -> coach.hint(board());
            case "review" -> coach.review(moves);
            case "rematch" -> say("This game is still going on. Finish it or type resign, and then type rematch.");
            case "undo", "u" -> undo();
            case "resign" -> win(board().mover().opponent(), name(board().mover()) + " resigned");
            case "end" -> endBlocked();
            case "quit", "exit", "q" -> quit();
            default -> move(waiting != null && Notation.symbol(line).isPresent() ? waiting + line : line);
        }
    }

    private void move(String text) {
        Optional<Cell> cell = Notation.cell(text);
        if (cell.isEmpty()) {
            moves.add(Notation.legalMove(board(), text));
            advance();
        } else if (board().isEmpty(cell.get())) {
            marked = cell.get();
        } else {
            say(cell.get() + " is already taken.");
        }
    }

    /** Lets the AI answer, then shows where the game stands. */
    private void advance() {
        if (computer != null
                && computer.side() == board().mover()
                && !board().outcome().isOver()) {
            Move move = computer.choose(board());
            moves.add(move);
            say("The AI plays " + TerminalWords.move(move) + ".");
        }
        show();
        switch (board().outcome()) {
            case FIVE -> win(Side.ORDER, "five in a row");
            case FULL -> win(Side.CHAOS, "the board is full without a five");
            case BLOCKED -> say("No five can be made any more. Type end to stop here with a win for Chaos.");
            case OPEN -> {}
        }
    }

    /** Against the AI, its answer is taken back together with your move. */
    private void undo() {
        int count = computer == null ? 1 : 2;
        if (moves.size() < count) {
            say("There is no move to take back.");
            return;
        }
        List<Move> undone = moves.subList(moves.size() - count, moves.size());
        say("Took back " + Notation.write(undone) + ".");
        undone.clear();
        advance();
    }

    private void endBlocked() {
        if (board().outcome() == Outcome.BLOCKED) {
            win(Side.CHAOS, "no five can be made");
        } else {
            say("A five can still be made. Type resign to give up, or quit to leave.");
        }
    }

    private void quit() {
        left = true;
        say("");
        finish("The game is left unfinished.");
    }

    private void win(Side winner, String reason) {
        String who = computer == null ? "" : computer.side() == winner ? " (the AI)" : " (you)";
        finish(shell.ansi().string("@|bold " + name(winner) + who + " wins|@: " + reason + "."));
    }

    private void finish(String words) {
        say(words);
        finished = true;
    }

    private void show() {
        say("");
        TerminalBoard.draw(moves, shell.ansi()).forEach(this::say);
        say("");
    }

    private Board board() {
        return Board.after(moves);
    }

    private void say(String line) {
        shell.out().println(line);
    }
}
