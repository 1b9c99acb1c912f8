package orderandchaos.discord.club;

import java.util.Set;
import java.util.function.BooleanSupplier;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Role;
import net.dv8tion.jda.api.entities.UserSnowflake;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.requests.ErrorResponse;
import orderandchaos.discord.delivery.MessageSender;
import orderandchaos.play.club.ChampionRoles;
import orderandchaos.play.club.ChampionRoles.RoleChange;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gives and takes the champion's role. It waits for each request, which spreads out the many of a new month. */
public record RoleUpdater(ChampionRoles roles, Obstacles obstacles) {
    private static final Logger LOG = LoggerFactory.getLogger(RoleUpdater.class);
    private static final int SERVERS_IN_A_TURN = 5;

    private enum RoleResult {
        DONE,
        LATER,
        REFUSED
    }

    /** A slow chore. */
    public void tick() {
        for (RoleChange removal : roles.takeRemovals()) {
            if (run(removal, () -> true) != RoleResult.LATER) {
                roles.drop(removal);
            }
        }
        roles.takeDue(SERVERS_IN_A_TURN).forEach(this::passOn);
    }

    private void passOn(long serverId) {
        for (RoleChange change : roles.changesDue(serverId)) {
            RoleResult outcome = run(change, () -> roles.begin(change));
            if (outcome == RoleResult.REFUSED) {
                roles.settle(serverId, true);
                return;
            }
            if (outcome == RoleResult.DONE) {
                roles.done(change);
            }
        }
        roles.settle(serverId, false);
    }

    /** The role is checked anew each time, since it may have gained powers since it was chosen. */
    private RoleResult run(RoleChange change, BooleanSupplier begin) {
        Role role = obstacles.role(change.serverId(), change.roleId()).orElse(null);
        if (role == null) {
            return obstacles.server(change.serverId()).isPresent() ? RoleResult.DONE : RoleResult.LATER;
        }
        boolean barred = Obstacles.toMoving(role).isPresent()
                || (change.give() && Obstacles.toAwarding(role).isPresent());
        return barred || !begin.getAsBoolean() ? RoleResult.LATER : request(change, role);
    }

    private static RoleResult request(RoleChange change, Role role) {
        Guild server = role.getGuild();
        UserSnowflake user = UserSnowflake.fromId(change.player().userId());
        try {
            (change.give() ? server.addRoleToMember(user, role) : server.removeRoleFromMember(user, role)).complete();
            return RoleResult.DONE;
        } catch (ErrorResponseException e) {
            if (Set.of(ErrorResponse.UNKNOWN_MEMBER, ErrorResponse.UNKNOWN_USER, ErrorResponse.UNKNOWN_ROLE)
                    .contains(e.getErrorResponse())) {
                return RoleResult.DONE;
            }
            LOG.info("The champion's role of server {} was not passed on: {}", change.serverId(), e.getMessage());
            return MessageSender.isFinal(e) ? RoleResult.REFUSED : RoleResult.LATER;
        }
    }
}
