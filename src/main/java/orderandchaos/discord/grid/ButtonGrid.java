package orderandchaos.discord.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.selections.SelectOption;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.grid.Grid;
import orderandchaos.play.player.SymbolChoice;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Symbol;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a board that is played on: its picture, the symbol menu, and the cells with a row of controls under them. That
 * row never wraps, or the cells would jump under the finger: it has room for four buttons, one with up to six letters and the
 * others with two. {@link GridIds#gesture} reads the clicks.
 */
public record ButtonGrid(Ids ids, Board board, @Nullable Cell last, Grid grid, Tiles tiles) {
    /** Takes back a mark, or a move on an analysis board. */
    public static final String BACK = "↩";

    /** Writes an id with two arguments that say which board it is, and then the detail. */
    public interface Ids {
        String of(String action, Object... detail);
    }

    public String picture(Set<Cell> starred) {
        return tiles.draw(board, last, grid, starred);
    }

    public ActionRow menu(Wording words, String chooser, SymbolChoice choice) {
        StringSelectMenu.Builder menu = StringSelectMenu.create(ids.of(GridIds.SYMBOL));
        for (SymbolChoice option : SymbolChoice.values()) {
            Optional<Symbol> symbol = option.symbol();
            menu.addOptions(SelectOption.of(
                            words.of("menu", option, chooser),
                            symbol.map(Symbol::name).orElse("ask"))
                    .withDescription(words.of(symbol.isPresent() ? "menu.about_symbol" : "menu.about_ask"))
                    .withEmoji(symbol.map(tiles::of).orElse(null))
                    .withDefault(option == choice));
        }
        return ActionRow.of(menu.build());
    }

    /** The cells and the controls. While a cell is marked, X, O and a way back replace all but the {@code constant} ones. */
    public List<ActionRow> rows(List<Button> controls, Button... constant) {
        List<ActionRow> rows = new ArrayList<>();
        for (int row = 0; row < Cell.PER_ROW; row++) {
            List<Button> cells = new ArrayList<>();
            for (int column = 0; column < Grid.WIDTH; column++) {
                cells.add(cell(Cell.at(grid.firstColumn() + column, row)));
            }
            rows.add(ActionRow.of(cells));
        }
        Cell mark = grid.mark();
        List<Button> buttons = new ArrayList<>(
                mark == null
                        ? controls
                        : List.of(put(mark, Symbol.X), put(mark, Symbol.O), Button.secondary(ids.of("cancel"), BACK)));
        Collections.addAll(buttons, constant);
        rows.add(ActionRow.of(buttons));
        return rows;
    }

    /** Each leads to an edge, so every hidden column is one tap away. Both always stand there, so that no button shifts. */
    public List<Button> slides() {
        return List.of(slide(Grid.Columns.LEFT), slide(Grid.Columns.RIGHT));
    }

    /** The one slide of a grid that keeps to the edges. */
    public Button slideAcross() {
        return slide(grid.columns() == Grid.Columns.RIGHT ? Grid.Columns.LEFT : Grid.Columns.RIGHT);
    }

    private Button slide(Grid.Columns edge) {
        Button slide = Button.primary(ids.of("slide", edge), edge == Grid.Columns.LEFT ? "← A" : "F →");
        return edge == grid.columns() ? slide.asDisabled() : slide;
    }

    /**
     * A stone's button stays enabled, since Discord would dim it. The marked cell has an action of its own, so a second tap
     * cancels only once the mark has been drawn.
     */
    private Button cell(Cell cell) {
        if (cell.equals(grid.mark())) {
            return Button.success(ids.of("unmark", cell), cell.name());
        }
        String id = ids.of("tap", cell);
        ButtonStyle taken = cell.equals(last) ? ButtonStyle.PRIMARY : ButtonStyle.SECONDARY;
        return board.at(cell)
                .map(symbol -> Button.of(taken, id, tiles.of(symbol)))
                .orElseGet(() -> Button.secondary(id, cell.name()));
    }

    private Button put(Cell cell, Symbol symbol) {
        return Button.success(ids.of("put", new Move(cell, symbol)), symbol.name());
    }
}
