package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import orderandchaos.standin.User;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every kind of a tournament's messages fits a phone. Controls go by their ids, since labels differ by language. */
class TournamentBudgetTest extends WithTournaments {
    private String language;

    @ParameterizedTest
    @MethodSource("orderandchaos.e2e.Budgets#languages")
    void eachFits(String language) {
        this.language = language;
        List<User> players = IntStream.rangeClosed(1, 14)
                .mapToObj(number -> discord.user("Alexandra" + number).locale(language))
                .toList();
        User player = players.get(0);
        card = org.locale(language)
                .in(general)
                .command("tournament create", "name", "Friday Night Swiss", "starts", "in 1h")
                .message();
        players.forEach(each -> each.startClickId(card, "1:tournament:join:1").kind());
        settle();
        fits("open", card);
        fits("joined", newest(player, general));
        pass(Duration.ofMinutes(50));
        fits("starting", general.lastMessage());
        pass(Duration.ofMinutes(30));
        fits("overdue", general.lastMessage());

        click(org, card, "organise:start:1");
        fits("call", general.lastMessage());
        fits("waiting", click(player, card, "tournament:play:1"));
        fits("leave", click(player, card, "tournament:leave:1"));
        fits("pairings", click(player, click(player, card, "tournament:standings:1"), "tournament:round:1:1:0"));
        Message panel = click(org, card, "organise:open:1");
        click(org, panel, "organise:pause:1");
        click(org, panel, "organise:remove:1:14");
        click(org, panel, "organise:extend:1");
        fits("manage", panel);
        assertThat(org.startClickId(panel, "1:organise:form:1").kind()).isEqualTo(Reply.Kind.FORM);
        org.startChooseId(panel, "1:organise:ask_remove:1", "1:organise:player:2")
                .kind();
        settle();
        fits("remove", panel);
        pass(Duration.ofMinutes(9));
        fits("reminder", general.lastMessage());
        pass(Duration.ofMinutes(1));
        fits("missed", general.lastMessage());
        fits("running", card);
        fits("table", click(player, card, "tournament:standings:1"));

        click(org, panel, "organise:resume:1");

        click(org, panel, "organise:decide:1:2:1:7:first_wins");
        fits("end", general.lastMessage());
        fits("finished", card);
        org.startChooseId(panel, "1:organise:ask_verdict:1", "1:organise:pairing:2:1:7")
                .kind();
        settle();
        fits("result", panel);
        org.startChooseId(panel, "1:organise:correct:1:2:1:7", "second_wins").kind();
        settle();
        fits("confirm", panel);
        click(org, panel, "organise:decide:1:2:1:7:second_wins");
        assertThat(rows("SELECT seed FROM final_line WHERE champion")).containsExactly("7");
        fits("correction", general.lastMessage());
    }

    private Message click(User user, Message message, String id) {
        user.startClickId(message, "1:" + id).kind();
        settle();
        return newest(user, general);
    }

    private void fits(String name, Message message) {
        Budgets.assertFits("tournament-" + name + "-" + language, message);
    }
}
