package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import net.dv8tion.jda.api.Permission;
import orderandchaos.play.PlaySettings;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import orderandchaos.standin.User;
import org.junit.jupiter.api.Test;

/** Which games someone who is not playing can find, watch and review. */
class SightTest extends WithReviews {
    private final Channel lounge = club.channel("lounge");
    private final User dan = discord.user("dan");
    private int games;

    @Override
    protected PlaySettings limits() {
        return new PlaySettings(25, 5, 1000, 3, 2);
    }

    @Test
    void aChannelIsSeenByThoseWhomItsOverwritesLetIn() {
        club.manager(dan);

        assertSeenOnlyBy(general, cat, dan);
        assertSeenOnlyBy(club.channel("by-name").onlyFor(ann, bob, cat), cat);
        assertSeenOnlyBy(club.channel("not-cat").closeTo(cat), dan);
        assertSeenOnlyBy(club.channel("by-role").onlyManagersMay(Permission.VIEW_CHANNEL), dan);
        assertSeenOnlyBy(club.channel("no-history").onlyManagersMay(Permission.MESSAGE_HISTORY), dan);
        assertSeenOnlyBy(club.channel("by-name").thread("under-it"), cat);
        assertSeenOnlyBy(club.forumPost("forum", "post"), cat, dan);
    }

    @Test
    void whatCannotBeKnownIsUnseen() {
        assertSeenOnlyBy(general.privateThread("secret").addBot());
        assertSeenOnlyBy(general.privateThread("without-the-bot"));
        assertSeenOnlyBy(club.channel("adults").restrictByAge());
        assertSeenOnlyBy(club.unannouncedChannel("unknown"));
        assertSeenOnlyBy(discord.server("Other").channel("chat"));
    }

    @Test
    void aChannelThatIsClosedHiddenArchivedOrDeletedLaterTakesItsGamesAlong() {
        List<Channel> channels = List.of(club.channel("a"), club.channel("b"), general.thread("c"), club.channel("d"));
        channels.forEach(channel -> assertSeenOnlyBy(channel, cat, dan));

        channels.get(0).closeTo(cat);
        channels.get(1).deny(Permission.VIEW_CHANNEL);
        channels.get(2).archive();
        channels.get(3).delete();

        assertThat(history(cat, ann).text()).contains("no finished games that you can see");
        restart();
        assertThat(history(cat, ann).text()).contains("no finished games that you can see");
        assertThat(history(dan, ann).labels()).containsExactly("Review 1");
    }

    @Test
    void aPrivateThreadShowsItsGamesToThoseInIt() {
        Channel thread = general.privateThread("secret");
        game(ann, bob, thread);

        assertThat(cat.in(thread).command("watch").message().labels()).contains("Watch 1");
    }

    @Test
    void aPrivateBoardIsNobodyElsesToSee() {
        Message board = ann.in(general)
                .command("play", "side", "chaos", "private", true)
                .message();
        settle();
        Message list = cat.in(general).command("watch").message();

        assertThat(list.text()).contains("No live games");
        assertRefused(cat.clickId(list, "1:watch:follow:1"), "not on a public board");
        resign(ann, board);
        assertThat(history(cat, ann).text()).contains("no finished games");
        assertThat(history(ann, ann).labels()).containsExactly("Review 1");
    }

    @Test
    void aQuickMatchOpponentInAClosedChannelStaysAnonymous() {
        ann.in(general).command("quickmatch");
        bob.in(club.channel("staff").onlyFor(bob)).command("quickmatch");
        Message board = general.awaitMessage(message -> message.hasButton("⋯"));
        settle();
        move(ann, board, "c3X");

        Message watch = cat.in(lounge).command("watch").message();
        press(cat, watch, "Watch 1");
        resign(ann, board);
        pass(Duration.ofSeconds(1));

        assertThat(watch.history())
                .allSatisfy(
                        look -> assertThat(look.text()).contains("Anonymous").doesNotContain("bob"));
        assertThat(history(cat, ann).text()).contains("Anonymous player").doesNotContain("bob");
        assertThat(review(cat, lounge, "game", 1).text())
                .contains("Anonymous player")
                .doesNotContain("bob");
        assertThat(history(cat, bob).text()).contains("no finished games");
    }

    @Test
    void onlyItsPlayersShareAGameOutsideItsChannel() {
        resigned("c3X d3X");

        Message elsewhere = review(cat, lounge, "game", 1);
        press(cat, elsewhere, "⋯");
        assertThat(privateAnswer(cat.click(elsewhere, "Share")).text()).contains("only its players");
        assertThat(lounge.messages()).isEmpty();
        share(cat, review(cat, general, "game", 1));
        assertThat(general.lastMessage().text()).contains("Review of game 1");
    }

    @Test
    void anotherMembersHistoryComesInPages() {
        for (int count = 0; count < 9; count++) {
            resign(bob, game(ann, bob, general));
        }
        Message history = history(cat, bob);
        assertThat(history.text()).contains("Public games of **bob**");
        assertThat(history.labels()).startsWith("Review 9").doesNotContain("Review 1");

        press(cat, history, "Older");

        assertThat(history.text()).contains("No result against **ann**", "Chaos · aborted");
        assertThat(history.labels()).contains("Review 1").doesNotContain("Review 9");
        assertThat(history(cat, dan).text()).contains("no finished games");
    }

    /** Plays a game there, and has cat and dan look for it from another channel in every way. */
    private void assertSeenOnlyBy(Channel channel, User... expected) {
        Message board = game(ann, bob, channel);
        move(ann, board, "c3X");
        int number = ++games;
        List<User> readers = List.of(cat, dan);

        assertThat(readers)
                .as("the list, for %s", channel)
                .filteredOn(reader ->
                        reader.in(lounge).command("watch").message().labels().contains("Watch " + number))
                .containsExactly(expected);
        assertThat(readers)
                .as("the button, for %s", channel)
                .filteredOn(reader -> reader.clickId(history(reader, reader), "1:watch:follow:" + number)
                        .text()
                        .contains("**ann**"))
                .containsExactly(expected);
        resign(ann, board);
        assertThat(readers)
                .as("the history, for %s", channel)
                .filteredOn(reader -> history(reader, ann).labels().contains("Review " + number))
                .containsExactly(expected);
        assertThat(readers)
                .as("the review, for %s", channel)
                .filteredOn(
                        reader -> review(reader, lounge, "game", number).text().contains("Review of game"))
                .containsExactly(expected);
    }

    private Message history(User reader, User player) {
        return reader.in(lounge).command("history", "player", player).message();
    }
}
