package orderandchaos.discord.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.grid.ButtonGrid;
import orderandchaos.discord.grid.Tiles;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.distance.Distance;
import orderandchaos.engine.review.Outlook;
import orderandchaos.play.analysis.Analyses;
import orderandchaos.play.analysis.Variation;
import orderandchaos.play.player.SymbolChoice;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * The message of an analysis board. Its longer text stands above the board, which thus stays next to the grid.
 *
 * @param name the player's, for the symbol menu
 */
record AnalysisView(Wording words, AnalysisState state, Tiles tiles, String name, SymbolChoice choice) {
    private static final int COLOUR = 0x3BA55C;

    View of(Analyses.Sheet sheet) {
        return sheet instanceof Analyses.Analysed analysed
                ? analysis(analysed.outlook())
                : playedOut(((Analyses.PlayedOut) sheet).par());
    }

    private View analysis(Outlook outlook) {
        Board board = outlook.board();
        OutlookText text = new OutlookText(words, outlook);
        List<String> above =
                new ArrayList<>(List.of(words.of("analysis.title"), words.of("analysis.position", board.toString())));
        if (board.outcome().isOver()) {
            return page(above, Set.of(), text.verdict(), List.of(ActionRow.of(back())));
        }
        above.addAll(text.details());
        Optional<Move> best = outlook.line().stream().findFirst();
        List<Button> controls = List.of(
                back(),
                Button.secondary(
                                best.map(move -> id("put", move)).orElseGet(() -> id("put")),
                                words.of("analysis.button.best"))
                        .withDisabled(best.isEmpty()),
                Button.secondary(AnalysisIds.tryAgain(board), words.of("analysis.button.play_out"))
                        .withDisabled(board.outcome() != Outcome.OPEN));
        return page(above, text.starred(), text.verdict(), keypad(controls));
    }

    private View playedOut(Distance par) {
        Variation variation = state.variation();
        PlayOutText text = new PlayOutText(words, variation, par);
        List<String> above = List.of(words.of("play_out.title"), text.goal());
        Button analyse = Button.secondary(AnalysisIds.analyse(variation), words.of("analysis.button.analyse"));
        if (variation.board().outcome() == Outcome.OPEN) {
            return page(above, Set.of(), text.prompt(), keypad(List.of(back(), analyse)));
        }
        Button again = Button.primary(AnalysisIds.tryAgain(variation.start()), words.of("analysis.button.again"));
        return page(above, Set.of(), text.result(), List.of(ActionRow.of(again, back(), analyse)));
    }

    private View page(List<String> above, Set<Cell> starred, String status, List<ActionRow> rows) {
        Cell mark = state.grid().mark();
        String text = String.join(
                "\n",
                String.join("\n", above),
                tiles.draw(state.variation().board(), last(), mark, starred),
                mark == null ? status : words.of("board.marked", mark.name()));
        List<MessageTopLevelComponent> parts = new ArrayList<>();
        parts.add(Container.of(TextDisplay.of(text)).withAccentColor(COLOUR));
        parts.addAll(rows);
        return View.of(parts);
    }

    private List<ActionRow> keypad(List<Button> controls) {
        return new ButtonGrid(this::id, state.variation().board(), state.grid(), tiles)
                .rows(words, name, choice, last(), controls);
    }

    private Button back() {
        return Button.secondary(id(AnalysisIds.BACK), words.of("analysis.button.back"))
                .withDisabled(state.variation().moves().isEmpty());
    }

    private @Nullable Cell last() {
        return state.variation().lastMove().map(Move::cell).orElse(null);
    }

    private String id(String action, Object... detail) {
        return AnalysisIds.control(state, action, detail);
    }
}
