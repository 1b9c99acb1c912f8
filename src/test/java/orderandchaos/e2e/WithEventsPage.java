package orderandchaos.e2e;

import java.time.Duration;
import java.util.stream.IntStream;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import orderandchaos.standin.User;

/** The bot, a manager with the Events page open, and a channel for news. */
abstract class WithEventsPage extends WithPuzzles {
    final Channel news = club.channel("news");
    final User boss = discord.user("boss");

    Message events() {
        club.manager(boss);
        Message panel = boss.in(general).command("admin").message();
        boss.click(panel, "Events");
        return panel;
    }

    /** Lets Order win a game, and ends the season with it. */
    void crown(User winner, User loser) {
        play(game(winner, loser, general), winner, loser, ORDER_WINS);
        Message panel = events();
        boss.click(panel, "End season");
        boss.click(panel, "End season");
        pass(Duration.ofSeconds(1));
    }

    /** Lets time pass in steps, so that whatever is retried comes round several times. */
    void waitMinutes(int minutes) {
        IntStream.range(0, 2 * minutes).forEach(step -> pass(Duration.ofSeconds(30)));
    }
}
