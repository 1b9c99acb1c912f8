package orderandchaos.discord.learn;

import java.util.List;
import java.util.function.Supplier;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.Command;
import orderandchaos.discord.ComponentId;
import orderandchaos.discord.Controls;
import orderandchaos.discord.Invocation;
import orderandchaos.discord.Press;
import orderandchaos.discord.Refusals;
import orderandchaos.discord.Workers;
import orderandchaos.discord.game.GridView;
import orderandchaos.discord.game.Tiles;
import orderandchaos.play.Players;
import orderandchaos.play.Result;
import orderandchaos.play.SymbolChoice;
import orderandchaos.play.game.Gesture;
import orderandchaos.play.learn.Analyses;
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
            call.onSuccess(Analyses.typed(start, moves), study -> boards.post(call, Desk.opening(study, false)));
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
            case AnalysisIds.OPEN -> boards.post(press, Desk.opening(AnalysisIds.study(id), false));
            case AnalysisIds.TRY_AGAIN -> boards.post(press, Desk.opening(AnalysisIds.study(id), true));
            default -> {
                // A public message must never come to show an analysis.
                if (!press.post().hidden()) {
                    throw new ComponentId.UnknownException();
                }
                press.onSuccess(next(press, AnalysisIds.desk(id)), desk -> boards.redraw(press, desk));
            }
        }
    }

    /** A click on a position that an earlier click has already left changes no position: it shows the newer one. */
    private Result<Desk> next(Press press, Desk clicked) {
        Desk desk = boards.latest(press).orElse(clicked);
        boolean stale = !desk.study().equals(clicked.study());
        String action = press.id().action();
        if (action.equals(GridView.SYMBOL)) {
            analyses.choose(press.person(), press.place(), press.value(SymbolChoice.class));
            return Result.ok(desk.with(desk.grid().unmarked()));
        }
        if (action.equals(AnalysisIds.BACK)) {
            return Result.ok(stale ? desk : desk.back());
        }
        Gesture gesture = GridView.gesture(press.id()).orElseThrow(ComponentId.UnknownException::new);
        Board board = desk.study().board();
        if (board.outcome().isOver() || (stale && !(gesture instanceof Gesture.Slide))) {
            return Result.ok(desk);
        }
        return gesture.on(
                        board, desk.grid(), players.preferences(press.userId()).symbol())
                .map(desk::after);
    }
}
