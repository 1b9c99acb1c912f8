package orderandchaos.discord;

import java.io.IOException;
import java.util.Optional;
import net.dv8tion.jda.api.exceptions.ParsingException;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.utils.data.DataObject;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;

/**
 * The bot's application, as the Developer Portal has it.
 *
 * @param endpointUrl if set, Discord sends interactions there and none to the bot
 * @param userInstall whether people may add the application to their own account
 */
public record Application(String id, String name, Optional<String> endpointUrl, boolean userInstall) {
    /** Needs no gateway session, so it is safe beside a running bot. */
    public static Application fetch(DiscordSettings settings) {
        String base = Gateway.restConfig(settings).getBaseUrl();
        Request request = new Request.Builder()
                .url(base + "applications/@me")
                .header("Authorization", "Bot " + settings.token())
                .header("User-Agent", RestConfig.USER_AGENT)
                .header("Connection", "close")
                .build();
        try (Response response = new OkHttpClient().newCall(request).execute()) {
            if (response.code() == 401) {
                throw ConnectionException.rejectedToken();
            }
            if (!response.isSuccessful()) {
                throw new ConnectionException("Discord at " + base + " answered with status " + response.code() + ".");
            }
            return read(DataObject.fromJson(response.body().bytes()));
        } catch (IOException | ParsingException e) {
            throw new ConnectionException("Cannot reach Discord at " + base + ": " + e.getMessage());
        }
    }

    /** The link that adds the bot to a server, with the least permissions that it needs. */
    public String inviteUrl() {
        return "https://discord.com/oauth2/authorize?client_id=" + id + "&scope=bot+applications.commands&permissions="
                + Places.PERMISSIONS;
    }

    private static Application read(DataObject json) {
        return new Application(
                json.getString("id"),
                json.getString("name"),
                Optional.of(json.getString("interactions_endpoint_url", "")).filter(url -> !url.isEmpty()),
                json.optObject("integration_types_config")
                        .filter(types -> types.hasKey("1"))
                        .isPresent());
    }
}
