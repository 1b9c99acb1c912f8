package orderandchaos.play.tournament;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import orderandchaos.db.Database;
import orderandchaos.play.match.FinishedMatch;
import orderandchaos.play.match.MatchListener;
import orderandchaos.play.pairing.Pairing;
import orderandchaos.play.pairing.PairingResult;

/** Enters the results of matches, in the write that ends them. {@code changed} hears of the tournament after the commit. */
public record MatchResults(
        Database database, TournamentTable table, Director director, TournamentMessages messages, LongConsumer changed)
        implements MatchListener {
    @Override
    public void ended(FinishedMatch match) {
        atPairingOf(match, (tournament, pairing) -> {
            if (!pairing.isPending() || tournament.isOver()) {
                return;
            }
            if (match.isCancelled()) {
                playAgain(tournament, pairing);
                return;
            }
            PairingResult result = resultOf(match).orElseThrow();
            if (result == PairingResult.DRAW && tournament.format() == Format.KNOCKOUT && !pairing.replay()) {
                playAgain(tournament, pairing.replayed());
            } else {
                director.decide(tournament, pairing, result);
            }
        });
    }

    /**
     * A match of the present round is played again. For any other the organisers are asked what it is to score. A result
     * that one of them has changed stands, since it no longer rests on the match.
     */
    @Override
    public void voided(FinishedMatch match) {
        atPairingOf(
                match,
                (tournament, pairing) -> resultOf(match).ifPresent(played -> {
                    if (played != pairing.result()) {
                        if (pairing.corrected()) {
                            // The void is about to take out of the season what was played, so that must be what is in
                            // it.
                            director.rescore(requireNonNull(match.second()), pairing.result(), played);
                        }
                    } else if (!tournament.isOver() && pairing.round() == tournament.round()) {
                        playAgain(tournament, pairing);
                    } else if (tournament.correctable(director.now()).contains(pairing)) {
                        messages.announce(tournament, TournamentMessage.Kind.VOIDED, pairing);
                    }
                }));
    }

    /** A player who has withdrawn meanwhile forfeits. */
    private void playAgain(Tournament tournament, Pairing pairing) {
        boolean first = tournament.seeded(pairing.first()).isIn();
        boolean second = tournament.seeded(pairing.second()).isIn();
        if (first && second) {
            director.recall(tournament, pairing.with(PairingResult.PENDING));
        } else {
            director.decide(tournament, pairing, PairingResult.byDefault(first, second));
        }
    }

    private static Optional<PairingResult> resultOf(FinishedMatch match) {
        return Optional.ofNullable(match.second()).flatMap(PairingMatches::resultOf);
    }

    /** Does nothing for a match that has been replaced by another. */
    private void atPairingOf(FinishedMatch match, BiConsumer<Tournament, Pairing> change) {
        table.ofMatch(match.id()).map(director::stored).ifPresent(tournament -> {
            tournament.pairings().stream()
                    .filter(pairing -> pairing.matchId() == match.id())
                    .forEach(pairing -> change.accept(tournament, pairing));
            director.advance(tournament.id());
            database.afterCommit(() -> changed.accept(tournament.id()));
        });
    }
}
