package orderandchaos.discord.work;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor.DiscardPolicy;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** The bot's threads. All work given to them counts as {@link InFlight}, and is dropped once they are closed. */
public final class Workers implements AutoCloseable {
    /** Handlers mostly wait for a commit, and as many as wait can share one. */
    private static final int HANDLERS = 32;

    private final InFlight inFlight = new InFlight();
    private final List<ExecutorService> pools = new CopyOnWriteArrayList<>();
    private final Map<String, Executor> poolsByName = new ConcurrentHashMap<>();
    private final Executor handlers = pool("handler", HANDLERS);
    private final ScheduledThreadPoolExecutor timer =
            new ScheduledThreadPoolExecutor(1, threads("timer"), new DiscardPolicy());

    public Workers() {
        timer.setRemoveOnCancelPolicy(true);
        pools.add(timer);
    }

    public InFlight inFlight() {
        return inFlight;
    }

    /** For work that may wait for the database. */
    public Executor handlers() {
        return handlers;
    }

    /** The pool of that name, made at first use, for work that must not hold up the handlers. */
    public Executor pool(String name, int size) {
        return poolsByName.computeIfAbsent(name, unused -> newPool(name, size));
    }

    private Executor newPool(String name, int size) {
        ExecutorService pool = new ThreadPoolExecutor(
                size, size, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), threads(name), new DiscardPolicy());
        pools.add(pool);
        return inFlight.counting(pool);
    }

    /** The task must not block. */
    public Future<?> after(Duration delay, Runnable task) {
        return timer.schedule(task, delay.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Repeats a task on a thread of its own, until the workers close. */
    @SuppressWarnings("FutureReturnValueIgnored") // The task handles its own failures.
    public void every(Duration pause, String name, Runnable task) {
        ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(threads(name));
        pools.add(thread);
        thread.scheduleWithFixedDelay(task, pause.toMillis(), pause.toMillis(), TimeUnit.MILLISECONDS);
    }

    @Override
    public void close() {
        pools.forEach(ExecutorService::shutdownNow);
    }

    public static ThreadFactory threads(String name) {
        AtomicInteger count = new AtomicInteger();
        return task -> {
            Thread thread = new Thread(task, name + "-" + count.incrementAndGet());
            thread.setDaemon(true);
            return thread;
        };
    }
}
