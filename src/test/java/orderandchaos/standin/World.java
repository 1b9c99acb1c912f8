package orderandchaos.standin;

import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The state that all parts share. Its monitor guards every mutable field in this package. */
final class World {
    private static final long DISCORD_EPOCH_MILLIS = 1_420_070_400_000L;
    private static final int BREACHES_KEPT = 100;
    private static final int MESSAGES_KEPT_WITHOUT_HISTORY = 20_000;

    static final ThreadFactory DAEMONS = job -> {
        Thread thread = new Thread(job, "discord-stand-in");
        thread.setDaemon(true);
        return thread;
    };

    final Clock clock;
    final Map<Long, User> users = new LinkedHashMap<>();
    final Map<Long, Server> servers = new LinkedHashMap<>();
    final Map<Long, Channel> channels = new HashMap<>();
    final List<Breach> breaches = new ArrayList<>();
    final Set<Breach.Kind> tolerated = EnumSet.noneOf(Breach.Kind.class);
    final List<Consumer<Snapshot>> listeners = new CopyOnWriteArrayList<>();
    final User bot;
    final Application application;
    final Interactions interactions;
    final Gateway gateway;
    final Faults faults;
    /** Where messages say that their files are. Nothing is served there, so a download is a breach. */
    String filesUrl;

    boolean keepsHistory = true;
    boolean refusesPictures;
    Duration patience = Patience.LIMIT;

    private final Map<Long, Message> messages = new LinkedHashMap<>(16, 0.75f, true);
    private final ExecutorService callbacks = Executors.newSingleThreadExecutor(DAEMONS);
    private long lastId;

    World(Clock clock) {
        this.clock = clock;
        bot = new User(this, "order-and-chaos", true);
        users.put(bot.id(), bot);
        application = new Application(this);
        interactions = new Interactions(this);
        gateway = new Gateway(this);
        faults = new Faults(this);
    }

    /** A snowflake from real time, because JDA works out a token's expiry from its interaction's id. */
    synchronized long nextId() {
        lastId = Math.max(lastId + 1, (System.currentTimeMillis() - DISCORD_EPOCH_MILLIS) << 22);
        return lastId;
    }

    synchronized <T> T get(Supplier<T> reading) {
        return reading.get();
    }

    synchronized void change(Runnable change) {
        change.run();
        notifyAll();
    }

    synchronized void breach(Breach.Kind kind, String detail) {
        if (!tolerated.contains(kind) && breaches.size() < BREACHES_KEPT) {
            breaches.add(new Breach(kind, detail));
        }
    }

    Message message(long id) {
        return messages.get(id);
    }

    void remember(Message message) {
        messages.put(message.id(), message);
        if (!keepsHistory && messages.size() > MESSAGES_KEPT_WITHOUT_HISTORY) {
            forget(messages.values().iterator().next());
        }
    }

    void forget(Message message) {
        messages.remove(message.id());
        message.channel().messages.remove(message);
    }

    /** Runs a callback of the test outside the monitor, after those handed in before it. */
    synchronized void callBack(Runnable callback) {
        if (callbacks.isShutdown()) {
            return;
        }
        callbacks.execute(() -> {
            try {
                callback.run();
            } catch (RuntimeException | AssertionError e) {
                breach(Breach.Kind.CRASH, "a callback threw " + e);
            }
        });
    }

    synchronized void stopCallbacks() {
        callbacks.shutdownNow();
    }

    /** Waits for the condition, and says whether it came true in time. */
    synchronized boolean waitUntil(BooleanSupplier condition, Duration limit) {
        long end = System.nanoTime() + limit.toNanos();
        while (!condition.getAsBoolean()) {
            long left = end - System.nanoTime();
            if (left <= 0) {
                return false;
            }
            try {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return false;
            }
        }
        return true;
    }

    synchronized void await(BooleanSupplier condition, Supplier<String> complaint) {
        if (!waitUntil(condition, patience)) {
            throw failure(complaint.get());
        }
    }

    /** A test failure that also lists the breaches so far, as one of them is often the cause. */
    synchronized AssertionError failure(String complaint) {
        return new AssertionError(complaint
                + breaches.stream().map(breach -> "\n  breach " + breach).collect(Collectors.joining()));
    }
}
