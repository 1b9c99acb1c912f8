package orderandchaos.discord.redraw;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import orderandchaos.discord.delivery.MessageSender;
import orderandchaos.discord.work.Workers;
import orderandchaos.play.message.RedrawTracker;

/** Makes the updater for each kind of tracked message, and has them all try again what has failed. */
public final class MessageUpdaters {
    private final MessageSender sender;
    private final Workers workers;
    private final List<MessageUpdater> all = new ArrayList<>();

    public MessageUpdaters(MessageSender sender, Workers workers) {
        this.sender = sender;
        this.workers = workers;
    }

    /** {@code kind} is a short word for the log and for nonces; {@code newest} is empty for a message that is deleted. */
    public MessageUpdater add(
            String kind, RedrawTracker redraws, LongFunction<Optional<MessageUpdater.Drawing>> newest) {
        MessageUpdater updater = new MessageUpdater(kind, redraws, newest, sender, workers);
        all.add(updater);
        return updater;
    }

    /** A chore for each kind, which redraws what time, a failure or a restart has left outdated. */
    public List<Runnable> retries() {
        return all.stream().<Runnable>map(updater -> updater::retry).toList();
    }
}
