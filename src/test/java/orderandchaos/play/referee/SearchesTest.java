package orderandchaos.play.referee;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import orderandchaos.engine.Engine;
import orderandchaos.engine.Level;
import orderandchaos.engine.Solution;
import orderandchaos.engine.review.Hint;
import orderandchaos.play.WithPlay;
import orderandchaos.play.coach.Hints;
import orderandchaos.play.game.Game;
import orderandchaos.play.player.SideChoice;
import orderandchaos.rules.Board;
import orderandchaos.rules.Notation;
import orderandchaos.standin.Patience;
import org.junit.jupiter.api.Test;

class SearchesTest extends WithPlay {
    @Test
    void aSearchThatIsWaitingWhenItsGameEndsNeverStarts() {
        Searches queued = play.searches;
        Game ending = game(ann, bob);
        List<String> ran = new ArrayList<>();
        CompletableFuture<Optional<Boolean>> before =
                queued.start(searches::add, ending.id(), () -> ran.add("asked before the end"));
        CompletableFuture<Optional<Boolean>> other =
                queued.start(searches::add, game(ann, cat).id(), () -> ran.add("another game"));

        ok(games.resign(ann.userId(), ending.id()));
        CompletableFuture<Optional<Boolean>> after =
                queued.start(searches::add, ending.id(), () -> ran.add("asked after the end"));
        think();

        assertThat(ran).containsExactly("another game");
        assertThat(other).isCompletedWithValue(Optional.of(true));
        assertThat(before).isCompletedWithValue(Optional.empty());
        assertThat(after).isCompletedWithValue(Optional.empty());
    }

    @Test
    void aSearchThatIsRunningStopsAndFreesItsThread() throws Exception {
        ExecutorService thread = Executors.newSingleThreadExecutor();
        try {
            Searches running = play.searches;
            Game game = game(ann, bob);
            CountDownLatch started = new CountDownLatch(1);
            Board dear = Notation.board(".......X....X....X..............X..O");
            CompletableFuture<Optional<Solution>> endless = running.start(thread, game.id(), () -> {
                started.countDown();
                // Each round searches, so nothing but the engine's own check can end this.
                while (true) {
                    engine.solveAllMoves(dear, Engine.UNLIMITED);
                }
            });
            started.await();

            ok(games.resign(ann.userId(), game.id()));

            assertThat(endless).isCompletedWithValue(Optional.empty());
            assertThat(running.start(thread, game(ann, bob).id(), () -> engine.solveAllMoves(dear, 1_000))
                            .get(Patience.LIMIT.toSeconds(), TimeUnit.SECONDS))
                    .isPresent();
        } finally {
            thread.shutdownNow();
        }
    }

    @Test
    void aHintForAGameThatHasEndedIsDroppedAndDoesNotBlockTheNext() {
        Hints hints = play.hints;
        Game game = againstAi(ann, Level.EASY, SideChoice.ORDER);
        CompletableFuture<Optional<Hint>> hint = ok(hints.search(ann.userId(), game.id(), 0));

        ok(games.resign(ann.userId(), game.id()));

        assertThat(hint).isCompletedWithValue(Optional.empty());
        ok(hints.check(
                ann.userId(), againstAi(ann, Level.EASY, SideChoice.ORDER).id(), 0));
    }
}
