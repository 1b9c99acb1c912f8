package orderandchaos.discord.learn;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import orderandchaos.discord.Call;
import orderandchaos.discord.Press;
import orderandchaos.discord.Senders;
import orderandchaos.discord.Text;
import orderandchaos.discord.View;
import orderandchaos.discord.Workers;
import orderandchaos.discord.game.Tiles;
import orderandchaos.play.Players;
import orderandchaos.play.Result;
import orderandchaos.play.SymbolChoice;
import orderandchaos.play.learn.Analyses;
import orderandchaos.play.learn.Analyses.Sheet;

/** Draws analysis boards. They are private and change only when clicked, so the latest click is the way to each. */
final class AnalysisBoards {
    /** Far longer than a search and an edit take. Once a board is forgotten, its ids are believed. */
    private static final Duration REMEMBERED = Duration.ofMinutes(5);

    /** What a click asked to see. */
    private record Wanted(Press press, Desk desk, SymbolChoice choice, CompletableFuture<Result<Sheet>> sheet) {
        /** With the engine's answer once that is there; empty if the click has come to nothing. */
        Optional<Desk> outcome() {
            return sheet.isDone() ? found().map(shown -> desk.at(shown.study())) : Optional.of(desk);
        }

        Optional<Sheet> found() {
            return sheet.isDone() && !sheet.isCompletedExceptionally() && sheet.join() instanceof Result.Ok<Sheet> ok
                    ? Optional.of(ok.value())
                    : Optional.empty();
        }
    }

    private final Analyses analyses;
    private final Players players;
    private final Supplier<Tiles> tiles;
    private final Senders senders;

    /** By message id. */
    private final Cache<Long, Wanted> wanted = Caffeine.newBuilder()
            .expireAfterWrite(REMEMBERED)
            .executor(Runnable::run)
            .build();

    AnalysisBoards(Analyses analyses, Players players, Supplier<Tiles> tiles, Workers workers) {
        this.analyses = analyses;
        this.players = players;
        this.tiles = tiles;
        this.senders = new Senders("analysis board", this::draw, workers.handlers(), workers.inFlight());
    }

    void post(Call call, Desk desk) {
        SymbolChoice choice = players.preferences(call.userId()).symbol();
        call.onSuccess(
                ask(call, desk),
                search -> call.whenDone(
                        search, found -> call.onSuccess(found, sheet -> call.tell(view(call, desk, choice, sheet)))));
    }

    /** What the clicked message is to show, which may be newer than what its ids say. */
    Optional<Desk> latest(Press press) {
        return Optional.ofNullable(wanted.getIfPresent(press.post().messageId()))
                .flatMap(Wanted::outcome);
    }

    void redraw(Press press, Desk desk) {
        long messageId = press.post().messageId();
        SymbolChoice choice = players.preferences(press.userId()).symbol();
        press.onSuccess(ask(press, desk), search -> {
            wanted.put(messageId, new Wanted(press, desk, choice, search));
            press.whenDone(search, found -> press.onSuccess(found, sheet -> senders.request(messageId)));
        });
    }

    private Result<CompletableFuture<Result<Sheet>>> ask(Call call, Desk desk) {
        return desk.engineAnswers()
                ? analyses.playOut(call.userId(), desk.study())
                : analyses.analyse(call.userId(), desk.study());
    }

    /** Draws only for the latest click. If its search is still running, the end of that asks again. */
    private CompletableFuture<?> draw(long messageId) {
        return Optional.ofNullable(wanted.getIfPresent(messageId))
                .<CompletableFuture<?>>flatMap(latest -> latest.found()
                        .map(sheet -> latest.press()
                                .reply()
                                .update(view(latest.press(), latest.desk(), latest.choice(), sheet))))
                .orElseGet(() -> CompletableFuture.completedFuture(null));
    }

    private View view(Call call, Desk desk, SymbolChoice choice, Sheet sheet) {
        String name = Text.plain(
                requireNonNullElse(call.person().nickname(), call.person().name()));
        return new AnalysisView(call.words(), desk.at(sheet.study()), tiles.get(), name, choice).of(sheet);
    }
}
