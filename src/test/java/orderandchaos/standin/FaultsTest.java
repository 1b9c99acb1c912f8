package orderandchaos.standin;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.entities.Icon;
import net.dv8tion.jda.api.entities.channel.middleman.MessageChannel;
import net.dv8tion.jda.api.interactions.InteractionHook;
import org.junit.jupiter.api.Test;

class FaultsTest extends WithTinyBot {
    private final Faults faults = discord.faults();

    @Test
    void aCallbackRetriedAfterItLandedIsNoBreach() {
        CompletableFuture<Throwable> failure = new CompletableFuture<>();
        bot.onCommand = event -> event.reply("once").queue(null, failure::complete);
        faults.once(Route.CALLBACK, Fault.ERROR_502_AFTER);

        assertThat(ann.in(general).command("play").text()).isEqualTo("once");
        assertThat(failure.orTimeout(Patience.LIMIT.toSeconds(), TimeUnit.SECONDS)
                        .join())
                .hasMessageContaining("40060");
        assertThat(general.messages()).hasSize(1);
    }

    @Test
    void aNonceKeepsARetriedSendSingle() {
        faults.once(Route.CHANNEL_SEND, Fault.ERROR_502_AFTER).once(Route.CHANNEL_SEND, Fault.RATE_LIMITED);

        bot.channel(general).sendMessage("once").complete();

        assertThat(discord.requests(Route.CHANNEL_SEND)).isEqualTo(3);
        assertThat(general.messages()).hasSize(1);
    }

    @Test
    void aSlowEditCanBeOvertaken() {
        MessageChannel channel = bot.channel(general);
        InteractionHook hook = hookIn(general);
        Message board = general.lastMessage();
        faults.once(Route.TOKEN_EDIT, Fault.SLOW);

        hook.editOriginalComponents(TextDisplay.of("older")).useComponentsV2().queue();
        faults.awaitHeld();
        channel.editMessageComponentsById(board.id(), TextDisplay.of("newer"))
                .useComponentsV2()
                .complete();
        faults.release();

        board.awaitText("older");
        assertThat(board.history()).extracting(Snapshot::text).containsExactly("new", "newer", "older");
    }

    @Test
    void aSeedRepeatsItsFaults() {
        InteractionHook hook = hookIn(general);
        Supplier<List<Boolean>> run = () -> {
            faults.atRate(0.5, 7, Fault.ERROR_500);
            return IntStream.range(0, 20)
                    .mapToObj(i ->
                            hook.sendMessage("try").mapToResult().complete().isSuccess())
                    .toList();
        };

        assertThat(run.get()).contains(true, false).isEqualTo(run.get());
        assertThat(general.messages()).hasSize(1 + 40 - faults.injected());
    }

    @Test
    void aStandingFaultLastsUntilCleared() {
        var upload = bot.jda().createApplicationEmoji("tile", Icon.from(new byte[] {1}));
        faults.always(Route.UPLOAD_EMOJI, Fault.FORBIDDEN);

        assertRefused(upload, 50013);
        assertRefused(upload, 50013);
        faults.clear();
        assertThat(upload.complete().getName()).isEqualTo("tile");
    }

    @Test
    void aResumeReplaysWhatWasMissed() {
        discord.answerWithin(Patience.LIMIT);
        Message board = ann.in(general).command("play").message();
        faults.dropGateway();
        ann.click(board, "A1");

        faults.holdGateway();
        Reply missed = bob.startClick(board, "B2");
        faults.restoreGateway();

        assertThat(missed.text()).isEqualTo("bob used id:B2");
        assertThat(discord.requests(Route.CALLBACK)).isEqualTo(3);
        assertThat(discord.resumes()).isEqualTo(2);
        assertThat(discord.identifies()).isEqualTo(1);
    }

    @Test
    void aClickThatExpiresDuringAnOutageIsNoBreach() {
        Message board = ann.in(general).command("play").message();
        CompletableFuture<Throwable> failure = new CompletableFuture<>();
        bot.onClick = event -> event.deferEdit().queue(null, failure::complete);
        discord.answerWithin(Duration.ofMillis(200));

        faults.refuseGateway();
        assertThat(ann.startClick(board, "A1").wasAnswered()).isFalse();
        faults.restoreGateway();

        assertThat(failure.orTimeout(Patience.LIMIT.toSeconds(), TimeUnit.SECONDS)
                        .join())
                .hasMessageContaining("10062");
    }

    @Test
    void someFaultsLetTheRequestTakeEffect() {
        InteractionHook hook = hookIn(general);
        faults.once(Route.FOLLOW_UP, Fault.ERROR_500_AFTER)
                .once(Route.FOLLOW_UP, Fault.SLOW_AFTER)
                .once(Route.FOLLOW_UP, Fault.DROP_GATEWAY);

        assertThat(hook.sendMessage("failed").mapToResult().complete().isFailure())
                .isTrue();
        CompletableFuture<?> slow = hook.sendMessage("slow").submit();
        faults.awaitHeld();
        assertThat(general.messages()).extracting(Message::text).containsExactly("new", "failed", "slow");
        assertThat(slow).isNotDone();
        faults.release();
        hook.sendMessage("drops").complete();
        discord.awaitReady();

        assertThat(discord.resumes()).isEqualTo(1);
    }
}
