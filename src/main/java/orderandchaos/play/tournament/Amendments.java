package orderandchaos.play.tournament;

import java.util.List;
import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.game.Game;
import orderandchaos.play.pairing.Entrant;
import orderandchaos.play.pairing.Pairing;
import orderandchaos.play.pairing.PairingResult;

/**
 * What organisers put right, until a day after the end. The caller has checked that it acts for one, and redraws the
 * tournament.
 */
public record Amendments(Database database, TournamentTable table, Director director, PairingMatches pairingMatches) {
    /** The results that can be set. */
    public static List<PairingResult> results(Tournament tournament) {
        return tournament.format() == Format.KNOCKOUT
                ? List.of(PairingResult.FIRST_WINS, PairingResult.SECOND_WINS, PairingResult.BOTH_LOSE)
                : List.of(
                        PairingResult.FIRST_WINS,
                        PairingResult.SECOND_WINS,
                        PairingResult.DRAW,
                        PairingResult.BOTH_LOSE);
    }

    public boolean areOpen(Tournament tournament) {
        return tournament.mayBeAmended(director.now());
    }

    /** The pairings whose result can be set, the latest round first. */
    public List<Pairing> correctable(Tournament tournament) {
        return tournament.correctable(director.now());
    }

    /** The pairing that still has the result of that game's match, although the match has been voided. */
    public Optional<Pairing> restingOnVoided(Tournament tournament, long gameId) {
        return database.read(() -> pairingMatches
                .matchOf(gameId)
                .flatMap(matchId -> correctable(tournament).stream()
                        .filter(pairing -> pairing.matchId() == matchId)
                        .filter(pairing -> {
                            Game last = pairingMatches.latestGame(pairing);
                            return !last.isLive()
                                    && last.over().voided()
                                    && PairingMatches.resultOf(last).equals(Optional.of(pairing.result()));
                        })
                        .findFirst()));
    }

    /**
     * Sets the result of a pairing, if it still has those players. It changes no rating. One that decides the title is
     * refused unless it is {@code confirmed}.
     */
    public Result<Tournament> correct(long serverId, long id, Pairing chosen, PairingResult result, boolean confirmed) {
        return database.write(() -> amendable(serverId, id)
                .require(tournament -> results(tournament).contains(result), Because.RESULT_STANDS)
                .then(tournament -> Result.of(
                                correctable(tournament).stream()
                                        .filter(pairing -> pairing.round() == chosen.round()
                                                && pairing.first() == chosen.first()
                                                && pairing.second() == chosen.second())
                                        .findFirst(),
                                Because.RESULT_STANDS)
                        .map(pairing -> {
                            director.correct(tournament, pairing, result);
                            return director.amended(id);
                        })
                        // The refusal rolls the write back.
                        .require(
                                changed -> confirmed || !(tournament.isOver() || changed.isOver()),
                                Because.DECIDES_TITLE)));
    }

    /** Undoes a removal. A match of the present round that it has forfeited is played after all. */
    public Result<Tournament> putBack(long serverId, long id, long playerId) {
        return database.write(() -> amendable(serverId, id)
                .then(tournament -> Result.of(
                                removed(tournament).stream()
                                        .filter(entrant -> entrant.player().id() == playerId)
                                        .findFirst(),
                                Because.NO_SUCH_ENTRANT)
                        .unless(entrant -> entrant.seed() == 0 ? tournament.objectionToNewcomer() : Optional.empty())
                        .map(entrant -> {
                            table.save(
                                    id,
                                    entrant.seed() == 0
                                            ? tournament.newcomer(entrant.player())
                                            : entrant.with(Entrant.Presence.IN));
                            tournament
                                    .pairingOf(entrant, tournament.round())
                                    .filter(pairing -> pairing.wasForfeitedBy(entrant.seed())
                                            && !pairing.corrected()
                                            && entrant.misses() == 0)
                                    .filter(pairing -> tournament
                                            .seeded(pairing.opponentOf(entrant.seed()))
                                            .isIn())
                                    .ifPresent(pairing ->
                                            director.recall(tournament, pairing.with(PairingResult.PENDING)));
                            return director.amended(id);
                        })));
    }

    /** Those who can be put back. */
    public static List<Entrant> removed(Tournament tournament) {
        return tournament.entrants().stream()
                .filter(entrant -> entrant.presence() == Entrant.Presence.REMOVED
                        && !entrant.player().isForgotten())
                .toList();
    }

    private Result<Tournament> amendable(long serverId, long id) {
        return director.find(serverId, id).require(this::areOpen, Because.TOURNAMENT_OVER);
    }
}
