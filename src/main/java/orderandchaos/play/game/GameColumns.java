package orderandchaos.play.game;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import orderandchaos.db.Row;
import orderandchaos.play.grid.Grid;
import orderandchaos.rules.Attack;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;

/** How a game's kind, place in a match, moves and grid are stored. Puzzles store their moves and grid in the same way. */
public final class GameColumns {

    /** Looking a stored move up is much cheaper than parsing it, and a game is read at every click. */
    private static final Map<String, Move> MOVES =
            Board.EMPTY.legalMoves().stream().collect(Collectors.toUnmodifiableMap(Move::toString, move -> move));

    private GameColumns() {}

    /** The column {@code mode} holds a tournament game as a challenge and a ladder game as an AI game; both are {@code binding}. */
    static GameKind mode(GameKind kind) {
        return switch (kind) {
            case TOURNAMENT -> GameKind.CHALLENGE;
            case LADDER -> GameKind.AI;
            case CHALLENGE, INVITE, QUICK_MATCH, AI, PASS_AND_PLAY -> kind;
        };
    }

    public static GameKind kind(Row row) {
        GameKind mode = row.constant("mode", GameKind.class);
        if (!row.flag("binding")) {
            return mode;
        }
        return mode == GameKind.AI ? GameKind.LADDER : GameKind.TOURNAMENT;
    }

    static @Nullable Leg leg(Row row) {
        return switch (row.integer("match_game")) {
            case 1 -> new Leg.First();
            case 2 ->
                new Leg.Second(
                        row.number("first_game"), new Attack(row.flag("target_five"), row.integer("target_moves")));
            default -> null;
        };
    }

    public static List<Move> moves(String text) {
        return text.isEmpty()
                ? List.of()
                : Stream.of(text.split(" "))
                        .map(move -> requireNonNull(MOVES.get(move)))
                        .toList();
    }

    public static Grid grid(Row row) {
        String mark = row.textOrNull("mark");
        Grid.Columns columns = row.flag("grid_right")
                ? Grid.Columns.RIGHT
                : row.flag("grid_middle") ? Grid.Columns.MIDDLE : Grid.Columns.LEFT;
        return new Grid(columns, mark == null ? null : Notation.cell(mark).orElseThrow());
    }

    public static @Nullable String mark(Grid grid) {
        return grid.mark() == null ? null : grid.mark().toString();
    }

    /** Order is bit 1 and Chaos bit 2. */
    public static int bits(Set<Side> sides) {
        return (sides.contains(Side.ORDER) ? 1 : 0) | (sides.contains(Side.CHAOS) ? 2 : 0);
    }

    public static Set<Side> sides(int bits) {
        Set<Side> sides = EnumSet.allOf(Side.class);
        sides.removeIf(side -> (bits & bits(Set.of(side))) == 0);
        return sides;
    }
}
