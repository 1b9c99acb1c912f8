package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import orderandchaos.standin.Server;
import orderandchaos.standin.User;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Games under a user install, in a server whose AutoMod blocks every public board. */
class AutoModTest extends WithBot {
    private final Server strict = discord.serverWithoutBot("Strict");
    private final Channel chat = strict.channel("chat");

    @Test
    void acceptSaysWhyAndLeavesNoGame() {
        strict.blockEmojiSpam();
        Message challenge = ann.in(chat).command("challenge", "opponent", bob).message();

        Reply accept = bob.startClick(challenge, "Accept");
        chat.awaitMessage("AutoMod");
        settle();

        assertThat(accept.wasAnswered()).isTrue();
        assertCalledOff(bob, "ABORTED");
        assertThat(challenge.labels()).isEmpty();
    }

    @Test
    void aQuickMatchInOneChannelIsCalledOffAndBarsNobody() {
        strict.blockEmojiSpam();
        command(ann, chat, "quickmatch");
        command(bob, chat, "quickmatch");

        assertCalledOff(bob, "ABORTED");
        assertThat(bob.in(general).command("quickmatch").text()).contains("Looking for an opponent");
    }

    @Test
    void aJoinInTheHostsChannelIsCalledOff() {
        strict.blockEmojiSpam();
        String code = ann.in(chat).command("invite").text().split("`", -1)[1];
        bob.in(chat).command("join", "code", code);
        settle();

        assertCalledOff(bob, "ABORTED");
    }

    @Test
    void aRematchIsCalledOff() {
        Message board = game(ann, bob, chat);
        resign(ann, board);
        ann.click(board, "Rematch");
        strict.blockEmojiSpam();

        bob.startClick(board, "Rematch");
        chat.awaitMessage("AutoMod");
        settle();

        assertCalledOff(bob, "ABORTED", "ABORTED");
    }

    @Test
    void aRematchThatOnlyAMutedPlayerWouldSeeIsCalledOff() {
        Message board = game(ann, bob, chat);
        resign(ann, board);
        ann.click(board, "Rematch");
        strict.mute(bob);

        bob.startClick(board, "Rematch");
        chat.awaitMessage("AutoMod");
        settle();

        assertThat(rows("SELECT ending FROM game")).containsExactly("ABORTED", "ABORTED");
        assertThat(privateTexts(bob)).anyMatch(text -> text.contains("permissions"));
    }

    @Test
    void aSecondGameCancelsItsMatch() {
        Message board = game(ann, bob, chat, "match", true);
        play(board, ann, bob, "a1X b2O");
        Message question = privateAnswer(ann.click(board, "⋯"));
        strict.blockEmojiSpam();

        ann.click(question, "Resign");
        settle();

        assertCalledOff(bob, "RESIGNATION", "STOPPED");
        assertThat(rows("SELECT voided FROM game WHERE id = 1")).containsExactly("1");
    }

    @Test
    void aSharedBoardThatIsBlockedLaterCostsNobodyTheGame() {
        Message board = game(ann, bob, chat);
        play(board, ann, bob, "a1X b2O");
        strict.blockEmojiSpam();

        command(bob, chat, "board");

        assertCalledOff(bob, "STOPPED");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPlayerWithABoardOfTheirOwnGetsItPrivately(boolean waiting) {
        strict.blockEmojiSpam();
        command(ann, waiting ? chat : general, "quickmatch");
        command(bob, waiting ? general : chat, "quickmatch");

        Message open = general.awaitMessage(message -> message.hasButton("⋯"));
        Message hidden = privateBoard(waiting ? ann : bob);
        move(ann, waiting ? hidden : open, "a1X");
        move(bob, waiting ? open : hidden, "b2O");

        assertThat(position(hidden)).isEqualTo(position(open));
        assertThat(chat.messages()).noneMatch(message -> message.text().contains("on its way"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"play", "passplay"})
    void aGameAloneGoesOnPrivately(String command) {
        strict.blockEmojiSpam();
        command(ann, chat, command);

        move(ann, privateBoard(ann), "a1X");
    }

    @Test
    void aPublicLadderMatchGoesOnPrivately() {
        strict.blockEmojiSpam();
        ann.startClick(ann.in(chat).command("ladder", "private", false).message(), "Play")
                .kind();
        settle();

        move(ann, privateBoard(ann), "a1X");
    }

    private void command(User user, Channel channel, String name) {
        user.in(channel).command(name);
        settle();
    }

    private List<String> privateTexts(User user) {
        return chat.messagesSeenBy(user).stream()
                .filter(Message::isPrivate)
                .map(Message::text)
                .toList();
    }

    private Message privateBoard(User player) {
        assertThat(privateTexts(player))
                .filteredOn(text -> text.contains("AutoMod"))
                .hasSize(1);
        return chat.awaitMessage(message -> message.isPrivateTo(player) && message.hasButton("⋯"));
    }

    private void assertCalledOff(User told, String... endings) {
        assertThat(rows("SELECT ending FROM game ORDER BY id")).containsExactly(endings);
        pass(Duration.ofMinutes(1));
        assertThat(privateTexts(told))
                .filteredOn(text -> text.contains("AutoMod"))
                .hasSize(1);
        assertThat(chat.messages())
                .filteredOn(message -> message.text().contains("called off"))
                .hasSize(1);
        assertThat(ann.pings())
                .noneMatch(ping -> !ping.isDeleted() && ping.text().contains("started"));
    }
}
