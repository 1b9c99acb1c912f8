package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import net.dv8tion.jda.api.Permission;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every kind of place in which Discord lets people meet. */
class PlacesTest extends WithBot {
    private Channel place(String kind) {
        return switch (kind) {
            case "thread" -> general.thread("a game");
            case "forum post" -> club.forumPost("forum", "a game");
            case "friends' DM" -> discord.friendDm(ann, bob);
            case "group DM" -> discord.groupDm(ann, bob, cat);
            case "thread without the bot" ->
                discord.serverWithoutBot("Elsewhere").channel("chat").thread("a game");
            default -> discord.serverWithoutBot("Elsewhere").channel("chat");
        };
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "thread",
                "forum post",
                "friends' DM",
                "group DM",
                "server without the bot",
                "thread without the bot"
            })
    void aChallengeIsPlayedWithPingsAndATimeout(String kind) {
        Channel place = place(kind);
        Message board = game(ann, bob, place, "clock", "5m");
        assertThat(ann.awaitPing(1).channel()).isEqualTo(place);
        play(board, ann, bob, "a1X b2O");
        restart();

        pass(Duration.ofMinutes(4));
        assertThat(ann.awaitPing(2).text()).contains("runs out");
        pass(Duration.ofMinutes(1));

        assertThat(board.text()).contains("ran out of time");
        assertThat(place.messages()).containsExactly(board, ann.awaitPing(3));
    }

    @Test
    void theBotsDmHasEverythingButChallenges() {
        Channel dm = discord.botDm(ann);
        assertRefused(ann.in(dm).command("challenge"), "Nobody else can see this chat");
        Message board = ann.in(dm).command("play").message();
        move(ann, board, "c3X");
        String code =
                InviteTest.code(ann.in(dm).command("invite", "clock", "1d").message());
        restart();
        pass(Duration.ofHours(5));

        bob.in(general).command("join", "code", code);

        assertThat(ann.awaitPing(1).channel()).isEqualTo(dm);
    }

    @Test
    void asAGuestOffersEndInsideATokensLifeAndTheOneDayClockIsRefused() {
        Channel dm = discord.friendDm(ann, bob);
        assertRefused(ann.in(dm).command("challenge", "clock", "1d"), "one-day clock can’t work here");
        assertRefused(ann.in(dm).command("invite", "clock", "1d"), "one-day clock can’t work here");
        assertRefused(ann.in(dm).command("challenge", "rated", true), "rated only in servers");
        String code =
                InviteTest.code(cat.in(general).command("invite", "clock", "1d").message());
        assertRefused(ann.in(dm).command("join", "code", code), "one-day clock can’t work here");
        Message challenge = ann.in(dm).command("challenge").message();
        Message invite = ann.in(dm).command("invite").message();

        pass(Duration.ofMinutes(14));

        assertThat(challenge.text()).contains("expired");
        assertThat(invite.text()).contains("expired");
    }

    @Test
    void asAGuestABoardCatchesUpAtTheNextClick() {
        Message board = game(ann, bob, discord.friendDm(ann, bob));
        play(board, ann, bob, "a1X b2O");

        pass(Duration.ofMinutes(15));
        assertThat(privateAnswer(ann.click(board, "C3")).text()).contains("game is over");

        assertThat(board.text()).contains("ran out of time");
    }

    @Test
    void whereRepliesAreForcedPrivateEachPlayerHasTheirOwnBoard() {
        Channel strict = discord.serverWithoutBot("Strict").forceEphemeral().channel("chat");
        assertRefused(ann.in(strict).command("challenge"), "Use External Apps");

        Message bobs = bob.in(strict)
                .command(
                        "join",
                        "code",
                        InviteTest.code(ann.in(strict).command("invite").message()))
                .message();
        settle();
        Message anns = strict.messagesSeenBy(ann).stream()
                .filter(message -> message.hasButton("C3"))
                .findFirst()
                .orElseThrow();
        move(ann, anns, "c3X");

        assertThat(bobs.text()).contains("Last: X on C3");
    }

    @ParameterizedTest
    @CsvSource({
        "VIEW_CHANNEL, View Channel, false",
        "MESSAGE_SEND, Send Messages, false",
        "MESSAGE_SEND, Send Messages, true",
        "MESSAGE_SEND_IN_THREADS, Send Messages in Threads, true"
    })
    void aMissingPermissionIsNamedWithItsChannel(Permission permission, String name, boolean inThread) {
        Channel place = inThread ? general.thread("a game") : general;
        general.deny(permission);

        for (String command : List.of("challenge", "play", "passplay", "invite", "quickmatch")) {
            assertRefused(ann.in(place).command(command), "**" + name + "** permission in " + general.mention());
        }
        general.allow(permission);
        assertThat(game(ann, bob, place).text()).contains("Move 1");
    }
}
