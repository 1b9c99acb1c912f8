package orderandchaos.discord.work;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/** Counts the work under way, so that a shutdown can wait for it. Work that starts more counts that before it ends. */
public final class InFlight {
    private int count;

    /** An executor whose tasks count from being handed over until they end. */
    public Executor counting(Executor executor) {
        return task -> {
            begin();
            executor.execute(() -> {
                try {
                    task.run();
                } finally {
                    end();
                }
            });
        };
    }

    /** Counts until the future is done. */
    public void track(CompletableFuture<?> future) {
        begin();
        Futures.always(future, failure -> end());
    }

    /** Returns whether everything ended in time. */
    public synchronized boolean awaitIdle(Duration limit) throws InterruptedException {
        long end = System.nanoTime() + limit.toNanos();
        while (count > 0 && end - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
        }
        return count == 0;
    }

    public synchronized void begin() {
        count++;
    }

    public synchronized void end() {
        if (--count == 0) {
            notifyAll();
        }
    }
}
