package orderandchaos.bench;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import orderandchaos.discord.text.Wording;
import orderandchaos.e2e.Audit;
import orderandchaos.e2e.Sighting;
import orderandchaos.engine.Level;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Patience;
import orderandchaos.standin.Snapshot;
import orderandchaos.standin.User;
import org.awaitility.core.ConditionTimeoutException;

/** Many {@link Table}s, under the eye of an {@link Audit}. */
final class Load implements AutoCloseable {
    /** The times from a click to its redrawn board, and to the board with the AI's reply. */
    record Tally(Timings redraws, Map<Level, Timings> replies, Timings allReplies) {
        Tally() {
            this(
                    new Timings(),
                    Stream.of(Level.values()).collect(Collectors.toMap(level -> level, level -> new Timings())),
                    new Timings());
        }

        void replied(Level level, long nanos) {
            replies.get(level).add(nanos);
            allReplies.add(nanos);
        }
    }

    /** A stretch of play, with the processor time that the measured process took for it. */
    record Window(Tally tally, Duration length, Duration cpuTime) {
        double movesASecond() {
            return tally.redraws().count() * 1e9 / length.toNanos();
        }

        double cpuMillisAMove() {
            return cpuTime.toNanos() / 1e6 / tally.redraws().count();
        }
    }

    private static final int OPENED_AT_ONCE = 64;
    private static final List<Level> LEVELS = List.of(Level.values());

    private final Rig rig;
    private final Duration period;
    private final Audit audit;
    private final Map<Channel, Table> tables = new LinkedHashMap<>();
    private final Map<Table, Long> phases = new HashMap<>();
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final AtomicInteger refusals = new AtomicInteger();
    private volatile Tally tally = new Tally();
    private volatile boolean playing = true;

    /**
     * @param withAi whether every fourth table plays the AI, at each level in turn
     * @param period how often each table moves; at zero, as soon as its board is redrawn
     * @param firstGame the id that the first new game will get
     */
    Load(Rig rig, int games, boolean withAi, Duration period, long firstGame) {
        this(
                rig,
                games,
                number -> withAi && number % 4 == 0
                        ? Optional.of(LEVELS.get(number / 4 % LEVELS.size()))
                        : Optional.empty(),
                period,
                firstGame);
    }

    /** {@code opponents} gives the AI's level at each table, if it plays there. */
    Load(Rig rig, int games, IntFunction<Optional<Level>> opponents, Duration period, long firstGame) {
        this.rig = rig;
        this.period = period;
        audit = new Audit(rig.discord, rig.database(), firstGame);
        SplittableRandom random = new SplittableRandom(1);
        for (int number = 0; number < games; number++) {
            Optional<Level> ai = opponents.apply(number);
            User order = rig.player(2 * number);
            User chaos = rig.player(2 * number + 1);
            Table table = new Table(this, rig.channel(number), order, chaos, ai, random.split());
            tables.put(rig.channel(number), table);
            phases.put(table, random.nextLong(period.toNanos() + 1));
        }
        rig.discord.onMessage(this::see);
    }

    List<Table> tables() {
        return List.copyOf(tables.values());
    }

    /** Opens the tables a few at a time, each with up to so many moves at once. */
    void open(int mostHurriedMoves) {
        List<Table> opened = new ArrayList<>();
        for (Table table : tables.values()) {
            table.open(mostHurriedMoves);
            opened.add(table);
            if (opened.size() == OPENED_AT_ONCE) {
                await().pollInterval(Duration.ofMillis(5))
                        .atMost(Patience.LIMIT)
                        .until(() -> opened.removeIf(one -> !one.isHurrying()));
            }
        }
        await().atMost(Patience.LIMIT).until(() -> opened.stream().noneMatch(Table::isHurrying));
    }

    /** Starts a new tally, which the caller may let run for as long as it likes. */
    Supplier<Window> startWindow() {
        Tally counted = new Tally();
        Duration cpuBefore = rig.cpuTime();
        long start = System.nanoTime();
        tally = counted;
        return () -> {
            tally = new Tally();
            return new Window(
                    counted,
                    Duration.ofNanos(System.nanoTime() - start),
                    rig.cpuTime().minus(cpuBefore));
        };
    }

    Window measure(Duration length) throws InterruptedException {
        Supplier<Window> end = startWindow();
        Thread.sleep(length.toMillis());
        return end.get();
    }

    /** Has the tables that a crash has left waiting try again. */
    void nudge() {
        tables.values().stream().filter(Table::isWaiting).forEach(Table::act);
    }

    /** Ends play, and returns how many tables were then left without their answer. */
    long stop() {
        playing = false;
        waitFor(() -> tables.values().stream().noneMatch(Table::isWaiting));
        return tables.values().stream().filter(Table::isWaiting).count();
    }

    /** What the audit finds once the bot has had time to come to rest. */
    List<String> findings() {
        waitFor(() -> audit.findings().isEmpty());
        return audit.findings();
    }

    /** Reports all that can have gone wrong in a run without faults. */
    void finish(Report report) throws IOException {
        report.none("Clicks refused or never answered", stop() + refusals.get());
        report.none("Findings of the audit", findings());
        report.none("Breaches of Discord's rules", rig.discord.takeBreaches());
        report.none("Errors in the log", rig.loggedErrors());
    }

    boolean isPlaying() {
        return playing;
    }

    Tally tally() {
        return tally;
    }

    /** Each table has a fixed moment in the period, so a slow answer does not thin out the clicks. */
    void inTurn(Table table, Runnable move) {
        if (period.isZero()) {
            move.run();
        } else {
            long delay = Math.floorMod(phases.get(table) - System.nanoTime(), period.toNanos());
            var unused = timer.schedule(move, delay, TimeUnit.NANOSECONDS);
        }
    }

    @Override
    public void close() {
        playing = false;
        timer.shutdownNow();
    }

    private void see(Snapshot message) {
        Table table = tables.get(message.channel());
        if (table == null || timer.isShutdown()) {
            return;
        }
        Optional<Sighting> sighting = audit.see(message);
        if (sighting.isPresent()) {
            table.see(message, sighting.get());
        } else if (message.isPrivate() && !isExpected(message)) {
            refusals.incrementAndGet();
        } else if (message.json().contains(":offer:accept:")) {
            table.seeChallenge(message);
        }
    }

    /** What a deferred command shows to its user alone, and a newcomer's offer of lessons. */
    private static boolean isExpected(Snapshot message) {
        Wording words = Wording.in(Locale.ENGLISH);
        return message.text().isEmpty()
                || message.text().equals(words.of("reply.below"))
                || message.text().contains(words.of("help.newcomer"));
    }

    private static void waitFor(BooleanSupplier condition) {
        try {
            await().pollInterval(Duration.ofMillis(500)).atMost(Patience.LIMIT).until(condition::getAsBoolean);
        } catch (ConditionTimeoutException expected) {
            // The caller reports what is left.
        }
    }
}
