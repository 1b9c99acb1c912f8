package orderandchaos.standin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.requests.RestAction;
import org.junit.jupiter.api.AfterEach;

/** Gives each of the stand-in's own tests a fresh Discord with a tiny bot on it. */
abstract class WithTinyBot {
    private final AtomicReference<Instant> now = new AtomicReference<>(Instant.EPOCH);

    final Discord discord = Discord.start(((InstantSource) now::get).withZone(ZoneOffset.UTC));
    final User ann = discord.user("ann");
    final User bob = discord.user("bob");
    final Server club = discord.server("Club");
    final Channel general = club.channel("general");
    TinyBot bot = TinyBot.connect(discord);

    @AfterEach
    void stop() {
        bot.close();
        discord.close();
    }

    void pass(Duration time) {
        now.updateAndGet(instant -> instant.plus(time));
    }

    /** Runs a command that is answered with a board, and returns its token's hook. */
    InteractionHook hookIn(Channel channel) {
        CompletableFuture<InteractionHook> hook = new CompletableFuture<>();
        bot.onCommand = event ->
                event.replyComponents(TinyBot.board("new")).useComponentsV2().queue(hook::complete);
        ann.in(channel).command("play");
        return hook.orTimeout(Patience.LIMIT.toSeconds(), TimeUnit.SECONDS).join();
    }

    void assertRefused(RestAction<?> request, int code) {
        assertThatThrownBy(request::complete)
                .isInstanceOfSatisfying(
                        ErrorResponseException.class,
                        error -> assertThat(error.getErrorCode()).isEqualTo(code));
    }

    void assertBreach(Breach.Kind kind) {
        assertThat(discord.takeBreaches()).extracting(Breach::kind).containsExactly(kind);
    }
}
