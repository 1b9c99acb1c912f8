package orderandchaos.discord.review;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import net.dv8tion.jda.api.components.buttons.Button;
import orderandchaos.discord.redraw.MessageUpdater;
import orderandchaos.discord.redraw.MessageUpdaters;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.discord.work.Futures;
import orderandchaos.discord.work.Workers;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.review.Waits;

/** Turns the reports of progress that a restart has left standing into a way to ask again. */
public final class WaitMessages {
    private final Waits waits;
    private final Executor workers;

    /** The ids of the messages whose work is under way. */
    private final Set<Long> pending = ConcurrentHashMap.newKeySet();

    public WaitMessages(Waits waits, MessageUpdaters updaters, Workers workers) {
        this.waits = waits;
        updaters.add("wait", waits.redraws(), this::drawing);
        this.workers = workers.handlers();
    }

    /** Whether the message will be replaced by itself, so that a click on it need not ask for its work again. */
    boolean isPending(MessageRef ref) {
        return pending.contains(ref.messageId());
    }

    /** Stores the message from when it is {@code posted} until it is {@code replaced}, or that has failed. */
    CompletableFuture<?> watch(CompletableFuture<MessageRef> posted, String again, CompletableFuture<?> replaced) {
        return posted.thenApply(ref -> {
                    pending.add(ref.messageId());
                    Futures.always(replaced, failure -> pending.remove(ref.messageId()));
                    return ref;
                })
                .thenApplyAsync(ref -> waits.begin(ref, again), workers)
                .thenAccept(id -> Futures.always(
                        replaced,
                        failure -> workers.execute(() -> {
                            if (failure == null) {
                                waits.end(id);
                            } else {
                                waits.cutOff(id);
                            }
                        })));
    }

    private Optional<MessageUpdater.Drawing> drawing(long id) {
        return waits.redraws()
                .find(id)
                .flatMap(message -> waits.again(id).map(again -> {
                    Wording words = Wording.in(message.ref().language());
                    return MessageUpdater.Drawing.of(
                            message,
                            MessageUpdater.Duty.EDIT,
                            () -> View.note(words.of("wait.cut_off"), Button.primary(again, words.of("wait.again"))));
                }));
    }
}
