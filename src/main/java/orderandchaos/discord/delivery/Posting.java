package orderandchaos.discord.delivery;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import orderandchaos.discord.text.View;
import orderandchaos.play.Place;
import orderandchaos.play.message.PostAttempt;
import orderandchaos.play.message.RedrawTracker;

/**
 * Sees that one message is posted once, however often it is tried. Each try is stored first, as a {@link PostAttempt}. While
 * Discord knows the nonce, a repeat is harmless. After that the message is looked for in its channel, and if the bot
 * cannot look there, it is not sent again.
 */
public record Posting(String nonce, RedrawTracker redraws, long id, int part, Executor workers) {
    /** Discord remembers a nonce for "a few minutes". */
    private static final Duration NONCE_LIFE = Duration.ofMinutes(2);

    /** Nobody can tell whether an earlier try has landed. */
    static final class UnconfirmedException extends RuntimeException {
        private static final long serialVersionUID = 1;

        UnconfirmedException() {
            super("Discord never confirmed it, and its channel's history is closed to the bot");
        }
    }

    /** Deletes the tries, once what came of them is stored. */
    public void end() {
        redraws.deleteAttempts(id, redraws.attempts(id, part));
    }

    /** Gives the message of an earlier try. If it gives none, another try is safe. */
    CompletableFuture<Optional<Long>> findEarlier(ChannelHistory history, Place place, Instant now) {
        return CompletableFuture.supplyAsync(
                        () -> redraws.attempts(id, part).stream()
                                .filter(attempt -> attempt.byToken()
                                        || now.isAfter(attempt.at().plus(NONCE_LIFE)))
                                .findFirst(),
                        workers)
                .thenCompose(doubtful -> doubtful.map(attempt -> lookFor(attempt, history, place, now))
                        .orElseGet(() -> CompletableFuture.completedFuture(Optional.empty())));
    }

    /** Stores a try and then makes it. One that has surely posted nothing is deleted again. */
    <T> CompletableFuture<T> attempt(View view, Instant now, boolean byToken, Supplier<CompletableFuture<T>> request) {
        PostAttempt attempt = new PostAttempt(part, now, ChannelHistory.mark(view), byToken);
        return CompletableFuture.runAsync(() -> redraws.addAttempt(id, attempt), workers)
                .thenCompose(any -> request.get())
                .exceptionallyComposeAsync(
                        failure -> {
                            if (MessageSender.isFinal(failure) || Routes.wasNotServed(failure)) {
                                redraws.deleteAttempts(id, List.of(attempt));
                            }
                            return CompletableFuture.failedFuture(failure);
                        },
                        workers);
    }

    private CompletableFuture<Optional<Long>> lookFor(
            PostAttempt attempt, ChannelHistory history, Place place, Instant now) {
        if (!history.isOpen(place)) {
            throw new UnconfirmedException();
        }
        return history.find(place, attempt.at(), attempt.mark())
                .thenComposeAsync(
                        alike -> {
                            Optional<Long> found = alike.stream()
                                    .filter(messageId -> redraws.claim(id, messageId))
                                    .findFirst();
                            if (found.isPresent()) {
                                return CompletableFuture.completedFuture(found);
                            }
                            redraws.deleteAttempts(id, List.of(attempt));
                            return findEarlier(history, place, now);
                        },
                        workers);
    }
}
