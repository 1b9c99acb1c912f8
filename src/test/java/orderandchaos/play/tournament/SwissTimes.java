package orderandchaos.play.tournament;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import orderandchaos.play.pairing.Pairing;
import orderandchaos.play.pairing.PairingResult;
import orderandchaos.play.pairing.Swiss;

/** For the benchmark. */
public final class SwissTimes {
    private SwissTimes() {}

    /** How long each round of a Swiss with seeded results takes to pair. */
    public static List<Duration> of(int players) {
        Random random = new Random(1);
        List<Integer> seeds = IntStream.rangeClosed(1, players).boxed().toList();
        List<PairingResult> results = List.of(
                PairingResult.FIRST_WINS,
                PairingResult.FIRST_WINS,
                PairingResult.SECOND_WINS,
                PairingResult.SECOND_WINS,
                PairingResult.DRAW);
        List<Pairing> played = new ArrayList<>();
        List<Duration> times = new ArrayList<>();
        for (int round = 1; round <= Format.SWISS.rounds(players, 0); round++) {
            long start = System.nanoTime();
            List<Pairing> pairings = Swiss.pair(round, Format.SWISS.rounds(players, 0), seeds, played);
            times.add(Duration.ofNanos(System.nanoTime() - start));
            pairings.forEach(pairing -> played.add(pairing.with(results.get(random.nextInt(results.size())))));
        }
        return times;
    }
}
