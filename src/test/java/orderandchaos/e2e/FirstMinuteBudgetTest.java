package orderandchaos.e2e;

import java.time.Duration;
import java.util.Optional;
import java.util.stream.IntStream;
import orderandchaos.discord.text.Contacts;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import orderandchaos.standin.Role;
import orderandchaos.standin.View;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The help, offers, settings and {@code /admin} fit a phone in every language. */
class FirstMinuteBudgetTest extends WithBot {
    private String language = "";

    @Override
    protected Contacts contacts() {
        return new Contacts(Optional.of("https://example.org/privacy"), Optional.of("owner@example.org"));
    }

    @ParameterizedTest
    @MethodSource("orderandchaos.e2e.Budgets#languages")
    void everyMessageFits(String locale) {
        language = locale;
        club.manager(ann.locale(locale));
        bob.locale(locale);
        help();
        offers();
        settings();
        corrections();
        events();
    }

    private void help() {
        Message help = open("help");
        fits("help-rules", ann.clickId(help, "1:help:rules").message());
        press("help-tips", help, "1:help:page:tips");
        press("help-commands", help, "1:help:page:commands");
    }

    private void offers() {
        open("challenge");
        fits(
                "challenge-match",
                ann.in(general)
                        .command("challenge", "opponent", bob, "match", true, "side", "order")
                        .message());
        open("invite");
        fits("invite-earlier", ann.in(general).command("invite").awaitFollowUp());
        Message queue = open("quickmatch");
        pass(Duration.ofSeconds(31));
        fits("quickmatch-lingering", queue);
    }

    private void settings() {
        Message preferences = open("preferences");
        for (String turn : new String[] {"pings:off", "challenges:off", "public_name:on"}) {
            ann.clickId(preferences, "1:preferences:turn:" + turn);
        }
        fits("preferences-turned", preferences);
        game(bob, cat, general);
        Message privacy = bob.in(general).command("privacy").message();
        fits("privacy", privacy);
        fits("privacy-question", bob.clickId(privacy, "1:privacy:ask").snapshot());
    }

    private void corrections() {
        Message board = game(cat, bob, general);
        playToFive(board);
        Message panel = open("admin");
        press("admin-corrections", panel, "1:admin:page:corrections");
        for (String correction : new String[] {"stop", "void"}) {
            press("admin-" + correction, panel, "1:admin:list:" + correction);
            fits(
                    "admin-" + correction + "-question",
                    ann.choose(panel, panel.menu().values().get(0)).snapshot());
        }
        press("admin-reset", panel, "1:admin:ask_afresh");
        press("admin-listing", panel, "1:listing:page:wins:0");
        fits("admin-export", ann.clickId(panel, "1:export:open").message());
        press("admin-season", panel, "1:season:ask:1");
    }

    /** Each page at its fullest, with warnings and news. */
    private void events() {
        Message panel = open("admin");
        Channel[] channels =
                IntStream.range(0, 25).mapToObj(n -> club.channel("room" + n)).toArray(Channel[]::new);
        fits("admin-channels", ann.chooseChannels(panel, channels).snapshot());

        press("admin-events", panel, "1:admin:page:events");
        ann.chooseChannels(panel, channels[0]);
        channels[0].delete();
        press("admin-events-news", panel, "1:season:end:1");

        press("admin-roles", panel, "1:admin:page:roles");
        Role hosts = club.role("Hosts");
        ann.chooseRoles(panel, panel.menus().get(1).placeholder(), hosts);
        hosts.delete();
        ann.chooseRoles(panel, panel.menu().placeholder(), club.managedRole("Boosters"));
        fits("admin-roles-news", panel);
    }

    /** By ids, which are the same in every language. */
    private void playToFive(Message board) {
        String[] moves = ORDER_WINS.split(" ", -1);
        for (int revision = 0; revision < moves.length; revision++) {
            (revision % 2 == 0 ? cat : bob).clickId(board, "1:game:put:2:" + revision + ":" + moves[revision]);
            settle();
        }
    }

    private Message open(String command) {
        Message answer = ann.in(general).command(command).message();
        fits(command, answer);
        return answer;
    }

    private void press(String name, Message message, String id) {
        ann.clickId(message, id);
        settle();
        fits(name, message);
    }

    private void fits(String name, View message) {
        Budgets.assertFits(name + "-" + language, message);
    }
}
