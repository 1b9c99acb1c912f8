package orderandchaos.discord.gateway;

import java.io.IOException;
import java.util.function.Function;
import net.dv8tion.jda.api.exceptions.ParsingException;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.utils.data.DataObject;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;

/** Asks Discord's REST API without JDA, which would have to log in first. Fails with a {@link ConnectionException}. */
final class Lookup {
    private Lookup() {}

    static <T> T get(DiscordSettings settings, String path, Function<DataObject, T> reader) {
        String base = Gateway.restConfig(settings).getBaseUrl();
        Request request = request(settings, path).header("Connection", "close").build();
        String discord = "Discord at " + Proxies.describe(base);
        try (Response response = new OkHttpClient().newCall(request).execute()) {
            if (response.code() == 401) {
                throw ConnectionException.rejectedToken();
            }
            if (!response.isSuccessful()) {
                throw new ConnectionException(discord + " answered with status " + response.code() + ".");
            }
            return reader.apply(DataObject.fromJson(response.body().bytes()));
        } catch (IOException | ParsingException e) {
            throw new ConnectionException("Cannot reach " + discord + ": " + e.getMessage());
        }
    }

    static Request.Builder request(DiscordSettings settings, String path) {
        return new Request.Builder()
                .url(Gateway.restConfig(settings).getBaseUrl() + path)
                .header("Authorization", "Bot " + settings.token())
                .header("User-Agent", RestConfig.USER_AGENT);
    }
}
