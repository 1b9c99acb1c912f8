package orderandchaos.discord.grid;

import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.grid.Gesture;
import orderandchaos.play.grid.Grid;
import orderandchaos.play.player.SymbolChoice;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import org.jspecify.annotations.Nullable;

/** The {@link ButtonGrid} of a game or a puzzle. The ids hold {@code subject} and {@code revision}, then any detail. */
public record GridView(String feature, long subject, int revision, Board board, Grid grid, Tiles tiles) {
    /** The action of the menu, whose value is a {@link SymbolChoice}. */
    public static final String SYMBOL = "symbol";

    /** What a click on one of this view's buttons means; empty for any other action. */
    public static Optional<Gesture> gesture(ComponentId id) {
        return Optional.ofNullable(
                switch (id.action()) {
                    case "tap" -> new Gesture.Tap(id.cell(2));
                    case "put" -> new Gesture.Put(id.move(2));
                    case "unmark", "cancel" -> new Gesture.Unmark();
                    case "slide" -> new Gesture.Slide(id.constant(2, Grid.Columns.class));
                    default -> null;
                });
    }

    public List<ActionRow> rows(
            Wording words, String chooser, SymbolChoice choice, @Nullable Cell last, List<Button> controls) {
        return new ButtonGrid(this::id, board, grid, tiles).rows(words, chooser, choice, last, controls);
    }

    public String id(String action, Object... detail) {
        Object[] arguments = new Object[2 + detail.length];
        arguments[0] = subject;
        arguments[1] = revision;
        System.arraycopy(detail, 0, arguments, 2, detail.length);
        return ComponentId.write(feature, action, arguments);
    }
}
