package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import orderandchaos.play.PlaySettings;
import orderandchaos.standin.Attachment;
import orderandchaos.standin.Message;
import orderandchaos.standin.Snapshot;
import orderandchaos.standin.User;
import org.junit.jupiter.api.Test;

/** All that the bot shows, in a made-up language and with the longest names. */
class WordingTest extends WithBot {
    /** Discord's markup, what is typed, and the names of cells and symbols, which are the same in every language. */
    private static final Pattern NOT_WORDS =
            Pattern.compile("<[^<>]+>|https://\\S+|`[^`]*`|\\b([A-Fa-f][1-6][XO]?|[A-FXO])(?![A-Za-z])");

    @Override
    protected PlaySettings limits() {
        return new PlaySettings(25, 5, 1000, 3, 2);
    }

    /** The stand-in fails the test if a message is over any of Discord's limits. */
    @Test
    void noEnglishBypassesTheBundleAndTheLongestNamesFit() {
        ann.locale("th").displayName("🐉".repeat(32));
        bob.locale("th").displayName("_".repeat(32));

        List<Snapshot> seen = new Tour(this, general, ann, bob).take();

        assertThat(seen).hasSizeGreaterThan(80);
        assertThat(seen.stream().flatMap(WordingTest::texts).distinct())
                .filteredOn(text -> Pattern.compile("[A-Za-z]")
                        .matcher(NOT_WORDS.matcher(text).replaceAll(""))
                        .find())
                .isEmpty();
    }

    @Test
    void theLongestTranslationsFitWithTheLongestNames() {
        ann.locale("vi").displayName("_".repeat(32));
        bob.locale("vi").displayName("🐉".repeat(32));

        assertThat(new Tour(this, general, ann, bob).take()).hasSizeGreaterThan(80);
    }

    @Test
    void aSharedMessageKeepsItsLanguageAndAPrivateOneHasItsReaders() {
        Message board = ann.locale("th").in(general).command("play").message();
        restart();

        assertThat(bob.click(board, "C3").text()).startsWith("You are not playing");
        ann.locale("en-GB").click(board, "C3");
        assertThat(board.text()).contains("C3").doesNotContain("marked:");

        club.community("en-US");
        assertThat(ann.locale("th").in(general).command("passplay").text()).contains("Move 1");
        assertThat(bob.locale("ja").in(general).command("history").text()).startsWith("You have no finished");
    }

    @Test
    void theLongestListOfGamesFits() {
        club.manager(cat);
        for (int number = 0; number < 26; number++) {
            User host = discord.user("host" + number).displayName("🐉".repeat(32));
            User guest = discord.user("guest" + number).displayName("🐉".repeat(32));
            guest.click(host.in(general).command("challenge").message(), "Accept");
        }
        Message panel = cat.in(general).command("admin").message();

        cat.clickId(panel, "1:admin:list:stop");

        assertThat(panel.menu().options()).hasSize(25);
    }

    private static Stream<String> texts(Snapshot message) {
        return Stream.of(
                        message.text().lines(),
                        message.labels().stream(),
                        message.menus().stream().map(Snapshot.Menu::placeholder),
                        message.menus().stream()
                                .filter(menu ->
                                        !menu.selectsChannels() && !menu.id().contains("language"))
                                .flatMap(menu -> menu.options().stream())
                                .flatMap(option -> Stream.of(option.label(), option.description())),
                        message.files().stream().map(Attachment::altText))
                .flatMap(texts -> texts);
    }
}
