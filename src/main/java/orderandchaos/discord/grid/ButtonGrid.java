package orderandchaos.discord.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
 * The symbol menu and the button grid: 32 of a message's 40 components, which leaves a container with one text and a row
 * of controls. {@link GridView#gesture} reads its clicks.
 */
public record ButtonGrid(Ids ids, Board board, Grid grid, Tiles tiles) {
    /** Writes an id with two arguments that say which board it is, and then the detail. */
    public interface Ids {
        String of(String action, Object... detail);
    }

    /**
     * The menu, the grid and the controls. While a cell is marked, its two symbols and Cancel replace the controls,
     * except a red one: the waiting player must always be able to leave.
     *
     * @param controls at most three, since two Show buttons may share their row; at most one of them red
     */
    public List<ActionRow> rows(
            Wording words, String chooser, SymbolChoice choice, @Nullable Cell last, List<Button> controls) {
        List<ActionRow> rows = new ArrayList<>();
        rows.add(ActionRow.of(menu(words, chooser, choice)));
        for (int row = 0; row < Cell.PER_ROW; row++) {
            List<Button> cells = new ArrayList<>();
            for (int column = 0; column < Grid.WIDTH; column++) {
                cells.add(cell(Cell.at(grid.firstColumn() + column, row), last));
            }
            rows.add(ActionRow.of(cells));
        }
        Cell mark = grid.mark();
        Stream<Button> buttons = mark == null
                ? Stream.concat(slides(words), controls.stream())
                : Stream.concat(
                        Stream.of(
                                put(words, mark, Symbol.X),
                                put(words, mark, Symbol.O),
                                Button.secondary(ids.of("cancel"), words.of("button.cancel"))),
                        controls.stream().filter(control -> control.getStyle() == ButtonStyle.DANGER));
        rows.add(ActionRow.of(buttons.toList()));
        return rows;
    }

    private StringSelectMenu menu(Wording words, String chooser, SymbolChoice choice) {
        StringSelectMenu.Builder menu = StringSelectMenu.create(ids.of(GridView.SYMBOL));
        for (SymbolChoice option : SymbolChoice.values()) {
            Optional<Symbol> symbol = option.symbol();
            menu.addOptions(SelectOption.of(
                            words.of("menu", option, chooser),
                            symbol.map(Symbol::name).orElse("ask"))
                    .withDescription(words.of(symbol.isPresent() ? "menu.about_symbol" : "menu.about_ask"))
                    .withEmoji(symbol.map(tiles::of).orElse(null))
                    .withDefault(option == choice));
        }
        return menu.build();
    }

    /** The marked cell has an action of its own, so a second tap cancels only once the mark has been drawn. */
    private Button cell(Cell cell, @Nullable Cell last) {
        if (cell.equals(grid.mark())) {
            return Button.success(ids.of("unmark", cell), cell.name());
        }
        ButtonStyle taken = cell.equals(last) ? ButtonStyle.PRIMARY : ButtonStyle.SECONDARY;
        return board.at(cell)
                .map(symbol ->
                        Button.of(taken, ids.of("tap", cell), tiles.of(symbol)).asDisabled())
                .orElseGet(() -> Button.secondary(ids.of("tap", cell), cell.name()));
    }

    private Button put(Wording words, Cell cell, Symbol symbol) {
        return Button.success(
                ids.of("put", new Move(cell, symbol)), words.of("button.put", symbol.name(), cell.name()));
    }

    /** Each button leads to an edge, so every hidden column is one tap away. */
    private Stream<Button> slides(Wording words) {
        return switch (grid.columns()) {
            case LEFT -> Stream.of(slide(Grid.Columns.RIGHT, words.of("button.show_right")));
            case MIDDLE ->
                Stream.of(
                        slide(Grid.Columns.LEFT, words.of("button.show_first")),
                        slide(Grid.Columns.RIGHT, words.of("button.show_last")));
            case RIGHT -> Stream.of(slide(Grid.Columns.LEFT, words.of("button.show_left")));
        };
    }

    private Button slide(Grid.Columns edge, String label) {
        return Button.primary(ids.of("slide", edge), label);
    }
}
