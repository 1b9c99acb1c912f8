package orderandchaos.discord.gateway;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import okhttp3.Interceptor;
import okhttp3.Response;

/**
 * Holds every request that counts against Discord's global limit of 50 a second, JDA's own retries too, until it is
 * within that limit. JDA slows down only after a 429, and too many of those get the host banned.
 */
final class GlobalLimit implements Interceptor {
    private static final int REQUESTS_A_SECOND = 45;

    /**
     * When each permit may be used again, as a value of {@link System#nanoTime}. That is a second after its request was
     * answered, so no delay on the way can bring more requests into one of Discord's seconds.
     */
    private final BlockingQueue<Long> permits = new ArrayBlockingQueue<>(
            REQUESTS_A_SECOND, true, Collections.nCopies(REQUESTS_A_SECOND, System.nanoTime()));

    @Override
    public Response intercept(Chain chain) throws IOException {
        List<String> path = chain.request().url().pathSegments();
        if (path.contains("interactions") || path.contains("webhooks")) {
            return chain.proceed(chain.request());
        }
        try {
            long free = permits.take();
            try {
                TimeUnit.NANOSECONDS.sleep(free - System.nanoTime());
                return chain.proceed(chain.request());
            } finally {
                permits.add(System.nanoTime() + TimeUnit.SECONDS.toNanos(1));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("stopped while waiting for Discord's rate limit");
        }
    }
}
