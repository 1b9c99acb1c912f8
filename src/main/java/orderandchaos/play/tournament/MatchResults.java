package orderandchaos.play.tournament;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import orderandchaos.db.Database;
import orderandchaos.play.game.Game;
import orderandchaos.play.match.FinishedMatch;
import orderandchaos.play.match.MatchListener;

/** Enters the results of matches, in the write that ends them. {@code changed} hears of the tournament after the commit. */
public record MatchResults(Database database, TournamentTable table, Director director, LongConsumer changed)
        implements MatchListener {
    @Override
    public void ended(FinishedMatch match) {
        atPairingOf(match, (tournament, pairing) -> {
            if (!pairing.isPending()) {
                return;
            }
            if (match.isCancelled()) {
                playAgain(tournament, pairing);
                return;
            }
            PairingResult result = verdictOn(match).orElseThrow();
            if (result == PairingResult.DRAW && tournament.format() == Format.KNOCKOUT && !pairing.replay()) {
                playAgain(tournament, pairing.replayed());
            } else {
                director.decide(tournament, pairing, result);
            }
        });
    }

    /**
     * A match of the present round is played again. An earlier one scores nothing, but a bracket cannot be unwound. A result
     * that an organiser has changed stands, since it no longer rests on the match.
     */
    @Override
    public void voided(FinishedMatch match) {
        atPairingOf(match, (tournament, pairing) -> {
            if (!verdictOn(match).equals(Optional.of(pairing.result()))) {
                return;
            }
            if (pairing.round() == tournament.round()) {
                playAgain(tournament, pairing);
            } else if (tournament.format() != Format.KNOCKOUT) {
                director.decide(tournament, pairing, PairingResult.BOTH_LOSE);
            }
        });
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

    /** What was played, even if it has been voided since. The first player is Chaos in game 2. */
    private static Optional<PairingResult> verdictOn(FinishedMatch match) {
        return Optional.ofNullable(match.second()).flatMap(Game::matchOutcome).map(outcome -> switch (outcome) {
            case CHAOS_WINS -> PairingResult.FIRST_WINS;
            case ORDER_WINS -> PairingResult.SECOND_WINS;
            case DRAW -> PairingResult.DRAW;
        });
    }

    /** Does nothing for a match that has been replaced by another. */
    private void atPairingOf(FinishedMatch match, BiConsumer<Tournament, Pairing> change) {
        table.ofMatch(match.id())
                .map(director::stored)
                .filter(tournament -> !tournament.isOver())
                .ifPresent(tournament -> {
                    tournament.pairings().stream()
                            .filter(pairing -> pairing.matchId() == match.id())
                            .forEach(pairing -> change.accept(tournament, pairing));
                    director.advance(tournament.id());
                    database.afterCommit(() -> changed.accept(tournament.id()));
                });
    }
}
