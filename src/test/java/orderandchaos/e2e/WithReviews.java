package orderandchaos.e2e;

import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import orderandchaos.standin.Snapshot;
import orderandchaos.standin.User;

/** What the tests of reviews share. */
abstract class WithReviews extends WithBot {
    /** Order throws the win away with move 3, and Chaos hands it back with move 4. */
    static final String TWO_MISTAKES = "c3X d3X e4X a6O e5X c4O e3X e2O b3X a3O f3X";

    /** A game in #general that bob has resigned to ann. */
    Message resigned(String moves) {
        Message board = game(ann, bob, general);
        play(board, ann, bob, moves);
        resign(bob, board);
        return board;
    }

    Message review(User user, Channel channel, Object... options) {
        Reply reply = user.in(channel).command("review", options);
        settle();
        return reply.message();
    }

    /** Goes by the summary's menu to the first move, a moment or the last move. */
    void jump(User user, Message review, int number) {
        if (review.menus().isEmpty()) {
            press(user, review, review.hasButton("⋯") ? "⋯" : "Summary");
        }
        user.choose(
                review,
                review.menu().options().stream()
                        .map(Snapshot.Option::value)
                        .filter(value -> value.endsWith(":" + number))
                        .findFirst()
                        .orElseThrow());
        settle();
    }

    void share(User user, Message review) {
        press(user, review, "⋯", "Share");
    }

    void press(User user, Message review, String... labels) {
        for (String label : labels) {
            user.click(review, label);
            settle();
        }
    }
}
