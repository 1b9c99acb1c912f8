package orderandchaos.play.tournament;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.action.Reposts;
import orderandchaos.play.game.Game;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.pairing.Entrant;
import orderandchaos.play.pairing.Pairing;
import orderandchaos.play.pairing.PairingResult;
import orderandchaos.rules.Side;

/** What {@code Play} does: it checks a player in, starts the match once both are there, and brings a board back. */
public record CheckIns(
        Database database,
        TournamentTable table,
        Director director,
        TournamentMessages messages,
        PairingMatches pairingMatches,
        Reposts reposts) {
    /**
     * Gives the game to show, or none if the player has to wait for their opponent.
     *
     * @param board a new private message to the player
     */
    public Result<Optional<Game>> play(long userId, long id, MessageRef clicked, MessageRef board) {
        return database.write(() -> director.unfinished(clicked.place().serverId(), id)
                .require(tournament -> tournament.state() == Tournament.State.RUNNING, Because.TOURNAMENT_NOT_STARTED)
                .then(tournament -> Result.of(tournament.entrantOf(userId), Because.NOT_ENTERED)
                        .then(entrant -> pendingOf(tournament, entrant).then(pairing -> {
                            messages.keepToken(tournament, clicked);
                            return pairing.isBeingPlayed()
                                    ? reposts.repost(
                                                    userId,
                                                    pairingMatches
                                                            .latestGame(pairing)
                                                            .id(),
                                                    board)
                                            .map(Optional::of)
                                    : Result.ok(checkIn(tournament, pairing, entrant, board));
                        }))));
    }

    private static Result<Pairing> pendingOf(Tournament tournament, Entrant entrant) {
        Optional<Pairing> pairing = tournament.pairingOf(entrant, tournament.round());
        if (pairing.filter(Pairing::isPending).isPresent()) {
            return Result.ok(pairing.get());
        }
        if (!entrant.isIn()) {
            return Result.refused(
                    switch (entrant.presence()) {
                        case REMOVED -> Because.REMOVED_FROM_TOURNAMENT;
                        default -> tournament.takesEntries() ? Because.WITHDRAWN_FOR_NOW : Because.WITHDRAWN;
                    });
        }
        if (tournament.format() == Format.KNOCKOUT
                && pairing.filter(last -> last.survivor() == entrant.seed()).isEmpty()) {
            return Result.refused(Because.KNOCKED_OUT);
        }
        if (entrant.misses() > 0
                && pairing.filter(lost -> lost.wasForfeitedBy(entrant.seed())).isPresent()) {
            return Result.refused(Because.CHECK_IN_MISSED);
        }
        return Result.refused(
                pairing.map(done -> done.result() == PairingResult.BYE ? Because.BYE : Because.ROUND_PLAYED)
                        .orElse(Because.NOT_PAIRED_YET));
    }

    private Optional<Game> checkIn(Tournament tournament, Pairing pairing, Entrant entrant, MessageRef board) {
        Pairing.CheckIn checkIn = requireNonNull(pairing.checkIn());
        table.save(tournament.id(), entrant.withMisses(0));
        if (checkIn.present() != pairing.opponentOf(entrant.seed())) {
            table.save(tournament.id(), pairing.awaiting(checkIn.attendedBy(entrant.seed())));
            messages.askToWait(tournament, pairing, entrant.player(), board);
            return Optional.empty();
        }
        MessageRef waiting = messages.takeWaiting(
                        tournament, tournament.seeded(checkIn.present()).player())
                .orElseThrow();
        Game game = pairingMatches.start(
                tournament, pairing, checkIn.present() == pairing.first() ? Side.ORDER : Side.CHAOS, waiting, board);
        table.save(tournament.id(), pairing.playing(game.id()));
        if (tournament.format() == Format.KNOCKOUT) {
            // Only its card lists the pairings.
            messages.outdateCard(tournament);
        }
        return Optional.of(game);
    }
}
