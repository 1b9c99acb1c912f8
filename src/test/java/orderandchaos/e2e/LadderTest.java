package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.Level;
import orderandchaos.engine.Rung;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import org.junit.jupiter.api.Test;

class LadderTest extends WithBot {
    private final Engine engine = new Engine(EngineSettings.DEFAULT);

    @Test
    void aNewcomerPassesTheFirstRungAndIsOfferedTheNext() {
        Reply ladder = ann.in(general).command("ladder");
        assertThat(ladder.isPrivate()).isTrue();
        assertThat(ladder.text()).contains("0 of 12 rungs passed", "Next is **🐣 Chick**");
        assertThat(rows("SELECT * FROM player")).isEmpty();

        Message first = boardAfter(() -> ann.click(ladder.message(), "Play 🐣 Chick"));
        assertThat(first.isPrivateTo(ann)).isTrue();
        assertThat(first.text()).contains("rung 1", "🐣 Chick");
        Message second = boardAfter(() -> playWell(first));
        assertThat(first.labels()).doesNotContain("Rematch", "Try again", "Ladder");
        playWell(second);

        assertThat(second.history()).anyMatch(look -> look.text().contains("🏁 **ann** wins the match"));
        assertThat(second.text()).contains("**ann** wins the match", "Rung 1 passed!", "🦜 Parrot");
        assertThat(second.labels())
                .startsWith("Play 🦜 Parrot", "Review", "Ladder")
                .doesNotContain("Rematch");
        assertThat(ann.in(general).command("stats").text())
                .contains("Ladder games: **1–0**", "Rung **1** of 12: 🐣 Chick")
                .doesNotContain("Easy");
        assertThat(bob.in(general).command("leaderboard", "board", "ladder").text())
                .contains("**ann** · rung 1, 🐣 Chick · 1 attempt");
        assertThat(List.of(general, discord.botDm(bob)))
                .allSatisfy(place ->
                        assertThat(bob.in(place).command("leaderboard").text()).contains("rung 1, 🐣 Chick"));
        assertThat(ann.in(general).command("history").text())
                .contains("Match won against **🐣 Chick**")
                .doesNotContainIgnoringCase("no result");
        pass(Duration.ofSeconds(1));
        restart();
        pass(Duration.ofMinutes(1));
        assertThat(general.messages())
                .filteredOn(message -> message.text().contains("**ann** beat 🐣 Chick and passed rung 1 of 12"))
                .singleElement()
                .satisfies(post -> {
                    assertThat(post.pinged()).isEmpty();
                    assertThat(bob.click(post, "Try the ladder").text())
                            .as("an onlooker")
                            .contains("0 of 12 rungs passed");
                });

        Message standing = ann.click(second, "Ladder").message();
        assertThat(standing.text()).contains("1 of 12 rungs passed", "Next is **🦜 Parrot**");
        Message replay = boardAfter(() -> ann.choose(standing, "1"));
        assertThat(replay.text()).contains("rung 1");
        leave(replay);
        assertThat(boardAfter(() -> ann.click(second, "Play 🦜 Parrot")).text()).contains("rung 2");
        assertThat(announcing()).containsExactly("1", "1", "1");
    }

    @Test
    void aLostMatchIsAnAttemptAndOffersAnother() {
        Message ladder = ann.in(general).command("ladder", "private", true).message();
        Message second = leave(boardAfter(() -> ann.click(ladder, "Play 🐣 Chick")));

        assertThat(second.history()).anyMatch(look -> look.text().contains("🏁 **🐣 Chick** wins the match"));
        assertThat(second.text()).contains("It takes a win to pass rung 1.");
        assertThat(ann.in(general).command("ladder").text()).contains("1 attempt so far");
        assertThat(ann.in(general).command("stats").text()).contains("Ladder games: **0–1**");
        assertThat(boardAfter(() -> ann.click(second, "Try again")).isPrivate()).isTrue();
        assertThat(announcing()).containsExactly("0", "0");
    }

    @Test
    void noPassIsAnnouncedFromAPublicMatchOrWhereNoneCouldBePlayed() {
        Message open = ann.in(general).command("ladder", "private", false).message();
        Message board = boardAfter(() -> ann.click(open, "Play 🐣 Chick"));
        assertThat(board.isPrivate()).isFalse();
        assertThat(bob.click(leave(board), "Try again").text())
                .as("an onlooker")
                .contains("0 of 12 rungs passed");

        general.deny(Permission.MESSAGE_SEND);
        Message ladder = ann.in(general).command("ladder").message();
        assertThat(boardAfter(() -> ann.click(ladder, "Play 🐣 Chick")).isPrivate())
                .isTrue();

        assertThat(announcing()).containsExactly("0", "0");
    }

    @Test
    void helpIsConfirmedOnceAndShowsOnBothBoards() {
        Message ladder = ann.in(general).command("ladder").message();
        Message first = boardAfter(() -> ann.click(ladder, "Play 🐣 Chick"));
        move(ann, first, "c3X");
        assertThat(privateAnswer(ann.click(first, "Hint")).text()).contains("can’t pass the rung");
        Message question = more(ann, first);
        assertThat(question.text()).contains("can’t pass the rung");
        ann.click(question, "Undo");
        settle();

        Message second = boardAfter(() -> playWell(first));
        assertThat(second.text()).contains("assisted");
        playWell(second);

        assertThat(second.text()).contains("win without help");
        assertThat(second.labels()).contains("Try again");
    }

    @Test
    void theRivalMovesAfterARestartAndTheLadderLeadsBackToTheMatch() {
        Message ladder = ann.in(general).command("ladder").message();
        Message first = boardAfter(() -> ann.click(ladder, "Play 🐣 Chick"));
        stop();
        new Sql(database()).run("UPDATE game SET moves = 'c3X', revision = 1, awaits_ai = 1");
        start();
        pass(Duration.ofSeconds(1));
        assertThat(position(first).stones()).isEqualTo(2);

        assertThat(privateAnswer(ann.click(ladder, "Play 🐣 Chick")).text()).contains("already have a ladder match");
        Message standing = ann.in(general).command("ladder").message();
        assertThat(standing.text()).contains("Your match against **🐣 Chick** is under way.");
        assertThat(position(boardAfter(() -> ann.click(standing, "Continue the match")))
                        .stones())
                .isEqualTo(2);
    }

    @Test
    void everyRungHasANameAndAHabitThatFitsAMenu() {
        Wording words = Wording.in(Locale.ENGLISH);

        assertThat(Rung.ALL.stream().map(rung -> Names.of(words, rung))).doesNotHaveDuplicates();
        assertThat(Rung.ALL)
                .allMatch(rung -> words.of("rung.habit." + rung.number()).length() <= 100);
    }

    /** For each match, whether a pass would be announced. */
    private List<String> announcing() {
        return rows("SELECT announces_pass FROM game WHERE match_game = 1 ORDER BY id");
    }

    /** The live board that is posted because of this. */
    private Message boardAfter(Runnable action) {
        action.run();
        settle();
        long id = Long.parseLong(
                rows("SELECT message_id FROM copy ORDER BY id DESC LIMIT 1").get(0));
        return general.messagesSeenBy(ann).stream()
                .filter(message -> message.id() == id)
                .findFirst()
                .orElseThrow();
    }

    /** Resigns game 1, which decides the match, and gives the board of game 2. */
    private Message leave(Message first) {
        Message second = boardAfter(() -> resign(ann, first));
        assertThat(second.button("Finish").style()).isNotEqualTo(ButtonStyle.DANGER.getKey());
        ann.click(second, "Finish");
        settle();
        return second;
    }

    private void playWell(Message board) {
        while (board.hasButton("⋯") && !board.hasButton("Finish")) {
            move(ann, board, engine.choose(position(board), Level.HARD, 1).toString());
        }
        if (board.hasButton("Finish")) {
            ann.click(board, "Finish");
            settle();
        }
    }
}
