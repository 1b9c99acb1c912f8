package orderandchaos.discord.puzzle;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import orderandchaos.discord.delivery.EditQueue;
import orderandchaos.discord.grid.Tiles;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.work.Workers;
import orderandchaos.play.Result;
import orderandchaos.play.puzzle.PuzzleAttempts;
import orderandchaos.play.puzzle.PuzzleAttempts.AttemptDetails;

/** Draws attempts. Their messages are private and change only when clicked, so the latest click is the way to each. */
public final class PuzzleBoards {
    private record Wanted(Press press, long attemptId) {}

    private final PuzzleAttempts attempts;
    private final Supplier<Tiles> tiles;
    private final EditQueue edits;

    /** The latest click that is not yet being drawn, by message id. */
    private final Map<Long, Wanted> wanted = new ConcurrentHashMap<>();

    public PuzzleBoards(PuzzleAttempts attempts, Supplier<Tiles> tiles, Workers workers) {
        this.attempts = attempts;
        this.tiles = tiles;
        this.edits = new EditQueue("puzzle board", this::draw, workers.handlers(), workers.inFlight());
    }

    void post(Call call, AttemptDetails details) {
        call.tell(new PuzzleView(call.words()).of(details, tiles.get()));
    }

    /** Makes the clicked message show the attempt as it now stands. */
    void redraw(Press press, long attemptId) {
        wanted.put(press.message().messageId(), new Wanted(press, attemptId));
        edits.request(press.message().messageId());
    }

    private CompletableFuture<?> draw(long messageId) {
        Wanted latest = wanted.remove(messageId);
        if (latest != null
                && attempts.details(latest.press().userId(), latest.press().place(), latest.attemptId())
                        instanceof Result.Ok<AttemptDetails> details) {
            return latest.press()
                    .reply()
                    .update(new PuzzleView(latest.press().words()).of(details.value(), tiles.get()));
        }
        return CompletableFuture.completedFuture(null);
    }
}
