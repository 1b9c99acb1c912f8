package orderandchaos.app;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import orderandchaos.play.FaultLog;

/** What time and failures leave to do, in order. A chore that fails stops neither the others nor its own next turn. */
final class Chores {

    private final List<Runnable> all = new ArrayList<>();

    private final FaultLog<Runnable> faults = new FaultLog<>(Chores.class);

    void add(Runnable... chores) {
        Collections.addAll(all, chores);
    }

    /** Adds a chore that may take seconds. It runs on that pool, and skips its turns until it is done. */
    void addSlow(Executor pool, Runnable chore) {
        AtomicBoolean running = new AtomicBoolean();
        add(() -> {
            if (running.compareAndSet(false, true)) {
                pool.execute(() -> {
                    attempt(chore);
                    running.set(false);
                });
            }
        });
    }

    void runAll() {
        all.forEach(this::attempt);
    }

    void attempt(Runnable chore) {
        try {
            chore.run();
            faults.worked(chore);
        } catch (RuntimeException | Error e) {
            faults.failed(chore, "A chore failed, and is tried again every second", e);
        }
    }
}
