package orderandchaos.discord.grid;

import java.util.Optional;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.play.grid.Gesture;
import orderandchaos.play.grid.Grid;
import orderandchaos.play.player.SymbolChoice;

/** The ids on the {@link ButtonGrid} of a game or a puzzle. They hold {@code subject} and {@code revision}, then any detail. */
public record GridIds(String feature, long subject, int revision) implements ButtonGrid.Ids {
    /** The action of the menu, whose value is a {@link SymbolChoice}. */
    public static final String SYMBOL = "symbol";

    /** What a click on one of a grid's buttons means; empty for any other action. */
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

    @Override
    public String of(String action, Object... detail) {
        Object[] arguments = new Object[2 + detail.length];
        arguments[0] = subject;
        arguments[1] = revision;
        System.arraycopy(detail, 0, arguments, 2, detail.length);
        return ComponentId.write(feature, action, arguments);
    }
}
