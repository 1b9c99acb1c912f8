package orderandchaos.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import orderandchaos.rules.NotationException.Flaw;

/** Reads cells, moves and positions as people type them: in any case, with stray spaces and commas, and with 0 for O. */
public final class Notation {
    /** A byte-order mark counts as a space, because editors put one before a file's first line. */
    private static final String SPACE = "\\s\\h\\uFEFF";

    private static final Pattern SPACES = Pattern.compile("[" + SPACE + "]+");

    /** What may stand between moves, and between the parts of one. Text copied from a message brings backticks along. */
    private static final Pattern GAPS = Pattern.compile("[" + SPACE + ",;:=`-]+");

    /** As in "X on C3", which is how messages name a move. */
    private static final Pattern ON = Pattern.compile("(?i)(?<=[xo0]) on (?=[a-f])");

    private static final Pattern SPLIT_CELL = Pattern.compile("(?i)(?<=[a-f]) (?=[1-6](?![.)\\d]))");
    private static final Pattern MOVE_NUMBER = Pattern.compile("(?<![^ ])[1-9]\\d?[.)]");
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");
    private static final int LONGEST_QUOTE = 20;

    private Notation() {}

    public static Optional<Cell> cell(String text) {
        String name = squeeze(text);
        if (name.length() != 2) {
            return Optional.empty();
        }
        int column = name.charAt(0) - 'A';
        int row = name.charAt(1) - '1';
        return Cell.exists(column, row) ? Optional.of(Cell.at(column, row)) : Optional.empty();
    }

    public static Optional<Symbol> symbol(String text) {
        return switch (squeeze(text)) {
            case "X" -> Optional.of(Symbol.X);
            case "O", "0" -> Optional.of(Symbol.O);
            default -> Optional.empty();
        };
    }

    /** Reads {@code c3X}, {@code Xc3} or {@code X on C3}, also with a comma, dash or the like between the parts. */
    public static Move move(String text) {
        String move = squeeze(text);
        if (cell(move).isPresent()) {
            throw new NotationException(Flaw.NO_SYMBOL, quote(text));
        }
        if (move.length() != 3) {
            throw new NotationException(Flaw.NOT_A_MOVE, quote(text));
        }
        boolean symbolFirst = symbol(move.substring(0, 1)).isPresent();
        Cell cell = cell(symbolFirst ? move.substring(1) : move.substring(0, 2))
                .orElseThrow(() -> new NotationException(Flaw.BAD_CELL, quote(text)));
        Symbol symbol = symbol(symbolFirst ? move.substring(0, 1) : move.substring(2))
                .orElseThrow(() -> new NotationException(Flaw.BAD_SYMBOL, quote(text)));
        return new Move(cell, symbol);
    }

    /** Reads a legal game from the empty board; its moves may be numbered, and are written as for {@link #move}. */
    public static List<Move> game(String text) {
        List<Move> moves = new ArrayList<>();
        Board board = Board.EMPTY;
        for (String word : moveWords(text)) {
            try {
                Move move = legalMove(board, word);
                board = board.play(move);
                moves.add(move);
            } catch (NotationException e) {
                throw e.inMove(moves.size() + 1);
            }
        }
        return List.copyOf(moves);
    }

    /** Reads a move that can be played on this board. */
    public static Move legalMove(Board board, String text) {
        Move move = move(text);
        if (board.outcome().isOver()) {
            throw new NotationException(Flaw.AFTER_THE_END, move);
        }
        if (!board.isEmpty(move.cell())) {
            throw new NotationException(Flaw.TAKEN, move.cell());
        }
        return move;
    }

    /** Reads 36 of {@code .XO}, row by row from a1. A dash is an empty cell too, and {@code /} may part the rows. */
    public static Board board(String text) {
        long xs = 0;
        long os = 0;
        int cells = 0;
        int wholeRows = 0;
        for (int character : cellsOf(text).codePoints().toArray()) {
            switch (character) {
                case 'X' -> xs |= 1L << cells++;
                case 'O', '0' -> os |= 1L << cells++;
                case '.', '-', '_', '\u2013' -> cells++;
                case '/', '|' -> {
                    if (cells % Cell.PER_ROW != 0) {
                        throw new NotationException(Flaw.BAD_ROW, wholeRows + 1, "");
                    }
                    wholeRows = cells / Cell.PER_ROW;
                }
                default -> throw new NotationException(Flaw.BAD_STONE, cells + 1, quote(Character.toString(character)));
            }
        }
        if (cells != Cell.COUNT) {
            throw new NotationException(Flaw.BAD_LENGTH, cells, "");
        }
        return new Board(xs, os);
    }

    /** The text with single plain spaces, and none around it. */
    public static String tidy(String text) {
        return SPACES.matcher(text).replaceAll(" ").strip();
    }

    public static String write(List<Move> moves) {
        return moves.stream().map(Move::toString).collect(Collectors.joining(" "));
    }

    /** Splits into moves, keeping a cell together with a symbol typed apart from it. */
    private static List<String> moveWords(String text) {
        List<String> words = new ArrayList<>();
        String spaced = SPLIT_CELL.matcher(spaced(text)).replaceAll("");
        for (String word : MOVE_NUMBER.matcher(spaced).replaceAll("").split(" ", -1)) {
            String previous = words.isEmpty() ? "" : words.get(words.size() - 1);
            if (areHalves(previous, word) || areHalves(word, previous)) {
                words.set(words.size() - 1, previous + word);
            } else if (!word.isEmpty()) {
                words.add(word);
            }
        }
        return words;
    }

    private static boolean areHalves(String one, String other) {
        return cell(one).isPresent() && symbol(other).isPresent();
    }

    private static String squeeze(String text) {
        return spaced(text).replace(" ", "").toUpperCase(Locale.ROOT);
    }

    private static String spaced(String text) {
        return ON.matcher(GAPS.matcher(text).replaceAll(" ")).replaceAll(" ");
    }

    /** Phones turn three dots into an ellipsis, and two dashes into a long one. */
    private static String cellsOf(String text) {
        String typed = text.replace("\u2026", "...").replace("\u2014", "--").replaceAll("[,;`]", "");
        return SPACES.matcher(typed).replaceAll("").toUpperCase(Locale.ROOT);
    }

    private static String quote(String text) {
        String shown = UNPRINTABLE.matcher(tidy(text)).replaceAll("?");
        if (shown.codePointCount(0, shown.length()) > LONGEST_QUOTE) {
            shown = shown.substring(0, shown.offsetByCodePoints(0, LONGEST_QUOTE)) + "...";
        }
        return "'" + shown + "'";
    }
}
