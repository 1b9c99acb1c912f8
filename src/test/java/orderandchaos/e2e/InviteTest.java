package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import orderandchaos.standin.Route;
import orderandchaos.standin.View;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InviteTest extends WithBot {
    private final Channel abroad = discord.server("Abroad").channel("games");

    static String code(View invite) {
        return invite.text().split("`", -1)[1];
    }

    @ParameterizedTest
    @CsvSource({ORDER_WINS + ", **ann** (Order) wins", CHAOS_WINS + ", **bob** (Chaos) wins"})
    void twoServersPlayAWholeGameAcrossARestart(String moves, String result) {
        Message invite = ann.in(general).command("invite").message();
        assertThat(invite.isPrivateTo(ann)).isTrue();
        assertThat(code(invite)).matches("[A-Z2-9]{4}-[A-Z2-9]{4}");
        restart();

        Message bobs = bob.in(abroad)
                .command(
                        "join",
                        "code",
                        " " + code(invite).toLowerCase(Locale.ROOT).replace("-", " "))
                .message();
        Message anns = general.awaitMessage("**ann** is **Order**");
        assertThat(ann.awaitPing(1).channel()).isEqualTo(anns.channel());
        invite.awaitText("was accepted");
        restart();
        int count = 0;
        for (String move : moves.split(" ", -1)) {
            move(count % 2 == 0 ? ann : bob, count++ % 2 == 0 ? anns : bobs, move);
        }

        assertThat(List.of(anns, bobs))
                .allSatisfy(board -> assertThat(board.text()).contains(result, "unrated"));
    }

    @Test
    void inOneChannelThePlayersShareABoard() {
        Message board = bob.in(general)
                .command("join", "code", code(ann.in(general).command("invite").message()))
                .message();

        play(board, ann, bob, "a1X b2O");

        assertThat(general.messages()).containsExactly(board);
    }

    @Test
    void aRematchFollowsEachPlayerToTheirChannel() {
        Message bobs = bob.in(abroad)
                .command("join", "code", code(ann.in(general).command("invite").message()))
                .message();
        Message anns = general.awaitMessage("**ann** is **Order**");
        resign(ann, anns);

        ann.click(anns, "Rematch");
        bobs.awaitText("wants a rematch");
        bob.click(bobs, "Rematch");
        move(bob, abroad.awaitMessage("**bob** is **Order**"), "a1X");

        general.awaitMessage("Last: X on A1");
        assertThat(ann.awaitPing(2).channel()).isEqualTo(general);
    }

    @Test
    void twoJoinsOnOneCodeStartOneGame() {
        String code = code(ann.in(general).command("invite").message());

        List<Reply> joins = List.of(
                bob.in(abroad).startCommand("join", "code", code),
                cat.in(abroad).startCommand("join", "code", code));

        assertThat(joins).map(reply -> reply.await().isPrivate()).containsExactlyInAnyOrder(true, false);
        assertThat(rows("SELECT id FROM game")).hasSize(1);
    }

    @Test
    void aCodeCanBeWithdrawnAndABadOneIsExplained() {
        Message invite = ann.in(general).command("invite").message();
        String first = code(invite);
        Reply second = ann.in(general).command("invite");
        assertRefused(ann.in(abroad).command("join", "code", first), "your own code");

        Message earlier = second.awaitFollowUp();
        assertThat(earlier.text()).contains(first);
        ann.click(earlier, "Withdraw");
        invite.awaitText("is withdrawn");
        assertThat(earlier.text()).contains(code(second.snapshot())).doesNotContain(first);
        assertRefused(bob.in(abroad).command("join", "code", first), "withdrawn");
        for (int guess = 0; guess < 5; guess++) {
            assertRefused(bob.in(abroad).command("join", "code", "AAAA-AAA" + guess), "no invite with that code");
        }
        assertRefused(bob.in(abroad).command("join", "code", first), "too many wrong codes");
    }

    @Test
    void aCopyThatCannotBeEditedEarnsOneExtensionAndCatchesUpAtAClick() {
        Message bobs = bob.in(abroad)
                .command(
                        "join",
                        "code",
                        code(ann.in(general).command("invite", "clock", "5m").message()))
                .message();
        Message anns = general.awaitMessage("**ann** is **Order**");
        move(ann, anns, "a1X");
        move(bob, bobs, "b2O");
        discord.faults().always(Route.TOKEN_EDIT, Fault.FORBIDDEN).always(Route.CHANNEL_EDIT, Fault.FORBIDDEN);
        move(ann, anns, "c3X");

        pass(Duration.ofMinutes(5));
        assertThat(rows("SELECT ending FROM game")).containsExactly("null");
        assertThat(position(bobs).stones()).isEqualTo(2);
        assertThat(privateAnswer(bob.click(bobs, "D4")).text()).contains("old board");
        assertThat(position(bobs).stones()).isEqualTo(3);
        pass(Duration.ofMinutes(4));
        pass(Duration.ofMinutes(1));

        assertThat(rows("SELECT ending, winner FROM game")).containsExactly("TIMEOUT ORDER");
    }
}
