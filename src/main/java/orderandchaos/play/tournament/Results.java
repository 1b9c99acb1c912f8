package orderandchaos.play.tournament;

import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import orderandchaos.play.Transactions;
import orderandchaos.play.game.Seat;
import orderandchaos.play.match.FinishedMatch;
import orderandchaos.play.match.MatchListener;

/** Enters the results of matches, in the write that ends them. {@code changed} hears of the tournament after the commit. */
public record Results(Transactions transactions, TournamentStore store, Director director, LongConsumer changed)
        implements MatchListener {
    @Override
    public void ended(FinishedMatch match) {
        atPairingOf(match, (tournament, pairing) -> {
            if (!pairing.isPending()) {
                return;
            }
            Verdict verdict = verdictOn(match);
            if (match.isCancelled()) {
                playAgain(tournament, pairing);
            } else if (verdict == Verdict.DRAW && tournament.format() == Format.KNOCKOUT && !pairing.replay()) {
                playAgain(tournament, pairing.replayed());
            } else {
                director.decide(tournament, pairing, verdict);
            }
        });
    }

    /** A match of the present round is played again. An earlier one scores nothing, but a bracket cannot be unwound. */
    @Override
    public void voided(FinishedMatch match) {
        atPairingOf(match, (tournament, pairing) -> {
            if (pairing.round() == tournament.round()) {
                playAgain(tournament, pairing);
            } else if (tournament.format() != Format.KNOCKOUT) {
                director.decide(tournament, pairing, Verdict.BOTH_LOSE);
            }
        });
    }

    /** A player who has withdrawn meanwhile forfeits. */
    private void playAgain(Tournament tournament, Pairing pairing) {
        boolean first = tournament.seeded(pairing.first()).isIn();
        boolean second = tournament.seeded(pairing.second()).isIn();
        if (first && second) {
            director.recall(tournament, pairing.with(Verdict.PENDING));
        } else {
            director.decide(tournament, pairing, Verdict.byDefault(first, second));
        }
    }

    private static Verdict verdictOn(FinishedMatch match) {
        return match.winner()
                .map(seat ->
                        idOf(seat) == idOf(match.first().lineup().order()) ? Verdict.FIRST_WINS : Verdict.SECOND_WINS)
                .orElse(Verdict.DRAW);
    }

    private static long idOf(Seat seat) {
        return ((Seat.Human) seat).player().id();
    }

    /** Does nothing for a match that has been replaced by another. */
    private void atPairingOf(FinishedMatch match, BiConsumer<Tournament, Pairing> change) {
        store.ofMatch(match.id())
                .map(director::stored)
                .filter(tournament -> !tournament.isOver())
                .ifPresent(tournament -> {
                    tournament.pairings().stream()
                            .filter(pairing -> pairing.matchId() == match.id())
                            .forEach(pairing -> change.accept(tournament, pairing));
                    director.advance(tournament.id());
                    transactions.afterCommit(() -> changed.accept(tournament.id()));
                });
    }
}
