package orderandchaos.discord.club;

import java.util.Set;
import java.util.function.BooleanSupplier;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Role;
import net.dv8tion.jda.api.entities.UserSnowflake;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.requests.ErrorResponse;
import orderandchaos.discord.Postman;
import orderandchaos.play.club.ChampionRoles;
import orderandchaos.play.club.ChampionRoles.Errand;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gives and takes the champion's role. It waits for each request, which spreads out the many of a new month. */
public record RoleKeeper(ChampionRoles roles, Obstacles obstacles) {
    private static final Logger LOG = LoggerFactory.getLogger(RoleKeeper.class);
    private static final int SERVERS_IN_A_TURN = 5;

    private enum Outcome {
        DONE,
        LATER,
        REFUSED
    }

    /** A slow chore. */
    public void tick() {
        for (Errand farewell : roles.takeFarewells()) {
            if (run(farewell, () -> true) != Outcome.LATER) {
                roles.drop(farewell);
            }
        }
        roles.takeDue(SERVERS_IN_A_TURN).forEach(this::passOn);
    }

    private void passOn(long serverId) {
        for (Errand errand : roles.errands(serverId)) {
            Outcome outcome = run(errand, () -> roles.begin(errand));
            if (outcome == Outcome.REFUSED) {
                roles.settle(serverId, true);
                return;
            }
            if (outcome == Outcome.DONE) {
                roles.done(errand);
            }
        }
        roles.settle(serverId, false);
    }

    /** The role is checked anew each time, since it may have gained powers since it was chosen. */
    private Outcome run(Errand errand, BooleanSupplier begin) {
        Role role = obstacles.role(errand.serverId(), errand.roleId()).orElse(null);
        if (role == null) {
            return obstacles.server(errand.serverId()).isPresent() ? Outcome.DONE : Outcome.LATER;
        }
        boolean barred = Obstacles.toMoving(role).isPresent()
                || (errand.give() && Obstacles.toAwarding(role).isPresent());
        return barred || !begin.getAsBoolean() ? Outcome.LATER : request(errand, role);
    }

    private static Outcome request(Errand errand, Role role) {
        Guild server = role.getGuild();
        UserSnowflake user = UserSnowflake.fromId(errand.player().userId());
        try {
            (errand.give() ? server.addRoleToMember(user, role) : server.removeRoleFromMember(user, role)).complete();
            return Outcome.DONE;
        } catch (ErrorResponseException e) {
            if (Set.of(ErrorResponse.UNKNOWN_MEMBER, ErrorResponse.UNKNOWN_USER, ErrorResponse.UNKNOWN_ROLE)
                    .contains(e.getErrorResponse())) {
                return Outcome.DONE;
            }
            LOG.info("The champion's role of server {} was not passed on: {}", errand.serverId(), e.getMessage());
            return Postman.isFinal(e) ? Outcome.REFUSED : Outcome.LATER;
        }
    }
}
