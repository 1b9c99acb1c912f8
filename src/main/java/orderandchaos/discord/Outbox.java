package orderandchaos.discord;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The one queue for the sending that can come in bursts: timeouts, retries, pings, and whatever goes by a channel. Only
 * a few jobs run at once, since each request takes a thread and may wait for the {@link GlobalLimit}. A job reads what
 * to send when its turn comes, so nothing goes out that has become outdated in the queue.
 */
public final class Outbox {
    /** A job that finds no room is dropped. Its message is still stored as outdated, and so is tried again. */
    static final int CAPACITY = 10_000;

    /** Jobs start in this order. */
    public enum Rank {
        REDRAW(16),
        /** Leaves room for redraws even while every ping waits for its channel's own limit. */
        PING(8);

        /** A job of this rank starts only while fewer than so many are running. */
        private final int atOnce;

        Rank(int atOnce) {
            this.atOnce = atOnce;
        }
    }

    /** Discord limits each channel too, so a busy one gets one job of a rank at a time, and holds up no other. */
    private record Lane(Rank rank, long channelId) {}

    /** The sending of one message; a {@code channelId} of 0 means that it goes by token. */
    private record Job(Senders senders, long id, Lane lane) {}

    private final Map<Rank, Set<Job>> waiting = new EnumMap<>(Rank.class);
    private final List<Lane> running = new ArrayList<>();

    Outbox() {}

    synchronized void add(Senders senders, long id, Rank rank, long channelId) {
        Set<Job> jobs = waiting.computeIfAbsent(rank, any -> new LinkedHashSet<>());
        if (jobs.size() < CAPACITY) {
            jobs.add(new Job(senders, id, new Lane(rank, channelId)));
        }
        startMore();
    }

    private synchronized void ended(Job job) {
        running.remove(job.lane());
        startMore();
    }

    private void startMore() {
        waiting.forEach((rank, jobs) -> {
            for (Iterator<Job> next = jobs.iterator(); running.size() < rank.atOnce && next.hasNext(); ) {
                Job job = next.next();
                if (job.lane().channelId() == 0 || !running.contains(job.lane())) {
                    next.remove();
                    running.add(job.lane());
                    job.senders().requestThen(job.id(), () -> ended(job));
                }
            }
        });
    }
}
