package orderandchaos.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads cells, moves and positions as people type them: in any case, with stray spaces, and with 0 for O. */
public final class Notation {
    /** A byte-order mark counts as a space, because editors put one before a file's first line. */
    private static final Pattern SPACES = Pattern.compile("[\\s\\h\\uFEFF]+");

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

    /** Reads {@code c3X} or {@code Xc3}. */
    public static Move move(String text) {
        String move = squeeze(text);
        if (cell(move).isPresent()) {
            throw new NotationException(quote(text) + " has no symbol: add X or O, as in c3X");
        }
        if (move.length() != 3) {
            throw new NotationException(quote(text) + " is not a move: give a cell and a symbol, as in c3X");
        }
        boolean symbolFirst = symbol(move.substring(0, 1)).isPresent();
        Cell cell = cell(symbolFirst ? move.substring(1) : move.substring(0, 2))
                .orElseThrow(() -> new NotationException(quote(text) + " names no cell: they run from a1 to f6"));
        Symbol symbol = symbol(symbolFirst ? move.substring(0, 1) : move.substring(2))
                .orElseThrow(() -> new NotationException(quote(text) + " names no symbol: use X or O"));
        return new Move(cell, symbol);
    }

    /** Reads a legal game from the empty board; spaces or commas part its moves. */
    public static List<Move> game(String text) {
        List<Move> moves = new ArrayList<>();
        Board board = Board.EMPTY;
        for (String word : moveWords(text)) {
            try {
                Move move = legalMove(board, word);
                board = board.play(move);
                moves.add(move);
            } catch (NotationException e) {
                throw new NotationException("move " + (moves.size() + 1) + ": " + e.getMessage());
            }
        }
        return List.copyOf(moves);
    }

    /** Reads a move that can be played on this board. */
    public static Move legalMove(Board board, String text) {
        Move move = move(text);
        if (board.outcome().isOver()) {
            throw new NotationException(move + " comes after the end of the game");
        }
        if (!board.isEmpty(move.cell())) {
            throw new NotationException(move.cell() + " is already taken");
        }
        return move;
    }

    /** Reads 36 of {@code .XO}, row by row from a1, with an optional {@code /} between rows. */
    public static Board board(String text) {
        long xs = 0;
        long os = 0;
        int cells = 0;
        int wholeRows = 0;
        for (int character : squeeze(text).codePoints().toArray()) {
            switch (character) {
                case 'X' -> xs |= 1L << cells++;
                case 'O', '0' -> os |= 1L << cells++;
                case '.' -> cells++;
                case '/' -> {
                    if (cells % Cell.PER_ROW != 0) {
                        throw new NotationException("row " + (wholeRows + 1) + " does not have 6 cells");
                    }
                    wholeRows = cells / Cell.PER_ROW;
                }
                default ->
                    throw new NotationException(
                            "cell " + (cells + 1) + " is " + quote(Character.toString(character)) + ": use . X or O");
            }
        }
        if (cells != Cell.COUNT) {
            throw new NotationException("a position has 36 cells, and this has " + cells);
        }
        return new Board(xs, os);
    }

    public static String write(List<Move> moves) {
        return moves.stream().map(Move::toString).collect(Collectors.joining(" "));
    }

    /** Splits at spaces and commas, keeping a cell together with a symbol typed apart from it. */
    private static List<String> moveWords(String text) {
        List<String> words = new ArrayList<>();
        for (String word : SPACES.splitAsStream(text.replace(',', ' ')).toList()) {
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
        return SPACES.matcher(text).replaceAll("").toUpperCase(Locale.ROOT);
    }

    private static String quote(String text) {
        String spaced = SPACES.matcher(text).replaceAll(" ").strip();
        String shown = UNPRINTABLE.matcher(spaced).replaceAll("?");
        if (shown.codePointCount(0, shown.length()) > LONGEST_QUOTE) {
            shown = shown.substring(0, shown.offsetByCodePoints(0, LONGEST_QUOTE)) + "...";
        }
        return "'" + shown + "'";
    }
}
