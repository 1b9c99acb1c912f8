package orderandchaos.play.tournament;

import java.util.List;
import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.message.MessageRef;
import org.jspecify.annotations.Nullable;

/** What organisers can do. The caller has checked that it acts for one, and redraws the tournament. */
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

    /** Sets the result of a pairing, if it still has those players. It changes no rating. */
    public Result<Tournament> correct(long serverId, long id, Pairing chosen, PairingResult result) {
        return database.write(() -> director.unfinished(serverId, id)
                .then(tournament -> Result.of(
                                tournament.correctable().stream()
                                        .filter(pairing -> pairing.round() == chosen.round()
                                                && pairing.first() == chosen.first()
                                                && pairing.second() == chosen.second())
                                        .filter(any -> corrections(tournament).contains(result))
                                        .findFirst(),
                                Because.RESULT_STANDS)
                        .map(pairing -> {
                            director.decide(tournament, pairing, result);
                            if (tournament.format() == Format.KNOCKOUT
                                    && pairing.round() < tournament.round()
                                    && pairing.with(result).survivor() != pairing.survivor()) {
                                director.mendBracket(director.stored(id), (pairing.board() + 1) / 2);
                            }
                            return director.advance(id);
                        })));
    }

    /** The results that can be set. */
    public static List<PairingResult> corrections(Tournament tournament) {
        return tournament.format() == Format.KNOCKOUT
                ? List.of(PairingResult.FIRST_WINS, PairingResult.SECOND_WINS, PairingResult.BOTH_LOSE)
                : List.of(
                        PairingResult.FIRST_WINS,
                        PairingResult.SECOND_WINS,
                        PairingResult.DRAW,
                        PairingResult.BOTH_LOSE);
    }

    /** Matches that are being played end without a result. Those that are over stay rated. */
    public Result<Tournament> cancel(long serverId, long id) {
        return database.write(() -> director.unfinished(serverId, id).map(tournament -> {
            director.end(tournament, Tournament.State.CANCELLED);
            return director.advance(id);
        }));
    }
}
