package orderandchaos.rules;

/** Text that is no move or position. The message names the cause in English, and is fit to print. */
public final class NotationException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** What is wrong. Each message is a format of the number and the subject. */
    public enum Flaw {
        NO_SYMBOL("%2$s has no symbol: add X or O, as in c3X"),
        NOT_A_MOVE("%2$s is not a move: give a cell and a symbol, as in c3X"),
        BAD_CELL("%2$s names no cell: they run from a1 to f6"),
        BAD_SYMBOL("%2$s names no symbol: use X or O"),
        AFTER_THE_END("%2$s comes after the end of the game"),
        TAKEN("%2$s is already taken"),
        BAD_ROW("row %s does not have 6 cells"),
        BAD_STONE("cell %s is %s: use . X or O"),
        BAD_LENGTH("a position has 36 cells, and this has %s");

        private final String message;

        Flaw(String message) {
            this.message = message;
        }
    }

    private final Flaw flaw;
    private final int number;
    private final String subject;

    NotationException(Flaw flaw, Object subject) {
        this(flaw, 0, subject.toString());
    }

    NotationException(Flaw flaw, int number, String subject) {
        this("", flaw, number, subject);
    }

    private NotationException(String prefix, Flaw flaw, int number, String subject) {
        super(prefix + flaw.message.formatted(number, subject));
        this.flaw = flaw;
        this.number = number;
        this.subject = subject;
    }

    public Flaw flaw() {
        return flaw;
    }

    /** The number of the move, row or cell at fault, or how many cells there are. */
    public int number() {
        return number;
    }

    /** What was typed there. */
    public String subject() {
        return subject;
    }

    NotationException inMove(int move) {
        return new NotationException("move " + move + ": ", flaw, move, subject);
    }
}
