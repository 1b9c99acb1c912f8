package orderandchaos.discord.learn;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import orderandchaos.discord.Wording;
import orderandchaos.engine.review.Review;
import orderandchaos.engine.review.Step;
import orderandchaos.rules.Side;

/** The sentences of a review, in English and without markup. */
@Deprecated
public record ReviewText(Review review) {
    private static final Commentary ENGLISH = new Commentary(Wording.in(Locale.ENGLISH));

    public List<String> summary() {
        return ENGLISH.summary(review);
    }

    public static String title(Step step) {
        return ENGLISH.title(step);
    }

    public static List<String> comments(Step step) {
        return ENGLISH.comments(step);
    }

    public static String winner(Optional<Side> winner) {
        return ENGLISH.winner(winner);
    }
}
