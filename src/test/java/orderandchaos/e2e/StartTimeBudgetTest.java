package orderandchaos.e2e;

import java.util.List;
import orderandchaos.standin.Message;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StartTimeBudgetTest extends WithTournaments {
    @ParameterizedTest
    @MethodSource("orderandchaos.e2e.Budgets#languages")
    void theZonesMenusTheRefusalsAndTheListFit(String language) {
        org.locale(language);
        Budgets.assertFits(
                "no-tournaments-" + language,
                org.in(general).command("tournament show").message());
        for (String typed : List.of("soon", "20h", "7pm CST", "in 0m", "in 99w")) {
            Budgets.assertFits(
                    "starts-" + typed.replace(' ', '-') + "-" + language,
                    org.in(general)
                            .command("tournament create", "name", "Cup", "starts", typed)
                            .message(),
                    120);
        }

        Message admin = org.in(general).command("admin").message();
        org.clickId(admin, "1:zone:times");
        Budgets.assertFits("zone-times-" + language, admin);
        org.startChooseId(admin, "1:zone:cities:0", "Europe/Paris").await();
        Budgets.assertFits("zone-cities-" + language, admin);

        create("swiss", List.of());
        create("league", List.of());
        Budgets.assertFits(
                "tournaments-" + language,
                org.in(general).command("tournament show").message());
    }
}
