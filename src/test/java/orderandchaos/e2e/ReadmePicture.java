package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import orderandchaos.standin.Message;
import orderandchaos.standin.Snapshot;
import orderandchaos.standin.User;
import org.junit.jupiter.api.Test;

/**
 * Draws the README's pictures from messages that the bot sends. It needs fonts, and runs only when named: {@code ./mvnw
 * test -Dtest=ReadmePicture}.
 */
class ReadmePicture extends WithTournaments {
    private final List<User> players = Stream.concat(
                    Stream.of(ann, bob, cat, dan), Stream.of("eve", "fay").map(discord::user))
            .toList();
    private final Sketch sketch = new Sketch(discord.application(), clock, players);

    @Test
    void game() throws IOException {
        Message board = game(ann, bob, general);
        play(board, ann, bob, "c3X d3O b2X c4O d2O c2X");
        ann.choose(board, "X");
        sketch.add(board.snapshot());
        ann.choose(board, "ask");
        play(board, ann, bob, "d4X a5O e5X a1O f6X");

        assertThat(board.text()).contains("wins with five in a row");
        sketch.add(board.snapshot());
        sketch.write(Path.of("docs", "game.png"));
    }

    @Test
    void review() throws IOException {
        Message board = game(ann, bob, general);
        play(board, ann, bob, WithReviews.TWO_MISTAKES);
        Message review = press(bob, board, "Review");

        sketch.add(review.awaitText("you lost as Chaos"));
        sketch.write(Path.of("docs", "review.png"));
    }

    @Test
    void tournament() throws IOException {
        card = org.in(general)
                .command("tournament create", "name", "Friday Swiss")
                .message();
        players.forEach(player -> press(player, card, "Join"));
        Snapshot entries = card.snapshot();
        press(org, card, "Start");
        playRound(1);
        playRound(2);

        sketch.add(entries);
        sketch.add(posted("Round 3 of 3").get(0).snapshot());
        sketch.add(press(ann, card, "Standings").snapshot());
        sketch.write(Path.of("docs", "tournament.png"));
    }

    /** The player who is named first wins each pairing. */
    private void playRound(int round) {
        String call = posted("Round " + round + " of").get(0).text();
        for (User first : players) {
            for (User second : players) {
                if (call.contains(first.mention() + " v " + second.mention())) {
                    win(first, second);
                }
            }
        }
    }
}
