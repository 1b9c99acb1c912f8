package orderandchaos.discord.analysis;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.play.analysis.Variation;
import orderandchaos.play.grid.Grid;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;

/**
 * The ids of an analysis board's controls, and of the buttons that open one in a new private message.
 *
 * <p>A variation is its board's Xs, its Os and the cells of its moves, all in base 36 so that a full game fits. After it a
 * control has {@code a} for analysis or {@code t} for Try again, the grid's first column and any marked cell, as in
 * {@code 1:analyse:tap:cn4.0.e:a1d4:b2}.
 */
public final class AnalysisIds {
    static final String FEATURE = "analyse";
    static final String OPEN = "open";
    static final String TRY_AGAIN = "try";
    static final String BACK = "back";

    private static final Pattern VARIATION = Pattern.compile("([0-9a-z]{1,7})\\.([0-9a-z]{1,7})\\.([0-9a-z]*)");
    private static final Pattern LAYOUT = Pattern.compile("([at])([012])([a-f][1-6])?");

    private AnalysisIds() {}

    /** Analyses the position after these moves, which can be taken back there. They may end the game. */
    public static String analyse(List<Move> moves) {
        return analyse(new Variation(Board.EMPTY, moves));
    }

    static String analyse(Variation variation) {
        return ComponentId.write(FEATURE, OPEN, pack(variation));
    }

    /** Plays on against the engine, as the side to move. Takes the moves before the mistake. */
    public static String tryAgain(List<Move> before) {
        return tryAgain(Board.after(before));
    }

    static String tryAgain(Board board) {
        return ComponentId.write(FEATURE, TRY_AGAIN, pack(new Variation(board, List.of())));
    }

    static String control(AnalysisState state, String action, Object... detail) {
        Cell mark = state.grid().mark();
        String layout = (state.engineAnswers() ? "t" : "a") + state.grid().firstColumn() + (mark == null ? "" : mark);
        return ComponentId.write(
                FEATURE,
                action,
                Stream.concat(Stream.of(pack(state.variation()), layout), Stream.of(detail))
                        .toArray());
    }

    static Variation variation(ComponentId id) {
        Matcher parts = matched(VARIATION, id.text(0));
        try {
            Board board =
                    new Board(Long.parseLong(parts.group(1), Cell.COUNT), Long.parseLong(parts.group(2), Cell.COUNT));
            List<Move> moves = parts.group(3)
                    .chars()
                    .mapToObj(digit -> new Cell(Character.digit(digit, Cell.COUNT)))
                    .map(cell -> new Move(cell, board.at(cell).orElseThrow(ComponentId.UnknownException::new)))
                    .toList();
            long played = moves.stream().mapToLong(move -> move.cell().bit()).reduce(0, (one, other) -> one | other);
            Variation variation = new Variation(new Board(board.xs() & ~played, board.os() & ~played), moves);
            // Replaying the moves proves them legal.
            var unused = variation.board();
            return variation;
        } catch (IllegalArgumentException e) {
            throw new ComponentId.UnknownException();
        }
    }

    static AnalysisState state(ComponentId id) {
        Matcher layout = matched(LAYOUT, id.text(1));
        Cell mark = Optional.ofNullable(layout.group(3)).flatMap(Notation::cell).orElse(null);
        Grid grid = new Grid(Grid.Columns.from(Integer.parseInt(layout.group(2))), mark);
        return new AnalysisState(variation(id), layout.group(1).equals("t"), grid);
    }

    private static String pack(Variation variation) {
        Board board = variation.board();
        String cells = variation.moves().stream()
                .map(move -> Integer.toString(move.cell().index(), Cell.COUNT))
                .collect(Collectors.joining());
        return String.join(".", Long.toString(board.xs(), Cell.COUNT), Long.toString(board.os(), Cell.COUNT), cells);
    }

    private static Matcher matched(Pattern pattern, String text) {
        Matcher matcher = pattern.matcher(text);
        if (!matcher.matches()) {
            throw new ComponentId.UnknownException();
        }
        return matcher;
    }
}
