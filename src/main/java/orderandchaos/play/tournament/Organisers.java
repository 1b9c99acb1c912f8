package orderandchaos.play.tournament;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.pairing.Entrant;
import orderandchaos.play.pairing.Pairing;
import org.jspecify.annotations.Nullable;

/** How organisers run a tournament. The caller has checked that it acts for one, and redraws the tournament. */
public record Organisers(Database database, TournamentTable table, Director director, TournamentMessages messages) {
    /** The role whose members may organise, beside the server's managers. */
    public Optional<Long> role(long serverId) {
        return database.read(() -> table.organiserRole(serverId));
    }

    /** For a manager. Null leaves tournaments to the managers alone. */
    public void setRole(long serverId, @Nullable Long roleId) {
        database.run(() -> table.setOrganiserRole(serverId, roleId));
    }

    public Result<Tournament> start(long id, MessageRef clicked) {
        return database.write(() -> director.unfinished(clicked.place().serverId(), id)
                .require(tournament -> tournament.state() == Tournament.State.OPEN, Because.TOURNAMENT_STARTED)
                .require(tournament -> tournament.field().size() >= Format.FEWEST_PLAYERS, Because.TOO_FEW_ENTRANTS)
                .map(tournament -> {
                    messages.keepToken(tournament, clicked);
                    return director.start(tournament);
                }));
    }

    /** The player forfeits their present match, and cannot join again. */
    public Result<Tournament> remove(long serverId, long id, long playerId) {
        return database.write(() -> director.unfinished(serverId, id)
                .then(tournament -> Result.of(
                                tournament
                                        .entrantWithPlayerId(playerId)
                                        .filter(entrant -> entrant.presence() != Entrant.Presence.REMOVED),
                                Because.NO_SUCH_ENTRANT)
                        .map(entrant -> {
                            director.withdraw(tournament, entrant, Entrant.Presence.REMOVED);
                            return director.advance(id);
                        })));
    }

    /** Gives the open check-ins another whole period, with another reminder. */
    public Result<Tournament> extend(long serverId, long id) {
        return database.write(() -> director.unfinished(serverId, id)
                .require(tournament -> !tournament.checkingIn().isEmpty(), Because.NO_CHECK_IN_OPEN)
                .map(tournament -> {
                    for (Pairing pairing : tournament.checkingIn()) {
                        Pairing.CheckIn old = requireNonNull(pairing.checkIn());
                        table.save(
                                id,
                                pairing.awaiting(new Pairing.CheckIn(
                                        old.deadline().plus(tournament.checkInTime()),
                                        tournament.checkInWarning(),
                                        old.present())));
                    }
                    table.addExtraTime(id, tournament.checkInTime());
                    messages.outdateCalls(tournament);
                    return director.advance(id);
                }));
    }

    /** While it is paused the present round is played out, and the next is not paired. */
    public Result<Tournament> setPaused(long serverId, long id, boolean paused) {
        return database.write(() -> director.unfinished(serverId, id)
                .require(tournament -> tournament.state() == Tournament.State.RUNNING, Because.TOURNAMENT_NOT_STARTED)
                .map(tournament -> {
                    table.setPaused(id, paused);
                    return director.advance(id);
                }));
    }

    /** Matches that are being played end without a result. Those that are over stay rated. */
    public Result<Tournament> cancel(long serverId, long id) {
        return database.write(() -> director.unfinished(serverId, id).map(tournament -> {
            director.end(tournament, Tournament.State.CANCELLED);
            return director.advance(id);
        }));
    }
}
