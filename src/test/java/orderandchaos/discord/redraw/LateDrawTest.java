package orderandchaos.discord.redraw;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import orderandchaos.discord.delivery.MessageSender;
import orderandchaos.discord.redraw.MessageUpdater.Drawing;
import orderandchaos.discord.work.Workers;
import orderandchaos.play.WithPlay;
import orderandchaos.play.game.Game;
import orderandchaos.standin.Patience;
import org.junit.jupiter.api.Test;

/** A click's thread can be held up between its commit and its redraw, for longer than the next change takes. */
class LateDrawTest extends WithPlay {
    @Test
    void whatWasCommittedIsDrawnOnlyWhileNothingLaterHasBeen() throws InterruptedException {
        Game game = game(ann, bob);
        try (Workers workers = new Workers()) {
            MessageUpdater updater = new MessageUpdater(
                    "board",
                    play.boardMessages.redraws(),
                    id -> Optional.of(drawing(game)),
                    new MessageSender(null, clock),
                    workers);
            Drawing committed = drawing(game);
            assertThat(updater.unlessOvertaken(committed)).containsSame(committed);

            ok(games.resign(ann.userId(), game.id()));
            Drawing later = drawing(game);
            updater.redraw(later.message());
            assertThat(workers.inFlight().awaitIdle(Patience.LIMIT)).isTrue();

            assertThat(updater.unlessOvertaken(committed)
                            .orElseThrow()
                            .message()
                            .version())
                    .isEqualTo(later.message().version())
                    .isGreaterThan(committed.message().version());
        }
    }

    /** The board's newest version, with nothing to send. */
    private Drawing drawing(Game game) {
        return Drawing.of(play.boardMessages.serving(game.id()).get(0).tracked(), MessageUpdater.Duty.NONE, null);
    }
}
