package orderandchaos.discord.grid;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.entities.emoji.Emoji;
import orderandchaos.picture.Tile;
import orderandchaos.play.grid.Grid;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Symbol;
import org.jspecify.annotations.Nullable;

/** The emoji that a board is drawn with: the bot's own, or Unicode ones that stand in for them. */
public final class Tiles {
    /** The gap keeps the letters apart, which would otherwise pair up into flags. */
    static final Tiles UNICODE = new Tiles(
            Stream.of(Tile.values()).collect(Collectors.toMap(tile -> tile, tile -> Emoji.fromUnicode(unicode(tile)))),
            " ");

    private static final List<Tile> COLUMNS = List.copyOf(EnumSet.range(Tile.COLUMN_A, Tile.COLUMN_F));
    private static final List<Tile> LIT_COLUMNS = List.copyOf(EnumSet.range(Tile.LIT_A, Tile.LIT_F));
    private static final List<Tile> ROWS = List.copyOf(EnumSet.range(Tile.ROW_1, Tile.ROW_6));

    /** Enough for a board of the bot's own emoji. */
    private static final int CAPACITY = 1500;

    private final Map<Tile, Emoji> emoji;
    private final String gap;

    /** Each tile as it is written in a message, which JDA would format anew for every cell of every board. */
    private final Map<Tile, String> written = new EnumMap<>(Tile.class);

    Tiles(Map<Tile, Emoji> emoji, String gap) {
        this.emoji = emoji;
        this.gap = gap;
        emoji.forEach((tile, one) -> written.put(tile, one.getFormatted()));
    }

    public Emoji of(Symbol symbol) {
        return requireNonNull(emoji.get(symbol == Symbol.X ? Tile.X_BUTTON : Tile.O_BUTTON));
    }

    /** The whole board with its coordinates. The last move and a winning line stand out. */
    public String draw(Board board, @Nullable Cell last) {
        return draw(board, last, cell -> COLUMNS.get(cell.column()), cell -> Tile.EMPTY);
    }

    /** The same above a grid of buttons, whose columns stand out, and with a star on some empty cells. */
    String draw(Board board, @Nullable Cell last, Grid grid, Set<Cell> starred) {
        return draw(board, last, cell -> (grid.shows(cell) ? LIT_COLUMNS : COLUMNS).get(cell.column()), cell -> {
            if (cell.equals(grid.mark())) {
                return Tile.MARKED;
            }
            return starred.contains(cell) ? Tile.STAR : grid.shows(cell) ? Tile.EMPTY : Tile.UNCOVERED;
        });
    }

    private String draw(Board board, @Nullable Cell last, Function<Cell, Tile> letter, Function<Cell, Tile> empty) {
        List<Cell> five = board.winningCells();
        StringBuilder text = new StringBuilder(CAPACITY).append(write(Tile.CORNER));
        for (Cell cell : Cell.ALL.subList(0, Cell.PER_ROW)) {
            text.append(gap).append(write(letter.apply(cell)));
        }
        for (Cell cell : Cell.ALL) {
            if (cell.column() == 0) {
                text.append('\n').append(write(ROWS.get(cell.row())));
            }
            Tile tile = board.isEmpty(cell)
                    ? empty.apply(cell)
                    : stone(board.at(cell).orElseThrow(), five.contains(cell), cell.equals(last));
            text.append(gap).append(write(tile));
        }
        return text.toString();
    }

    private String write(Tile tile) {
        return requireNonNull(written.get(tile));
    }

    private static Tile stone(Symbol symbol, boolean winning, boolean last) {
        if (symbol == Symbol.X) {
            return winning ? Tile.X_WIN : last ? Tile.X_LAST : Tile.X;
        }
        return winning ? Tile.O_WIN : last ? Tile.O_LAST : Tile.O;
    }

    private static String unicode(Tile tile) {
        return switch (tile) {
            case EMPTY -> "◻️";
            case UNCOVERED -> "▫️";
            case MARKED -> "❓";
            case STAR -> "⭐";
            case X, X_BUTTON -> "❌";
            case O, O_BUTTON -> "🔵";
            case X_LAST, X_WIN -> "❎";
            case O_LAST, O_WIN -> "🔘";
            case CORNER -> "🟦";
            case COLUMN_A, COLUMN_B, COLUMN_C, COLUMN_D, COLUMN_E, COLUMN_F, LIT_A, LIT_B, LIT_C, LIT_D, LIT_E, LIT_F ->
                Character.toString(0x1F1E6 + tile.coordinate().charAt(0) - 'A');
            case ROW_1, ROW_2, ROW_3, ROW_4, ROW_5, ROW_6 -> tile.coordinate() + "\uFE0F\u20E3";
        };
    }
}
