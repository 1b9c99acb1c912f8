package orderandchaos.discord.gateway;

import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.requests.RestRateLimiter;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.requests.SequentialRestRateLimiter;

/**
 * Sends first answers without a rate limit, since Discord has none for them. JDA would make a bucket for each
 * interaction, pass it through its scheduler, and keep it for half a minute.
 */
final class FirstAnswers implements RestRateLimiter {
    private final RateLimitConfig config;
    private final RestRateLimiter others;

    FirstAnswers(RateLimitConfig config) {
        this.config = config;
        this.others = new SequentialRestRateLimiter(config);
    }

    @Override
    public void enqueue(Work request) {
        boolean hostIsBanned = config.getGlobalRateLimit().getCloudflare() > System.currentTimeMillis();
        if (hostIsBanned || !request.getRoute().getBaseRoute().equals(Route.Interactions.CALLBACK)) {
            others.enqueue(request);
            return;
        }
        config.getElastic().execute(() -> {
            var unused = request.execute();
            if (!request.isDone()) {
                // A 429 all the same. A second is the shortest wait; JDA learns of a longer one from the next try.
                var unusedRetry = config.getScheduler().schedule(() -> others.enqueue(request), 1, TimeUnit.SECONDS);
            }
        });
    }

    @Override
    public void stop(boolean shutdown, Runnable callback) {
        others.stop(shutdown, callback);
    }

    @Override
    public boolean isStopped() {
        return others.isStopped();
    }

    @Override
    public int cancelRequests() {
        return others.cancelRequests();
    }
}
