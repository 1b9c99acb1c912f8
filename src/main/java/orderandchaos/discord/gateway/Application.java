package orderandchaos.discord.gateway;

import java.util.Optional;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.utils.data.DataObject;

/**
 * The bot's application, as the Developer Portal has it.
 *
 * @param endpointUrl if set, Discord sends interactions there and none to the bot
 * @param userInstall whether people may add the application to their own account
 */
public record Application(String id, String name, Optional<String> endpointUrl, boolean userInstall) {

    /** All that the bot asks for. */
    private static final long PERMISSIONS = Permission.getRaw(
            Permission.VIEW_CHANNEL,
            Permission.MESSAGE_SEND,
            Permission.MESSAGE_SEND_IN_THREADS,
            Permission.MESSAGE_ATTACH_FILES);

    /** Needs no gateway session, so it is safe beside a running bot. */
    public static Application fetch(DiscordSettings settings) {
        return Lookup.get(settings, "applications/@me", Application::read);
    }

    /** The link that adds the bot to a server, with the least permissions that it needs. */
    public String inviteUrl() {
        return "https://discord.com/oauth2/authorize?client_id=" + id + "&scope=bot+applications.commands&permissions="
                + PERMISSIONS;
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
