package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.time.Duration;
import java.util.List;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import orderandchaos.standin.Phone;
import orderandchaos.standin.Reply;
import orderandchaos.standin.Snapshot;
import org.junit.jupiter.api.Test;

class HelpTest extends WithBot {
    @Test
    void helpOpensWithTheRulesAndPagesTheRest() {
        Message help = ann.in(general).command("help").message();
        assertThat(help.isPrivateTo(ann)).isTrue();
        assertThat(help.text()).contains("either X or O", "Sniderman", "1981");
        assertThat(Phone.words(help)).isLessThan(45);

        ann.click(help, "Tips");
        assertThat(help.text()).contains("Tap a cell", "Six in a row", "**opposite** symbol");
        ann.click(help, "Commands");
        assertThat(discord.application().commandNames())
                .filteredOn(name -> !help.text().contains("</" + name))
                .containsExactly("help");
        ann.click(help, "Rules");
        assertThat(help.text()).contains("either X or O");
        assertThat(rows("SELECT id FROM player")).isEmpty();
    }

    @Test
    void howToPlayAnswersPrivatelyAndLeavesTheChallengeOpen() {
        Message challenge =
                ann.in(general).command("challenge", "opponent", bob).message();
        assertThat(challenge.button("How to play").id()).isEqualTo("1:help:rules");
        assertThat(challenge.buttons())
                .filteredOn(button -> button.style() != ButtonStyle.SECONDARY.getKey())
                .extracting(Snapshot.Button::label, Snapshot.Button::style)
                .containsExactly(tuple("Accept", ButtonStyle.SUCCESS.getKey()));

        Message rules = bob.click(challenge, "How to play").message();
        assertThat(rules.isPrivateTo(bob)).isTrue();
        assertThat(rules.text()).contains("either X or O", "Tap a cell");
        assertThat(privateAnswer(bob.click(rules, "Learn")).text()).contains("Lesson 1 of 5");

        assertRefused(bob.clickId(challenge, "1:help:page:tips"), "don’t know that control");
        bob.click(challenge, "Accept");
        assertThat(challenge.labels()).contains("C3");
    }

    @Test
    void oneTapStartsAGameAgainstTheAi() {
        Message help = ann.in(general).command("help").message();

        ann.click(help, "Play the AI");
        settle();

        move(ann, general.lastMessage(), "c3X");
        assertThat(help.text()).contains("either X or O");
    }

    @Test
    void pickingAFriendChallengesThem() {
        club.nickname(bob, "Bobby");
        Message help = ann.in(general).command("help").message();
        assertRefused(ann.chooseUser(help, ann), "can’t challenge yourself");
        assertRefused(ann.chooseUser(help, discord.otherBot("dice")), "Other bots can’t play");
        assertRefused(ann.clickId(help, "1:help:friend"), "don’t know that control");

        Message challenge = ann.chooseUser(help, bob).message();
        assertThat(challenge.isPrivate()).isFalse();
        assertThat(bob.pings()).containsExactly(challenge);

        settle();
        pass(Duration.ofHours(1));
        assertThat(challenge.text()).contains("has expired");
        assertThat(help.text()).contains("either X or O");

        Message declined = ann.chooseUser(help, bob).message();
        bob.click(declined, "Decline");
        assertThat(declined.text()).contains("**Bobby** declined");

        ann.chooseUser(help, discord.bot());
        settle();
        assertThat(general.lastMessage().labels()).contains("C3");
    }

    @Test
    void aPickThatIsAnsweredLateStillPostsOneChallenge() {
        Message help = ann.in(general).command("help").message();
        hold("handler");
        assertThat(ann.startChooseUser(help, bob).kind()).isEqualTo(Reply.Kind.DEFERRED_UPDATE);
        release();
        settle();

        assertThat(general.messages()).hasSize(1).isEqualTo(bob.pings());
        assertThat(bob.click(general.lastMessage(), "Accept").message().labels())
                .contains("C3");
    }

    @Test
    void aFriendCanBePickedWhereTheBotIsAGuestButNotWhereNobodyElseReads() {
        for (Channel chat : List.of(
                discord.friendDm(ann, bob), discord.serverWithoutBot("Away").channel("chat"))) {
            Message challenge =
                    ann.chooseUser(ann.in(chat).command("help").message(), bob).message();
            bob.click(challenge, "Accept");
            settle();
            assertThat(challenge.labels()).contains("C3");
        }

        Message alone = ann.in(discord.botDm(ann)).command("help").message();
        assertThat(alone.menus()).isEmpty();
        assertThat(alone.text()).contains("/invite");
    }

    @Test
    void theLessonsLeadFromTheHelpToAFirstPuzzle() {
        Message help = ann.in(general).command("help").message();
        Message board = privateAnswer(ann.click(help, "Learn"));
        List<String> answers = List.of("f3X", "c3O", "c3O", "c4O", "e2O");

        assertThat(board.isPrivateTo(ann)).isTrue();
        for (int lesson = 1; lesson <= answers.size(); lesson++) {
            assertThat(board.text()).contains("Lesson " + lesson + " of 5");
            move(ann, board, answers.get(lesson - 1));
            assertThat(board.text()).contains("✅");
            ann.click(board, lesson < answers.size() ? "Next lesson" : "Try a puzzle");
            settle();
        }

        assertThat(board.text()).contains("**Practice puzzle** · Easy");
        assertThat(help.text()).contains("Order and Chaos");
        assertThat(privateAnswer(ann.click(help, "Learn")).labels()).contains("A1");
    }

    @Test
    void aWrongMoveInALessonIsShownAndExplained() {
        Message help = ann.in(general).command("help").message();
        Message board = privateAnswer(ann.clickId(help, "1:puzzle:open:lesson:block"));

        move(ann, board, "c3X");
        assertThat(board.text()).contains("X on C3 makes five", "**opposite** symbol");
        ann.click(board, "Try again");
        move(ann, board, "a1O");
        assertThat(board.text()).contains("Not O on A1.** Order answers X on C3.");
        ann.click(board, "Give up");
        settle();

        assertThat(board.text()).contains("The answer:** O on C3.");
        assertThat(board.labels()).containsExactly("Next lesson");
    }
}
