package orderandchaos.discord.analysis;

import java.util.ArrayList;
import java.util.Collections;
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
import orderandchaos.play.analysis.Analyses.Analysis;
import orderandchaos.play.analysis.Variation;
import orderandchaos.play.player.SymbolChoice;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * The message of an analysis board. Its grid keeps to the edges, so that one slide leaves room for three controls.
 *
 * @param name the player's, for the symbol menu
 */
record AnalysisView(Wording words, AnalysisState state, Tiles tiles, String name, SymbolChoice choice) {
    private static final int COLOUR = 0x3BA55C;

    View of(Analysis analysis) {
        return analysis instanceof Analyses.Analysed analysed
                ? analysis(analysed.outlook())
                : playedOut(((Analyses.PlayedOut) analysis).par());
    }

    private View analysis(Outlook outlook) {
        Board board = outlook.board();
        OutlookText text = new OutlookText(words, outlook);
        String position = "-# `" + board + "`";
        if (board.outcome().isOver()) {
            return finished(words.of("analysis.title"), text.verdict() + "\n" + position, back());
        }
        Cell mark = state.grid().mark();
        List<String> lines = new ArrayList<>(List.of(orMarked(text.verdict())));
        lines.addAll(mark == null ? text.details() : text.worthsOf(mark));
        lines.add(position);
        Optional<Move> best = outlook.line().stream().findFirst();
        return playable(
                words.of("analysis.turn", board.mover()),
                text.starred(),
                String.join("\n", lines),
                Button.secondary(best.map(move -> id("put", move)).orElseGet(() -> id("put")), "★")
                        .withDisabled(best.isEmpty()),
                Button.secondary(AnalysisIds.tryAgain(board), words.of("analysis.button.play_out"))
                        .withDisabled(board.outcome() != Outcome.OPEN));
    }

    private View playedOut(Distance par) {
        Variation variation = state.variation();
        PlayOutText text = new PlayOutText(words, variation, par);
        String title = words.of("play_out.title");
        Button analyse = Button.secondary(AnalysisIds.analyse(variation), words.of("analysis.button.analyse"));
        if (variation.board().outcome() == Outcome.OPEN) {
            return playable(title, Set.of(), orMarked(text.prompt()) + "\n" + text.goal(), analyse);
        }
        Button again = Button.primary(AnalysisIds.tryAgain(variation.start()), words.of("analysis.button.again"));
        return finished(title, text.result(), again, back(), analyse);
    }

    private View playable(String title, Set<Cell> starred, String status, Button... more) {
        ButtonGrid grid = new ButtonGrid(this::id, state.variation().board(), last(), state.grid(), tiles);
        List<Button> controls = new ArrayList<>(List.of(grid.slideAcross(), back()));
        Collections.addAll(controls, more);
        List<MessageTopLevelComponent> parts =
                new ArrayList<>(List.of(panel(title, grid.picture(starred), status), grid.menu(words, name, choice)));
        parts.addAll(grid.rows(controls));
        return View.of(parts);
    }

    private View finished(String title, String status, Button... controls) {
        return View.of(
                panel(title, tiles.draw(state.variation().board(), last()), status), ActionRow.of(List.of(controls)));
    }

    private static Container panel(String... lines) {
        return Container.of(TextDisplay.of(String.join("\n", lines))).withAccentColor(COLOUR);
    }

    private String orMarked(String status) {
        Cell mark = state.grid().mark();
        return mark == null ? status : words.of("board.marked", mark.name());
    }

    private Button back() {
        return Button.secondary(id(AnalysisIds.BACK), ButtonGrid.BACK)
                .withDisabled(state.variation().moves().isEmpty());
    }

    private @Nullable Cell last() {
        return state.variation().lastMove().map(Move::cell).orElse(null);
    }

    private String id(String action, Object... detail) {
        return AnalysisIds.control(state, action, detail);
    }
}
