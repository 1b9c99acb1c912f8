package orderandchaos.discord.analysis;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import orderandchaos.discord.delivery.EditQueue;
import orderandchaos.discord.grid.Tiles;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.View;
import orderandchaos.discord.work.Workers;
import orderandchaos.play.Result;
import orderandchaos.play.analysis.Analyses;
import orderandchaos.play.analysis.Analyses.Analysis;
import orderandchaos.play.player.Players;
import orderandchaos.play.player.SymbolChoice;

/** Draws analysis boards. They are private and change only when clicked, so the latest click is the way to each. */
final class AnalysisBoards {
    /** Far longer than a search and an edit take. Once a board is forgotten, its ids are believed. */
    private static final Duration REMEMBERED = Duration.ofMinutes(5);

    /** What a click asked to see. */
    private record Wanted(
            Press press, AnalysisState state, SymbolChoice choice, CompletableFuture<Result<Analysis>> analysis) {
        /** With the engine's answer once that is there; empty if the click has come to nothing. */
        Optional<AnalysisState> outcome() {
            return analysis.isDone() ? found().map(shown -> state.at(shown.variation())) : Optional.of(state);
        }

        Optional<Analysis> found() {
            return analysis.isDone()
                            && !analysis.isCompletedExceptionally()
                            && analysis.join() instanceof Result.Ok<Analysis> ok
                    ? Optional.of(ok.value())
                    : Optional.empty();
        }
    }

    private final Analyses analyses;
    private final Players players;
    private final Supplier<Tiles> tiles;
    private final EditQueue edits;

    /** By message id. */
    private final Cache<Long, Wanted> wanted = Caffeine.newBuilder()
            .expireAfterWrite(REMEMBERED)
            .executor(Runnable::run)
            .build();

    AnalysisBoards(Analyses analyses, Players players, Supplier<Tiles> tiles, Workers workers) {
        this.analyses = analyses;
        this.players = players;
        this.tiles = tiles;
        this.edits = new EditQueue("analysis board", this::draw, workers.handlers(), workers.inFlight());
    }

    void post(Call call, AnalysisState state) {
        SymbolChoice choice = players.preferences(call.userId()).symbol();
        call.onSuccess(
                ask(call, state),
                search -> call.whenDone(
                        search,
                        found -> call.onSuccess(found, analysis -> call.tell(view(call, state, choice, analysis)))));
    }

    /** What the clicked message is to show, which may be newer than what its ids say. */
    Optional<AnalysisState> latest(Press press) {
        return Optional.ofNullable(wanted.getIfPresent(press.message().messageId()))
                .flatMap(Wanted::outcome);
    }

    void redraw(Press press, AnalysisState state) {
        long messageId = press.message().messageId();
        SymbolChoice choice = players.preferences(press.userId()).symbol();
        press.onSuccess(ask(press, state), search -> {
            wanted.put(messageId, new Wanted(press, state, choice, search));
            press.whenDone(search, found -> press.onSuccess(found, analysis -> edits.request(messageId)));
        });
    }

    private Result<CompletableFuture<Result<Analysis>>> ask(Call call, AnalysisState state) {
        return state.engineAnswers()
                ? analyses.playOut(call.userId(), state.variation())
                : analyses.analyse(call.userId(), state.variation());
    }

    /** Draws only for the latest click. If its search is still running, the end of that asks again. */
    private CompletableFuture<?> draw(long messageId) {
        return Optional.ofNullable(wanted.getIfPresent(messageId))
                .<CompletableFuture<?>>flatMap(latest -> latest.found()
                        .map(analysis -> latest.press()
                                .reply()
                                .update(view(latest.press(), latest.state(), latest.choice(), analysis))))
                .orElseGet(() -> CompletableFuture.completedFuture(null));
    }

    private View view(Call call, AnalysisState state, SymbolChoice choice, Analysis analysis) {
        String name = Text.plain(call.person().shownName());
        return new AnalysisView(call.words(), state.at(analysis.variation()), tiles.get(), name, choice).of(analysis);
    }
}
