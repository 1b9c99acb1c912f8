package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.Permission;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import org.junit.jupiter.api.Test;

/** Places where only the interaction knows what is allowed, and JDA's cache does not. */
class OriginTest extends WithBot {
    OriginTest() {
        discord.application().withOwnId();
    }

    @Test
    void aManagerIsOneInAPrivateChannelToo() {
        Channel staff = club.manager(ann).channel("staff").onlyFor(ann, bob);

        Message panel = ann.in(staff).command("admin").message();
        ann.chooseChannels(panel, staff);

        assertThat(panel.text()).contains("Games may start in:** " + staff.mention());
        assertRefused(bob.in(club.showEveryCommand().channel("staff")).command("admin"), "Manage Server");
    }

    @Test
    void aHiddenChannelIsAnsweredAndNamesWhatIsMissing() {
        club.manager(ann);
        Channel voice = club.voiceChat("lounge").deny(Permission.VIEW_CHANNEL);
        Channel text = club.channel("secret").deny(Permission.VIEW_CHANNEL);
        Channel post = club.forumPost("forum", "a game");
        club.channel("forum").deny(Permission.VIEW_CHANNEL);
        restart();

        Map<Channel, Channel> settingsOf = Map.of(text.thread("below"), text, post, club.channel("forum"));
        for (Channel hidden : List.of(voice, text, text.thread("below"), post)) {
            assertRefused(
                    ann.in(hidden).command("play", "private", false),
                    "**View Channel** permission in "
                            + settingsOf.getOrDefault(hidden, hidden).mention());
            assertThat(ann.in(hidden).command("admin").text()).contains("This server’s rules");
            Message board = ann.in(hidden).command("play", "private", true).message();
            move(ann, board, "c3X");
            board.awaitText("Move 3");
        }
        voice.allow(Permission.VIEW_CHANNEL);
        assertThat(game(ann, bob, voice).text()).contains("Move 1");
    }

    @Test
    void aChannelThatTheBotWasNeverToldOfHasGamesAndHouseRules() {
        Channel unknown = club.manager(ann).unannouncedChannel("new");
        ann.chooseChannels(ann.in(unknown).command("admin").message(), unknown);

        Message board = game(ann, bob, unknown.thread("a game"));
        play(board, ann, bob, "a1X b2O");
        pass(Duration.ofMinutes(15));

        assertThat(board.text()).contains("ran out of time");
        assertThat(rows("SELECT server_id, rated FROM game")).containsExactly(club.id() + " 1");
        assertRefused(ann.in(general).command("play"), "Play in " + unknown.mention());
    }

    @Test
    void aVoiceChatNeedsConnect() {
        Channel voice = club.voiceChat("lounge").deny(Permission.VOICE_CONNECT, Permission.MESSAGE_SEND);
        assertRefused(ann.in(voice).command("challenge"), "**Connect** permission in " + voice.mention());

        voice.allow(Permission.VOICE_CONNECT, Permission.MESSAGE_SEND);
        Message board = game(ann, bob, voice);
        pass(Duration.ofMinutes(15));

        assertThat(board.text()).contains("Aborted");
    }

    @Test
    void inAPrivateThreadTheBotUsesTokensUntilItIsAdded() {
        Channel thread = general.privateThread("just us");
        assertRefused(ann.in(thread).command("challenge", "clock", "1d"), "mention me to add me");
        Message board = game(ann, bob, thread, "clock", "1m");
        pass(Duration.ofMinutes(1));
        assertThat(board.text()).contains("Aborted");
        assertThat(ann.pings()).hasSize(2);

        Message slow = game(ann, bob, thread.addBot(), "clock", "1d");
        pass(Duration.ofDays(1));

        assertThat(slow.text()).contains("Aborted");
    }

    @Test
    void anInstallWithoutTheBotScopeIsNeverForcedPrivate() {
        Channel chat = discord.serverWithoutBot("Office")
                .installCommands()
                .forceEphemeral()
                .manager(ann)
                .channel("chat");
        ann.chooseChannels(ann.in(chat).command("admin").message(), chat);

        Message board = game(ann, bob, chat.thread("a game"));
        play(board, ann, bob, ORDER_WINS);

        assertThat(board.isPrivate()).isFalse();
        assertThat(board.text()).contains("wins with five");
    }

    @Test
    void someoneWhoMayNotWriteIsToldWhyNobodyCouldAccept() {
        Channel chat = discord.serverWithoutBot("Office").mute(ann).channel("chat");

        assertRefused(ann.in(chat).command("challenge"), "You lack **Send Messages** here");
        assertThat(ann.in(chat).command("play").isPrivate()).isTrue();
        settle();
        assertThat(rows("SELECT hidden FROM copy")).containsExactly("1");
    }
}
