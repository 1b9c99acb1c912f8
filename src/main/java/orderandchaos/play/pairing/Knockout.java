package orderandchaos.play.pairing;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The usual bracket, in which the top seeds have the byes and meet as late as can be. */
public final class Knockout {
    private Knockout() {}

    public static int rounds(int players) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(players - 1);
    }

    /** Where a pairing's winner plays in the next round. */
    public static int nextBoard(Pairing pairing) {
        return (pairing.board() + 1) / 2;
    }

    /** By the round reached. Only the winner of the final can hold the title. */
    public static Placings rank(List<Entrant> entrants, List<Pairing> pairings) {
        Crosstable results = new Crosstable(pairings);
        return new Placings(
                pairings,
                entrants.stream().map(results::line).toList(),
                Comparator.comparingInt(line -> roundReached(results, line.seed())),
                seed -> roundReached(results, seed) > rounds(entrants.size()));
    }

    /** The opponent of a player who is not {@code in} has a bye. A board that nobody has reached is left out. */
    public static List<Pairing> pair(int round, int players, List<Pairing> earlier, IntPredicate in) {
        int rounds = rounds(players);
        int[] slots = round == 1 ? bracket(rounds) : new int[2 << (rounds - round)];
        earlier.stream()
                .filter(pairing -> pairing.round() == round - 1)
                .forEach(pairing -> slots[pairing.board() - 1] = pairing.survivor());
        int[] seats = IntStream.of(slots)
                .map(seed -> seed != 0 && seed <= players && in.test(seed) ? seed : 0)
                .toArray();
        return IntStream.range(0, seats.length / 2)
                .mapToObj(index -> Pairing.of(round, index + 1, seats[2 * index], seats[2 * index + 1]))
                .filter(pairing -> pairing.first() != 0)
                .toList();
    }

    /** The seeds from the top of the bracket to its bottom: 1 8 4 5 2 7 3 6 for three rounds. */
    private static int[] bracket(int rounds) {
        return rounds == 0
                ? new int[] {1}
                : IntStream.of(bracket(rounds - 1))
                        .flatMap(seed -> IntStream.of(seed, (1 << rounds) + 1 - seed))
                        .toArray();
    }

    private static int roundReached(Crosstable results, int seed) {
        return results.of(seed).stream()
                .mapToInt(pairing -> pairing.round() + (pairing.survivor() == seed ? 1 : 0))
                .max()
                .orElse(0);
    }
}
