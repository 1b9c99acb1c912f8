package orderandchaos.play.pairing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The figures of FIDE's "Exercises in Tie-Breaking", with the limits on unplayed rounds that apply since March 2026. */
class TieBreaksTest {
    /** {@code +} is a win by forfeit, and a result against 0 is a bye. */
    private static List<Pairing> rounds(String... rounds) {
        List<PairingResult> results =
                List.of(PairingResult.FIRST_WINS, PairingResult.DRAW, PairingResult.FIRST_BY_FORFEIT);
        List<Pairing> pairings = new ArrayList<>();
        for (int round = 0; round < rounds.length; round++) {
            for (String code : rounds[round].split(" ", -1)) {
                String[] seeds = code.split("[>=+]", -1);
                pairings.add(Pairing.of(
                                round + 1, pairings.size() + 1, Integer.parseInt(seeds[0]), Integer.parseInt(seeds[1]))
                        .with(results.get(">=+".indexOf(code.charAt(seeds[0].length())))));
            }
        }
        return pairings;
    }

    @Test
    void theSwissOfSixteen() {
        List<Pairing> pairings = rounds(
                "1>9 2>10 3=11 4>12 13>5 14>6 7>15 8=16",
                "1=13 2>7 3>6 4=0 15>5 8>14 10>9 16>11 12+0",
                "1=2 3>8 4>13 5>11 6+0 16>7 9=0 15>10 12+14",
                "1>15 2>16 3=4 5=7 6>10 8>13 11+9",
                "1=4 2=3 5>10 6>8 11>7 9+0 14>13 16>15");

        List<Standing> lines = Swiss.rank(PairingTest.entrants(16), pairings).lines();

        assertThat(lines)
                .extracting(Standing::points)
                .containsExactly(3.5, 4.0, 3.5, 3.5, 2.5, 3.0, 1.5, 2.5, 1.5, 1.0, 2.5, 2.0, 1.5, 2.0, 2.0, 3.5);
        assertThat(lines)
                .extracting(Standing::buchholz)
                .containsExactly(
                        12.5, 13.0, 15.5, 14.0, 8.5, 11.5, 14.5, 13.5, 9.0, 13.0, 12.5, 11.5, 14.0, 11.0, 12.0, 12.5);
        assertThat(lines)
                .extracting(Standing::sonnebornBerger)
                .containsExactly(
                        8.0, 9.5, 10.5, 9.25, 4.25, 6.0, 3.25, 5.25, 2.25, 1.5, 4.75, 4.0, 4.25, 4.5, 3.5, 7.25);
    }

    @Test
    void theRoundRobinOfSix() {
        List<Pairing> pairings = rounds("1=5 2>6 3>4", "1>2 3>6 5>4", "1>3 2>5 4=6", "4>1 2=3 6+5", "1>6 2>4 3>5");

        assertThat(League.rank(PairingTest.entrants(6), pairings).lines())
                .extracting(Standing::sonnebornBerger)
                .containsExactly(9.25, 6.25, 6.25, 4.25, 3.25, 2.25);
    }
}
