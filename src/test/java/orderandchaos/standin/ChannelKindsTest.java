package orderandchaos.standin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.entities.channel.middleman.MessageChannel;
import net.dv8tion.jda.api.exceptions.InvalidTokenException;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.requests.GatewayIntent;
import org.junit.jupiter.api.Test;

class ChannelKindsTest extends WithTinyBot {
    @Test
    void jdaRecognisesEveryKindOfPlace() {
        bot.onCommand = event -> event.reply(event.getChannelType() + " " + event.getContext() + " "
                        + event.getIntegrationOwners().isUserIntegration())
                .queue();
        Server pub = discord.serverWithoutBot("Pub");
        Map<Channel, String> expected = Map.of(
                general,
                "TEXT GUILD false",
                general.thread("game"),
                "GUILD_PUBLIC_THREAD GUILD false",
                club.forumPost("forum", "post"),
                "GUILD_PUBLIC_THREAD GUILD false",
                discord.server("Later").channel("hall"),
                "TEXT GUILD false",
                discord.botDm(ann),
                "PRIVATE BOT_DM false",
                discord.friendDm(ann, bob),
                "PRIVATE PRIVATE_CHANNEL true",
                discord.groupDm(ann, bob, discord.user("cy")),
                "GROUP PRIVATE_CHANNEL true",
                pub.channel("bar"),
                "TEXT GUILD true",
                pub.channel("bar").thread("corner"),
                "GUILD_PUBLIC_THREAD GUILD true");

        expected.forEach((place, seen) -> {
            Reply reply = ann.in(place).command("play");
            assertThat(reply.text()).isEqualTo(seen);
            bot.onClick = event -> event.editMessage("clicked").queue();
            assertThat(ann.clickId(reply.message(), "id").text()).isEqualTo("clicked");
        });
    }

    @Test
    void aServerCanForceAUserInstallsRepliesToBePrivate() {
        Channel bar = discord.serverWithoutBot("Pub").forceEphemeral().channel("bar");

        assertThat(ann.in(bar).command("play").message().isPrivateTo(ann)).isTrue();
    }

    @Test
    void aDeniedPermissionShowsInJdaAndInTheInteraction() {
        general.deny(Permission.MESSAGE_SEND);
        bot.onCommand = event -> event.reply(event.getGuildChannel().canTalk() + " "
                        + Permission.getPermissions(
                                        event.getRawData().getObject("d").getLong("app_permissions"))
                                .contains(Permission.MESSAGE_SEND))
                .queue();

        assertThat(ann.in(general).command("play").text()).isEqualTo("false false");
        general.allow(Permission.MESSAGE_SEND);
        assertThat(ann.in(general).command("play").text()).isEqualTo("true true");
    }

    @Test
    void whatTheTestTookAwayIsRefusedWithoutABreach() {
        MessageChannel channel = bot.channel(general);
        long id = channel.sendMessage("one").complete().getIdLong();
        var edit = channel.editMessageById(id, "two");
        var send = channel.sendMessage("three");

        general.lastMessage().delete();
        assertRefused(edit, 10008);
        general.deny(Permission.MESSAGE_SEND);
        assertRefused(send, 50013);
        general.deny(Permission.VIEW_CHANNEL);
        assertRefused(edit, 50001);
        general.allow(Permission.VIEW_CHANNEL);
        club.kickBot();
        assertRefused(edit, 50001);
        general.delete();
        assertRefused(edit, 10003);
    }

    @Test
    void anArchivedThreadRefusesEditsUntilAMessageReopensIt() {
        Channel thread = general.thread("game");
        InteractionHook hook = hookIn(thread);
        var edit = hook.editOriginalComponents(TextDisplay.of("edited")).useComponentsV2();

        thread.archive();
        assertRefused(edit, 50083);
        assertThatThrownBy(() -> ann.in(thread).command("play")).hasMessageContaining("archived");
        bob.in(thread).say("hello");
        edit.complete();
        assertThat(thread.messages()).extracting(Message::text).containsExactly("edited", "hello");
        thread.lock();
        assertRefused(hook.sendMessage("more"), 160005);
    }

    @Test
    void theBotCanDmThoseWhoLetIt() {
        MessageChannel dm = bot.jda().openPrivateChannelById(ann.id()).complete();
        dm.sendMessage("hello").complete();

        assertThat(discord.botDm(ann).lastMessage().text()).isEqualTo("hello");
        ann.closeDms();
        assertRefused(dm.sendMessage("again"), 50007);
    }

    @Test
    void boardsOutliveTheBotAndServersSpreadOverShards() {
        Message board = ann.in(general).command("play").message();
        Channel hall = discord.server("Second").channel("hall");
        bot.close();
        discord.awaitOffline();
        assertThat(ann.startClick(board, "A1").wasAnswered()).isFalse();

        bot = TinyBot.connect(discord.shards(2));
        bot.onCommand = event ->
                event.reply(event.getJDA().getShardInfo().getShardString()).queue();

        assertThat(ann.click(board, "B2").text()).isEqualTo("ann used id:B2");
        assertThat(ann.in(general).command("play").text()).isEqualTo("[0 / 2]");
        assertThat(ann.in(hall).command("play").text()).isEqualTo("[1 / 2]");
    }

    @Test
    void aWrongTokenIsRefused() {
        assertThatThrownBy(() -> new TinyBot(discord, "wrong")).isInstanceOf(InvalidTokenException.class);
        assertThat(discord.responses(401)).isPositive();
    }

    @Test
    void aPrivilegedIntentIsABreach() {
        bot.close();
        bot = new TinyBot(discord, discord.token(), GatewayIntent.MESSAGE_CONTENT);

        assertThat(Patience.await().until(discord::takeBreaches, breaches -> !breaches.isEmpty()))
                .extracting(Breach::kind)
                .containsOnly(Breach.Kind.PRIVILEGED_INTENT);
    }
}
