package orderandchaos.standin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.utils.FileUpload;
import org.junit.jupiter.api.Test;

class TokenRulesTest extends WithTinyBot {
    @Test
    void anUnansweredInteractionIsABreach() {
        discord.answerWithin(Duration.ofMillis(50));
        bot.onCommand = event -> {};

        ann.in(general).startCommand("play");

        assertThatThrownBy(discord::assertNoBreaches)
                .hasMessageContaining("NO_ANSWER_IN_TIME: ann's /play in #general");
    }

    @Test
    void aLateAnswerIsRefused() {
        discord.answerWithin(Duration.ofMillis(50));
        CompletableFuture<SlashCommandInteractionEvent> event = new CompletableFuture<>();
        bot.onCommand = event::complete;

        assertThatThrownBy(() -> ann.in(general).command("play")).hasMessageContaining("not answered");

        assertRefused(event.join().reply("late"), 10062);
        assertBreach(Breach.Kind.NO_ANSWER_IN_TIME);
    }

    @Test
    void anInteractionTakesOneFittingAnswerBeforeAllElse() {
        discord.answerWithin(Patience.LIMIT);
        CompletableFuture<String> token = new CompletableFuture<>();
        bot.onCommand = event -> token.complete(event.getToken());
        ann.in(general).startCommand("play");
        String callback = "/interactions/1/" + token.join() + "/callback";
        RawRest rest = new RawRest(discord);

        rest.send("POST", "/webhooks/" + discord.application().id() + "/" + token.join(), "{'content':'early'}");
        rest.send("POST", callback, "{'type':7,'data':{'content':'nothing was clicked'}}");
        rest.send("POST", callback, "{'type':5,'data':{'flags':32768}}");
        assertThat(rest.send("POST", callback, "{'type':5}")).isEqualTo(204);
        rest.send("POST", callback, "{'type':5}");

        assertThat(discord.takeBreaches())
                .extracting(Breach::kind)
                .containsExactly(
                        Breach.Kind.TOKEN_BEFORE_ANSWER,
                        Breach.Kind.WRONG_ANSWER_TYPE,
                        Breach.Kind.V2_FLAG,
                        Breach.Kind.SECOND_ANSWER);
    }

    @Test
    void aTokenLivesFifteenMinutes() {
        InteractionHook hook = hookIn(general);

        pass(Duration.ofMinutes(15).minusMillis(1));
        hook.sendMessage("in time").complete();
        pass(Duration.ofMillis(1));

        assertRefused(hook.sendMessage("late"), 50027);
        assertBreach(Breach.Kind.EXPIRED_TOKEN);
    }

    @Test
    void aUserInstallHasFiveFollowUpsAndNoChannelRoute() {
        Channel dm = discord.friendDm(ann, bob);
        InteractionHook hook = hookIn(dm);
        for (int i = 0; i < 5; i++) {
            hook.sendMessage("more").complete();
        }

        assertRefused(hook.sendMessage("too many"), 40094);
        assertBreach(Breach.Kind.FOLLOW_UP_COUNT);
        assertThat(new RawRest(discord).send("POST", "/channels/" + dm.id() + "/messages", "{'content':'hi'}"))
                .isEqualTo(403);
        assertBreach(Breach.Kind.NOT_A_MEMBER);
    }

    @Test
    void onlyItsTokenReachesAPrivateMessage() {
        InteractionHook hook = hookIn(general);
        long id = hook.sendMessage("secret").setEphemeral(true).complete().getIdLong();

        assertThat(hook.editMessageById(id, "edited").complete().getContentRaw())
                .isEqualTo("edited");
        assertRefused(bot.channel(general).editMessageById(id, "by channel"), 10008);
        assertBreach(Breach.Kind.EPHEMERAL_BY_CHANNEL);
    }

    @Test
    void aV2MessageStaysV2() {
        assertRefused(hookIn(general).editOriginal("plain"), 50035);
        assertBreach(Breach.Kind.V2_FLAG);
    }

    @Test
    void everyFileIsShownAndEveryPictureDescribed() {
        InteractionHook hook = hookIn(general);

        assertRefused(
                hook.sendMessageComponents(TextDisplay.of("text"))
                        .useComponentsV2()
                        .addFiles(FileUpload.fromData(new byte[1], "a.txt")),
                50035);
        assertBreach(Breach.Kind.ATTACHMENT);
        assertRefused(hook.sendFiles(FileUpload.fromData(new byte[1], "a.png")), 50035);
        assertBreach(Breach.Kind.ALT_TEXT);
        hook.sendFiles(FileUpload.fromData(new byte[1], "a.png").setDescription("A board"))
                .complete();
        assertThat(general.lastMessage().files().get(0).altText()).isEqualTo("A board");
    }
}
