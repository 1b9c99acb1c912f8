package orderandchaos.discord.learn;

import orderandchaos.discord.Couriers;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import net.dv8tion.jda.api.components.buttons.Button;
import orderandchaos.discord.Courier;
import orderandchaos.discord.Futures;
import orderandchaos.discord.Postman;
import orderandchaos.discord.View;
import orderandchaos.discord.Wording;
import orderandchaos.discord.Workers;
import orderandchaos.play.Post;
import orderandchaos.play.Upkeep;
import orderandchaos.play.learn.Waits;

/** Turns the reports of progress that a restart has left standing into a way to ask again. */
public final class WaitMessages {
    private final Waits waits;
    private final Upkeep upkeep;
    private final Courier courier;
    private final Executor workers;

    /** The ids of the messages whose work is under way. */
    private final Set<Long> pending = ConcurrentHashMap.newKeySet();

    public WaitMessages(Waits waits, Couriers couriers, Workers workers) {
        this.waits = waits;
        this.upkeep = new Upkeep(waits.transactions(), waits.store(), waits.clock());
        this.courier = couriers.add("wait", upkeep, this::drawing);
        this.workers = workers.handlers();
    }

    /** Whether the message will be replaced by itself, so that a click on it need not ask for its work again. */
    boolean isPending(Post post) {
        return pending.contains(post.messageId());
    }

    /** Stores the message from when it is {@code posted} until it is {@code replaced}, or that has failed. */
    CompletableFuture<?> watch(CompletableFuture<Post> posted, String again, CompletableFuture<?> replaced) {
        return posted.thenApply(post -> {
                    pending.add(post.messageId());
                    Futures.always(replaced, failure -> pending.remove(post.messageId()));
                    return post;
                })
                .thenApplyAsync(post -> waits.begin(post, again), workers)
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

    private Optional<Courier.Drawing> drawing(long id) {
        return upkeep.find(id)
                .flatMap(message -> waits.again(id).map(again -> {
                    Wording words = Wording.in(message.post().language());
                    return new Courier.Drawing(
                            message,
                            Courier.Duty.EDIT,
                            () -> View.note(words.of("wait.cut_off"), Button.primary(again, words.of("wait.again"))));
                }));
    }
}
