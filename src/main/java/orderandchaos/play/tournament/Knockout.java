package orderandchaos.play.tournament;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The usual bracket, in which the top seeds have the byes and meet as late as can be. */
final class Knockout {
    private Knockout() {}

    /** The opponent of a player who is not {@code in} has a bye. A board that nobody has reached is left out. */
    static List<Pairing> pair(int round, int players, List<Pairing> earlier, IntPredicate in) {
        int rounds = Format.KNOCKOUT.rounds(players, 0);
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
}
