package orderandchaos.play.tournament;

import java.util.List;
import java.util.Optional;
import orderandchaos.play.Post;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.Transactions;
import org.jspecify.annotations.Nullable;

/** What organisers can do. The caller has checked that it acts for one, and redraws the tournament. */
public record Organisers(Transactions transactions, TournamentStore store, Director director, Notices notices) {
    /** The role whose members may organise, beside the server's managers. */
    public Optional<Long> role(long serverId) {
        return transactions.read(() -> store.organiserRole(serverId));
    }

    /** For a manager. Null leaves tournaments to the managers alone. */
    public void setRole(long serverId, @Nullable Long roleId) {
        transactions.run(() -> store.setOrganiserRole(serverId, roleId));
    }

    public Result<Tournament> start(long id, Post clicked) {
        return transactions.write(() -> director.unfinished(clicked.place().serverId(), id)
                .require(tournament -> tournament.state() == Tournament.State.OPEN, Because.TOURNAMENT_STARTED)
                .require(tournament -> tournament.field().size() >= Format.FEWEST_PLAYERS, Because.TOO_FEW_ENTRANTS)
                .map(tournament -> {
                    notices.keepToken(tournament, clicked);
                    return director.start(tournament);
                }));
    }

    /** The player forfeits their present match, and cannot join again. */
    public Result<Tournament> remove(long serverId, long id, long playerId) {
        return transactions.write(() -> director.unfinished(serverId, id)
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
    public Result<Tournament> correct(long serverId, long id, Pairing chosen, Verdict verdict) {
        return transactions.write(() -> director.unfinished(serverId, id)
                .then(tournament -> Result.of(
                                tournament.correctable().stream()
                                        .filter(pairing -> pairing.round() == chosen.round()
                                                && pairing.first() == chosen.first()
                                                && pairing.second() == chosen.second())
                                        .filter(any -> corrections(tournament).contains(verdict))
                                        .findFirst(),
                                Because.RESULT_STANDS)
                        .map(pairing -> {
                            director.decide(tournament, pairing, verdict);
                            if (tournament.format() == Format.KNOCKOUT
                                    && pairing.round() < tournament.round()
                                    && pairing.with(verdict).survivor() != pairing.survivor()) {
                                director.mendBracket(director.stored(id), (pairing.board() + 1) / 2);
                            }
                            return director.advance(id);
                        })));
    }

    /** The results that can be set. */
    public static List<Verdict> corrections(Tournament tournament) {
        return tournament.format() == Format.KNOCKOUT
                ? List.of(Verdict.FIRST_WINS, Verdict.SECOND_WINS, Verdict.BOTH_LOSE)
                : List.of(Verdict.FIRST_WINS, Verdict.SECOND_WINS, Verdict.DRAW, Verdict.BOTH_LOSE);
    }

    /** Matches that are being played end without a result. Those that are over stay rated. */
    public Result<Tournament> cancel(long serverId, long id) {
        return transactions.write(() -> director.unfinished(serverId, id).map(tournament -> {
            director.end(tournament, Tournament.State.CANCELLED);
            return director.advance(id);
        }));
    }
}
