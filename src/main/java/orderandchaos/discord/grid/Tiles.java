package orderandchaos.discord.grid;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.entities.emoji.Emoji;
import orderandchaos.picture.Tile;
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

    /** The whole board with its coordinates. The last move, the mark and a winning line stand out. */
    public String draw(Board board, @Nullable Cell last, @Nullable Cell mark) {
        return draw(board, last, mark, Set.of());
    }

    /** The same with a star on some empty cells. */
    public String draw(Board board, @Nullable Cell last, @Nullable Cell mark, Set<Cell> starred) {
        List<Cell> five = board.winningCells();
        List<Tile> rows = List.of(Tile.ROW_1, Tile.ROW_2, Tile.ROW_3, Tile.ROW_4, Tile.ROW_5, Tile.ROW_6);
        StringBuilder text = new StringBuilder(write(Tile.CORNER));
        EnumSet.range(Tile.COLUMN_A, Tile.COLUMN_F)
                .forEach(column -> text.append(gap).append(write(column)));
        for (Cell cell : Cell.ALL) {
            if (cell.column() == 0) {
                text.append('\n').append(write(rows.get(cell.row())));
            }
            Tile tile = board.at(cell)
                    .map(symbol -> stone(symbol, five.contains(cell), cell.equals(last)))
                    .orElse(cell.equals(mark) ? Tile.MARKED : starred.contains(cell) ? Tile.STAR : Tile.EMPTY);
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
            case EMPTY -> "▫️";
            case MARKED -> "❓";
            case STAR -> "⭐";
            case X, X_BUTTON -> "❌";
            case O, O_BUTTON -> "🔵";
            case X_LAST -> "❎";
            case O_LAST -> "🔘";
            case X_WIN -> "⚔️";
            case O_WIN -> "🟡";
            case CORNER -> "🟦";
            case COLUMN_A, COLUMN_B, COLUMN_C, COLUMN_D, COLUMN_E, COLUMN_F ->
                Character.toString(0x1F1E6 + suffix(tile) - 'A');
            case ROW_1, ROW_2, ROW_3, ROW_4, ROW_5, ROW_6 -> suffix(tile) + "\uFE0F\u20E3";
        };
    }

    private static char suffix(Tile tile) {
        return tile.name().charAt(tile.name().length() - 1);
    }
}
