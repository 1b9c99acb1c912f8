package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import orderandchaos.standin.Message;
import orderandchaos.standin.User;
import org.junit.jupiter.api.Test;

/**
 * Draws the README's pictures from messages that the bot sends. It needs fonts, and runs only when named: {@code ./mvnw
 * test -Dtest=ReadmePicture}.
 */
class ReadmePicture extends WithBot {
    private final User dan = discord.user("dan");
    private final Sketch sketch = new Sketch(discord.application(), clock, List.of(ann, bob, cat, dan));

    @Test
    void game() throws IOException {
        Message board = game(ann, bob, general);
        play(board, ann, bob, "c3X d3O b2X c4O d2O c2X");
        ann.choose(board, "X");

        sketch.add(board.snapshot());
        sketch.write(Path.of("docs", "game.png"));
    }

    @Test
    void review() throws IOException {
        Message board = game(ann, bob, general);
        play(board, ann, bob, WithReviews.TWO_MISTAKES);
        Message review = bob.click(board, "Review").message();
        settle();

        assertThat(review.hasButton("Try again")).isTrue();
        sketch.add(review.snapshot());
        sketch.write(Path.of("docs", "review.png"));
    }

    @Test
    void leaderboard() throws IOException {
        List<User> players = List.of(ann, bob, cat, dan);
        for (User order : players) {
            for (User chaos : players) {
                if (!order.equals(chaos)) {
                    Message board = game(order, chaos, general);
                    play(board, order, chaos, "c3X d3O");
                    resign(players.indexOf(order) < players.indexOf(chaos) ? chaos : order, board);
                }
            }
        }

        sketch.add(
                dan.in(general).command("challenge", "opponent", ann).message().snapshot());
        sketch.add(bob.in(general)
                .command("leaderboard", "board", "rating")
                .message()
                .snapshot());
        sketch.write(Path.of("docs", "leaderboard.png"));
    }
}
