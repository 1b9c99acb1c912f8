package orderandchaos.play.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Everyone plays everyone, by the Berger tables. */
final class League {
    private League() {}

    /** A player who is not {@code in} forfeits. An odd number of players gives each one bye. */
    static List<Pairing> pair(int round, int players, IntPredicate in) {
        // All but the last seat go round a circle.
        int circle = players - 1 + players % 2;
        int last = players == circle ? 0 : players;
        int pivot = (round - 1) * (circle + 1) / 2 % circle;
        List<Pairing> pairings = new ArrayList<>();
        pairings.add(round % 2 == 1 ? Pairing.of(round, 1, pivot + 1, last) : Pairing.of(round, 1, last, pivot + 1));
        for (int step = 1; step <= circle / 2; step++) {
            pairings.add(
                    Pairing.of(round, step + 1, (pivot + step) % circle + 1, Math.floorMod(pivot - step, circle) + 1));
        }
        return pairings.stream()
                .filter(pairing -> pairing.isPending() || in.test(pairing.first()))
                .map(pairing -> !pairing.isPending() || (in.test(pairing.first()) && in.test(pairing.second()))
                        ? pairing
                        : pairing.with(PairingResult.byDefault(in.test(pairing.first()), in.test(pairing.second()))))
                .toList();
    }
}
