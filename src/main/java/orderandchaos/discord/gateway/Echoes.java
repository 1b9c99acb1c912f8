package orderandchaos.discord.gateway;

import java.io.IOException;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import net.dv8tion.jda.api.requests.RestAction;
import okhttp3.HttpUrl;
import okhttp3.Interceptor;
import okhttp3.Request;
import okhttp3.Response;

/**
 * Spares a first answer its echo. JDA asks Discord to send the message back, and builds all of it again, which is a
 * tenth of the work for a move.
 */
public final class Echoes implements Interceptor {
    private final Set<String> unwanted = ConcurrentHashMap.newKeySet();

    /** Makes the first answer to the interaction with that token. */
    public <T> CompletableFuture<T> without(String token, RestAction<T> answer) {
        unwanted.add(token);
        return answer.submit().whenComplete((hook, failure) -> unwanted.remove(token));
    }

    @Override
    public Response intercept(Chain chain) throws IOException {
        Request request = chain.request();
        HttpUrl url = request.url();
        return chain.proceed(
                url.pathSegments().stream().anyMatch(unwanted::contains)
                        ? request.newBuilder()
                                .url(url.newBuilder()
                                        .removeAllQueryParameters("with_response")
                                        .build())
                                .build()
                        : request);
    }
}
