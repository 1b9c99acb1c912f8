package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import orderandchaos.rules.Board;
import orderandchaos.rules.Notation;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import orderandchaos.standin.Snapshot;
import org.junit.jupiter.api.Test;

class ChallengeTest extends WithBot {
    @Test
    void playWithAnOpponentIsAChallenge() {
        assertRefused(ann.in(general).command("play", "opponent", bob, "private", true), "can’t be private");
        assertRefused(ann.in(general).command("play", "opponent", discord.otherBot("dice")), "Other bots");

        Message challenge = ann.in(general)
                .command("play", "opponent", bob, "side", "chaos")
                .message();
        assertThat(challenge.text()).contains("**ann** plays **Chaos**", "· rated");
        assertThat(bob.pings()).containsExactly(challenge);
        bob.click(challenge, "Accept");
        move(bob, challenge, "c3X");

        Reply solo =
                ann.in(general).command("play", "opponent", discord.bot(), "difficulty", "medium", "private", true);
        assertThat(solo.text()).contains("Medium");
        assertThat(solo.isPrivate()).isTrue();
    }

    @Test
    void aMemberIsChallengedFromTheirAppsMenu() {
        assertThat(discord.application()
                        .command("Challenge")
                        .at("/name_localizations/de")
                        .asText())
                .isEqualTo("Herausfordern");
        assertRefused(ann.in(general).memberMenu(ann, "Challenge"), "can’t challenge yourself");
        assertRefused(ann.in(general).memberMenu(discord.otherBot("dice"), "Challenge"), "Other bots");
        assertThat(ann.in(general).memberMenu(discord.bot(), "Challenge").text())
                .contains("Easy");

        for (Channel chat : List.of(
                general,
                discord.friendDm(ann, bob),
                discord.serverWithoutBot("Away").channel("chat"))) {
            Message challenge = ann.in(chat).memberMenu(bob, "Challenge").message();
            assertThat(challenge.text()).contains("**ann** challenges " + bob.mention());
            bob.click(challenge, "Accept");
            settle();
            assertThat(challenge.labels()).contains("C3");
        }
    }

    @Test
    void aChallengePingsTheOpponentAndItsStartPingsTheChallenger() {
        Message challenge = ann.in(general)
                .command("challenge", "opponent", bob, "side", "chaos", "clock", "5m")
                .message();
        assertThat(challenge.text()).contains("**ann** plays **Chaos**", "5 minutes a move · rated");
        assertThat(bob.pings()).containsExactly(challenge);
        assertThat(ann.pings()).isEmpty();

        bob.click(challenge, "Accept");

        assertThat(ann.awaitPing(1).text()).contains("has started, and you are Chaos");
        assertThat(challenge.text()).contains("**bob** is **Order**");
    }

    @Test
    void sidesAreRandomByDefault() {
        Set<Boolean> annIsOrder = new HashSet<>();
        for (int count = 0; count < 8; count++) {
            Message board =
                    ann.in(general).command("challenge", "opponent", bob).message();
            bob.click(board, "Accept");
            annIsOrder.add(board.text().contains("**ann** is **Order**"));
        }
        assertThat(annIsOrder).containsExactlyInAnyOrder(true, false);
    }

    @Test
    void onlyTheTargetAnswersAndOnlyTheChallengerWithdraws() {
        Message first = ann.in(general).command("challenge", "opponent", bob).message();
        Snapshot open = first.snapshot();
        assertRefused(cat.click(first, "Accept"), "for someone else");
        assertRefused(cat.click(first, "Decline"), "for someone else");
        assertRefused(ann.click(first, "Accept"), "your own challenge");
        assertRefused(bob.click(first, "Withdraw"), "for someone else");
        bob.click(first, "Decline");
        assertThat(first.text()).isEqualTo("**bob** declined the challenge from **ann**.");
        assertRefused(bob.click(open, "Accept"), "expired or been withdrawn");

        Message second = ann.in(general).command("challenge").message();
        ann.click(second, "Withdraw");
        assertThat(second.text()).isEqualTo("**ann** withdrew the challenge.");
        assertThat(second.buttons()).isEmpty();
    }

    @Test
    void anOpenChallengeSaysThatItHasExpiredAndAnAcceptedOneStaysABoard() {
        Message challenge =
                ann.in(general).command("challenge", "opponent", bob).message();
        Message board = game(ann, bob, general, "clock", "1d");
        move(ann, board, "c3X");
        Snapshot before = board.snapshot();

        pass(Duration.ofHours(1));

        assertThat(challenge.text()).contains("has expired");
        assertThat(board.snapshot()).isSameAs(before);
    }

    @Test
    void manyAcceptingAnOpenChallengeAtOnceStartOneGame() {
        Snapshot challenge = ann.in(general).command("challenge").snapshot();

        List<Reply> replies = IntStream.range(0, 10)
                .mapToObj(n -> discord.user("rival" + n).startClick(challenge, "Accept"))
                .toList();

        assertThat(replies.stream().filter(reply -> reply.await().isPrivate()))
                .hasSize(9)
                .allMatch(reply -> reply.text().contains("already been accepted"));
        assertThat(rows("SELECT id FROM game")).hasSize(1);
    }

    @Test
    void yourselfAndOtherBotsAreRefusedAndThisBotPlays() {
        assertRefused(ann.in(general).command("challenge", "opponent", ann), "can’t challenge yourself");
        assertRefused(
                ann.in(general).command("challenge", "opponent", discord.otherBot("dice")), "Other bots can’t play");

        assertThat(ann.in(general)
                        .command("challenge", "opponent", discord.bot())
                        .text())
                .contains("**ann** v **Easy AI**");
    }

    @Test
    void aThrottledChallengePingsNobody() {
        for (int count = 0; count < 3; count++) {
            ann.in(general).command("challenge", "opponent", bob);
        }

        assertRefused(ann.in(general).command("challenge", "opponent", bob), "several times just now");
        assertThat(bob.pings()).hasSize(3);
    }

    @Test
    void aRematchNeedsBothSwapsSidesAndKeepsTheScore() {
        Message board = game(ann, bob, general);
        play(board, ann, bob, ORDER_WINS);

        ann.click(board, "Rematch");
        assertThat(board.text()).contains("**ann** wants a rematch", "**ann** 1–0 **bob**");
        assertRefused(ann.click(board, "Rematch"), "when your opponent presses");
        assertRefused(cat.click(board, "Rematch"), "not playing");
        bob.click(board, "Rematch");
        Message next = general.awaitMessage("**bob** is **Order**");
        play(next, bob, ann, "a1X b2O");
        resign(bob, next);

        assertThat(next.text()).contains("**bob** 0–2 **ann**");
        assertThat(board.labels()).containsExactly("Review");
    }

    @Test
    void bothPressingRematchTogetherStartsOneGame() {
        Message board = game(ann, bob, general);
        resign(ann, board);
        Snapshot over = board.snapshot();

        Stream.of(ann, bob, ann, bob)
                .map(player -> player.startClick(over, "Rematch"))
                .toList()
                .forEach(Reply::await);
        settle();

        assertThat(rows("SELECT id FROM game")).hasSize(2);
    }

    @Test
    void overTheDailyCapTheChallengeAndTheRematchSayThatTheyAreUnrated() {
        Message board = null;
        for (int count = 0; count < 3; count++) {
            board = game(ann, bob, general);
            assertThat(board.text()).contains("· rated");
            play(board, ann, bob, "a1X b2O");
            resign(bob, board);
        }

        ann.click(board, "Rematch");
        assertThat(board.text()).contains("It would be unrated");
        Message fourth = bob.in(general).command("challenge", "opponent", ann).message();
        assertThat(fourth.text()).contains("unrated: this pair’s daily limit");
        ann.click(fourth, "Accept");
        assertThat(fourth.text()).contains("· unrated");
        Message open = ann.in(general).command("challenge").message();
        assertThat(open.text()).contains("· rated ·");
        bob.click(open, "Accept");
        assertThat(open.text()).contains("· unrated");
    }

    @Test
    void aTakebackIsAskedForTurnedDownAndAllowedOnTheBoard() {
        Message board = game(ann, bob, general, "rated", false);
        move(ann, board, "a1X");
        assertRefused(bob.clickId(board, "1:game:undo:1:1"), "no move to undo");
        play(board, bob, ann, "b2O c3X");
        assertRefused(ann.clickId(game(ann, cat, general), "1:game:undo:2:0"), "Rated games have no undo");

        undo(ann, board);
        assertRefused(ann.click(board, "Allow"), "Only your opponent");
        bob.click(board, "No");
        assertThat(position(board).stones()).isEqualTo(3);
        undo(ann, board);
        bob.click(board, "Allow");

        assertThat(position(board)).isEqualTo(Board.after(Notation.game("a1X b2O")));
    }
}
