package orderandchaos.discord.delivery;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The one queue for the sending that can come in bursts: timeouts, retries, pings, and whatever goes by a channel. Only
 * a few jobs run at once, since each request takes a thread and may wait for the {@link GlobalLimit}. A job reads what
 * to send when its turn comes, so nothing goes out that has become outdated in the queue.
 */
public final class Outbox {
    /** A job that finds no room is dropped. Its message is still stored as outdated, and so is tried again. */
    static final int CAPACITY = 10_000;

    /** Each rank has places of its own, so that requests which hang in one hold up no other. */
    public enum Rank {
        /** A redraw by channel that a player is waiting for, such as the board of a rematch. */
        AWAITED(4),
        /** A redraw by channel that time or a failure has brought about. */
        REDRAW(10),
        /** The same by token, which is outside the global limit. */
        TOKEN(8),
        /** A spectator's board, which also goes by token. */
        SPECTATOR(8),
        /** While redraws by channel are waiting, only one ping goes out at a time. */
        PING(6),
        /** Taking down a ping that is no longer true. */
        OLD_PING(4);

        private final int atOnce;

        Rank(int atOnce) {
            this.atOnce = atOnce;
        }
    }

    /** Discord limits each channel too, so a busy one gets one job of a rank at a time, and holds up no other. */
    private record Lane(Rank rank, long channelId) {}

    /** The sending of one message. */
    private record Job(EditQueue edits, long id, Lane lane) {}

    private final Map<Rank, Set<Job>> waiting = new EnumMap<>(Rank.class);
    private final List<Lane> running = new ArrayList<>();

    Outbox() {}

    synchronized void add(EditQueue edits, long id, Rank rank, long channelId) {
        Set<Job> jobs = waiting.computeIfAbsent(rank, any -> new LinkedHashSet<>());
        if (jobs.size() < CAPACITY) {
            jobs.add(new Job(edits, id, new Lane(rank, channelId)));
        }
        startMore();
    }

    private synchronized void ended(Job job) {
        running.remove(job.lane());
        startMore();
    }

    private void startMore() {
        waiting.forEach((rank, jobs) -> {
            long free = places(rank)
                    - running.stream().filter(lane -> lane.rank() == rank).count();
            for (Iterator<Job> next = jobs.iterator(); free > 0 && next.hasNext(); ) {
                Job job = next.next();
                if (rank == Rank.TOKEN || rank == Rank.SPECTATOR || !running.contains(job.lane())) {
                    next.remove();
                    free--;
                    running.add(job.lane());
                    job.edits().requestThen(job.id(), () -> ended(job));
                }
            }
        });
    }

    private int places(Rank rank) {
        boolean redrawsWait = Stream.of(Rank.AWAITED, Rank.REDRAW)
                .anyMatch(ahead -> !waiting.getOrDefault(ahead, Set.of()).isEmpty());
        return (rank == Rank.PING || rank == Rank.OLD_PING) && redrawsWait ? 1 : rank.atOnce;
    }
}
