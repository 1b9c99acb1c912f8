package orderandchaos.play.pairing;

import java.util.List;

/**
 * Buchholz and Sonneborn-Berger, with unplayed rounds as in article 16 of FIDE's tie-break regulations of March 2026. A
 * round in which a player was not paired is a requested bye for no points.
 *
 * @param rounds those that are complete. What is unplayed in a later one counts only once that is too.
 */
record SwissTieBreaks(Crosstable results, int rounds) {
    private static final double DRAW = 0.5;

    Standing line(Entrant entrant) {
        int seed = entrant.seed();
        double buchholz = (rounds - completed(seed).size()) * imaginedOpponent(seed, 0);
        double sonnebornBerger = 0;
        for (Pairing pairing : results.of(seed)) {
            if (pairing.wasPlayed() || pairing.round() <= rounds) {
                int opponent = pairing.opponentOf(seed);
                double strength = pairing.wasPlayed() ? asOpponent(opponent) : imaginedOpponent(seed, opponent);
                buchholz += strength;
                sonnebornBerger += strength * pairing.pointsOf(seed);
            }
        }
        return Standing.unranked(entrant, results.points(seed), buchholz, sonnebornBerger);
    }

    /** What a player is worth to their opponents: the rounds that they sat out and never came back from are draws. */
    private double asOpponent(int seed) {
        List<Pairing> own = completed(seed);
        int lastPresent = own.stream()
                .filter(pairing -> !pairing.wasForfeitedBy(seed))
                .mapToInt(Pairing::round)
                .max()
                .orElse(0);
        long forfeitsSince =
                own.stream().filter(pairing -> pairing.round() > lastPresent).count();
        return results.points(seed) + DRAW * (double) (rounds - lastPresent - forfeitsSince);
    }

    /** An unplayed round is against an equal, but no better than the player it was to be, or else than all draws. */
    private double imaginedOpponent(int seed, int scheduled) {
        return Math.min(results.points(seed), scheduled == 0 ? DRAW * rounds : asOpponent(scheduled));
    }

    private List<Pairing> completed(int seed) {
        return results.of(seed).stream()
                .filter(pairing -> pairing.round() <= rounds)
                .toList();
    }
}
