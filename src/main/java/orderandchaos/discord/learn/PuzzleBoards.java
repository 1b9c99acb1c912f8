package orderandchaos.discord.learn;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import orderandchaos.discord.Call;
import orderandchaos.discord.Press;
import orderandchaos.discord.Senders;
import orderandchaos.discord.Workers;
import orderandchaos.discord.game.Tiles;
import orderandchaos.play.Result;
import orderandchaos.play.learn.PuzzleAttempts;
import orderandchaos.play.learn.PuzzleAttempts.Sheet;

/** Draws attempts. Their messages are private and change only when clicked, so the latest click is the way to each. */
public final class PuzzleBoards {
    private record Wanted(Press press, long attemptId) {}

    private final PuzzleAttempts attempts;
    private final Supplier<Tiles> tiles;
    private final Senders senders;

    /** By message id, until its sender is free. */
    private final Map<Long, Wanted> wanted = new ConcurrentHashMap<>();

    public PuzzleBoards(PuzzleAttempts attempts, Supplier<Tiles> tiles, Workers workers) {
        this.attempts = attempts;
        this.tiles = tiles;
        this.senders = new Senders("puzzle board", this::draw, workers.handlers(), workers.inFlight());
    }

    void post(Call call, Sheet sheet) {
        call.tell(new PuzzleView(call.words()).of(sheet, tiles.get()));
    }

    /** Makes the clicked message show the attempt as it now stands. */
    void redraw(Press press, long attemptId) {
        wanted.put(press.post().messageId(), new Wanted(press, attemptId));
        senders.request(press.post().messageId());
    }

    private CompletableFuture<?> draw(long messageId) {
        Wanted latest = wanted.remove(messageId);
        if (latest != null
                && attempts.sheet(latest.press().userId(), latest.press().place(), latest.attemptId())
                        instanceof Result.Ok<Sheet> sheet) {
            return latest.press().reply().update(new PuzzleView(latest.press().words()).of(sheet.value(), tiles.get()));
        }
        return CompletableFuture.completedFuture(null);
    }
}
