package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import orderandchaos.standin.Message;
import orderandchaos.standin.Phone;
import orderandchaos.standin.User;
import org.junit.jupiter.api.Test;

class ReviewBudgetTest extends WithReviews {
    /** Order misses a forcing line with move 13. */
    private static final String GAME = "c3X d4O c4X c2O d3X e3O b4X d2O b3O c5O e5X a1O f6O a2X";

    private static final int MOST_WORDS = 40;

    @Test
    void everyKindOfMessageFitsInEveryLanguage() {
        resigned(GAME);
        Message practice = cat.in(general).command("passplay").message();
        settle();
        play(practice, cat, cat, "c1X c2X c3X a6O c4X");
        for (String language : Budgets.languages()) {
            List.of(ann, bob, cat).forEach(user -> user.locale(language));
            for (User reader : List.of(ann, bob)) {
                Message opening = review(reader, general);
                Budgets.assertFits("review-" + reader.name() + "-" + language, opening);
                assertThat(opening.snapshot().json().indexOf(".png"))
                        .isBetween(0, opening.snapshot().json().indexOf("**"));
                if (language.startsWith("en")) {
                    assertThat(Phone.words(opening)).isLessThanOrEqualTo(MOST_WORDS);
                }
            }
            Message review = review(ann, general);
            for (String page : List.of("next:1:4", "next:1:12", "next:1:13", "summary:1:0", "replay:1:0")) {
                ann.clickId(review, "1:review:" + page);
                settle();
                Budgets.assertFits("review-" + page.replace(':', '-') + "-" + language, review);
            }
            ann.clickId(review, "1:review:share:1:0");
            settle();
            Budgets.assertFits("review-shared-" + language, general.lastMessage());
            Budgets.assertFits("hint-" + language, privateAnswer(cat.clickId(practice, "1:hint:ask:2:5")));
            pass(Duration.ofMinutes(1));
        }
    }

    @Test
    void soDoTheRefusalsThatNameOnesOwnGame() {
        resigned(QUICK_TO_REVIEW.replace(" f3X", ""));
        ann.in(general).command("play", "side", "order");
        settle();
        new Sql(database()).run("UPDATE game SET moves = (SELECT moves FROM game WHERE id = 1) WHERE id = 2");
        for (String language : Budgets.languages()) {
            Budgets.assertFits("review-assist-" + language, review(ann.locale(language), general));
            Budgets.assertFits("review-refused-" + language, review(ann, general, "game", 2));
        }
    }
}
