package orderandchaos.discord.analysis;

import java.util.List;
import java.util.function.Supplier;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.grid.GridIds;
import orderandchaos.discord.grid.Tiles;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.Refusals;
import orderandchaos.discord.work.Workers;
import orderandchaos.play.Result;
import orderandchaos.play.analysis.Analyses;
import orderandchaos.play.grid.Gesture;
import orderandchaos.play.player.Players;
import orderandchaos.play.player.SymbolChoice;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.NotationException;

/** {@code /analyse}, the buttons that open an analysis board, and its controls. */
public final class AnalyseCommand implements Command, Controls {
    private static final String NAME = "analyse";

    private final Analyses analyses;
    private final Players players;
    private final AnalysisBoards boards;

    public AnalyseCommand(Analyses analyses, Players players, Supplier<Tiles> tiles, Workers workers) {
        this.analyses = analyses;
        this.players = players;
        this.boards = new AnalysisBoards(analyses, players, tiles, workers);
    }

    @Override
    public SlashCommandData definition() {
        return Command.named(NAME)
                .addOptions(
                        Command.option(NAME, "position", OptionType.STRING),
                        Command.option(NAME, "moves", OptionType.STRING));
    }

    @Override
    public void run(Invocation call) {
        try {
            Board start = call.text("position").map(Notation::board).orElse(Board.EMPTY);
            List<Move> moves = call.text("moves").map(Notation::game).orElse(List.of());
            call.onSuccess(
                    Analyses.typed(start, moves),
                    variation -> boards.post(call, AnalysisState.opening(variation, false)));
        } catch (NotationException e) {
            call.tell(call.words().of("analysis.unreadable") + " " + Refusals.text(call.words(), e));
        }
    }

    @Override
    public String feature() {
        return AnalysisIds.FEATURE;
    }

    @Override
    public void press(Press press) {
        ComponentId id = press.id();
        switch (id.action()) {
            case AnalysisIds.OPEN -> boards.post(press, AnalysisState.opening(AnalysisIds.variation(id), false));
            case AnalysisIds.TRY_AGAIN -> boards.post(press, AnalysisState.opening(AnalysisIds.variation(id), true));
            default -> {
                press.requirePrivate();
                press.onSuccess(next(press, AnalysisIds.state(id)), state -> boards.redraw(press, state));
            }
        }
    }

    /** A click on a position that an earlier click has already left changes no position: it shows the newer one. */
    private Result<AnalysisState> next(Press press, AnalysisState clicked) {
        AnalysisState state = boards.latest(press).orElse(clicked);
        boolean stale = !state.variation().equals(clicked.variation());
        String action = press.id().action();
        if (action.equals(GridIds.SYMBOL)) {
            analyses.choose(press.person(), press.place(), press.value(SymbolChoice.class));
            return Result.ok(state.with(state.grid().unmarked()));
        }
        if (action.equals(AnalysisIds.BACK)) {
            return Result.ok(stale ? state : state.back());
        }
        Gesture gesture = GridIds.gesture(press.id()).orElseThrow(ComponentId.UnknownException::new);
        Board board = state.variation().board();
        if (board.outcome().isOver() || (stale && !(gesture instanceof Gesture.Slide))) {
            return Result.ok(state);
        }
        return gesture.on(
                        board, state.grid(), players.preferences(press.userId()).symbol())
                .map(state::after);
    }
}
