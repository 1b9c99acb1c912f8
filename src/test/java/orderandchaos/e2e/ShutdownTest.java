package orderandchaos.e2e;

import static orderandchaos.standin.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Route;
import org.junit.jupiter.api.Test;

class ShutdownTest extends WithBot {
    @Test
    void aRedrawInFlightIsFinishedAndNewCallsAreAskedToComeBack() {
        Message board = game(ann, bob, general);
        ann.click(board, "C3");
        settle();
        discord.faults().once(Route.CALLBACK, Fault.SLOW);
        ann.startClick(board, "X");
        discord.faults().awaitHeld();

        // On its own thread, like a shutdown hook: JDA's callbacks need the common pool, which may have only one.
        CompletableFuture<Void> closing = CompletableFuture.runAsync(bot::close, task -> new Thread(task).start());
        await().until(() -> cat.in(general).command("help").text().contains("I’m restarting"));
        assertRefused(cat.in(general).command("play"), "I’m restarting");
        assertThat(closing).isNotDone();
        discord.faults().release();
        closing.join();

        assertThat(board.text()).contains("Last: X on C3");
        assertThat(rows("SELECT moves, retry_at FROM game JOIN copy ON game_id = game.id"))
                .containsExactly("c3X null");
    }
}
