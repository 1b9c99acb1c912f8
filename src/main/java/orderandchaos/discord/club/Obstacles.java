package orderandchaos.discord.club;

import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.Role;
import net.dv8tion.jda.api.entities.channel.attribute.IPermissionContainer;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import orderandchaos.discord.gateway.Gateway;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.Place;

/**
 * Finds what keeps the bot from posting in a channel or passing on a role, from what the gateway has told it. So a lack
 * costs no request, and is noticed as soon as it is mended.
 */
public record Obstacles(Gateway gateway) {
    /** An obstacle, as a sentence for a manager. */
    record Obstacle(String key, Function<Wording, Object[]> values) {
        static Optional<Obstacle> of(String key, Object... values) {
            return Optional.of(new Obstacle(key, words -> values));
        }

        String in(Wording words) {
            return words.of(key, values.apply(words));
        }
    }

    Optional<Guild> server(long serverId) {
        return gateway.server(serverId);
    }

    Optional<GuildChannel> channel(Place place) {
        return server(place.serverId()).map(server -> server.getGuildChannelById(place.channelId()));
    }

    Optional<Role> role(long serverId, long roleId) {
        return server(serverId).map(server -> server.getRoleById(roleId));
    }

    Optional<Obstacle> toPosting(Place place) {
        if (server(place.serverId()).isEmpty()) {
            return Obstacle.of("obstacle.not_a_member");
        }
        return channel(place).map(Obstacles::toPosting).orElseGet(() -> Obstacle.of("obstacle.channel_gone"));
    }

    static Optional<Obstacle> toPosting(GuildChannel channel) {
        Permission send = channel.getType().isThread() ? Permission.MESSAGE_SEND_IN_THREADS : Permission.MESSAGE_SEND;
        return Stream.of(Permission.VIEW_CHANNEL, send)
                .filter(permission -> !channel.getGuild().getSelfMember().hasPermission(channel, permission))
                .findFirst()
                .map(permission -> new Obstacle("obstacle.channel_permission", words ->
                        new Object[] {words.of("permission", permission), channel.getAsMention()}));
    }

    /** Why the bot cannot give a role or take it. */
    static Optional<Obstacle> toMoving(Role role) {
        Member bot = role.getGuild().getSelfMember();
        if (!bot.hasPermission(Permission.MANAGE_ROLES)) {
            return Obstacle.of("obstacle.manage_roles");
        }
        return bot.canInteract(role) ? Optional.empty() : Obstacle.of("obstacle.role_order", role.getAsMention());
    }

    /** Why a role is no mere honour. Whoever wins a game must not gain any power by it. */
    static Optional<Obstacle> toAwarding(Role role) {
        if (role.isPublicRole() || role.isManaged()) {
            return Obstacle.of("obstacle.role_fixed");
        }
        if ((role.getPermissionsRaw() & ~role.getGuild().getPublicRole().getPermissionsRaw()) != 0) {
            return Obstacle.of("obstacle.role_powers", role.getAsMention());
        }
        return role.getGuild().getChannels(true).stream()
                .filter(channel -> channel instanceof IPermissionContainer container && grantsAnything(container, role))
                .findFirst()
                .flatMap(channel -> Obstacle.of("obstacle.role_channel", role.getAsMention(), channel.getAsMention()));
    }

    /** Why a manager could not give the role themselves. */
    static Optional<Obstacle> toChoosing(Role role, Member manager) {
        if (!manager.hasPermission(Permission.MANAGE_ROLES)) {
            return Obstacle.of("obstacle.own_manage_roles");
        }
        return manager.canInteract(role)
                ? Optional.empty()
                : Obstacle.of("obstacle.own_role_order", role.getAsMention());
    }

    private static boolean grantsAnything(IPermissionContainer channel, Role role) {
        return Optional.ofNullable(channel.getPermissionOverride(role))
                .filter(overwrite -> overwrite.getAllowedRaw() != 0)
                .isPresent();
    }
}
