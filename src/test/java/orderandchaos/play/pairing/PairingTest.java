package orderandchaos.play.pairing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.Preferences;
import org.junit.jupiter.api.Test;

/** Pairings and tables, without a database. The fixed cases are FIDE's Berger table and those of bbpPairings. */
class PairingTest {
    private final List<Pairing> played = new ArrayList<>();

    @Test
    void aLeagueFollowsTheBergerTable() {
        assertThat(IntStream.rangeClosed(1, 5).mapToObj(round -> text(League.pair(round, 6, any -> true))))
                .containsExactly("1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1");
    }

    @Test
    void aKnockoutHasTheUsualBracketWithByesForTheTopSeeds() {
        assertThat(text(Knockout.pair(1, 8, List.of(), any -> true))).isEqualTo("1-8 4-5 2-7 3-6");
        assertThat(text(Knockout.pair(1, 6, List.of(), any -> true))).isEqualTo("1-0 4-5 2-0 3-6");
    }

    @Test
    void aSwissOpensWithTheTopHalfAgainstTheBottomHalf() {
        assertThat(text(Swiss.pair(1, 1, seeds(9), List.of()))).isEqualTo("1-5 6-2 3-7 8-4 9-0");
        assertThat(Swiss.pair(1, 1, seeds(128), List.of()))
                .hasSize(64)
                .allMatch(pairing -> Math.abs(pairing.first() - pairing.second()) == 64);
    }

    @Test
    void theByeGoesToTheLowestEvenIfTheLeadersThenCannotMeet() {
        play("1>4 2>5 3>6", "1>2 3>4 5>6");

        assertThat(text(Swiss.pair(3, 3, List.of(1, 2, 3, 5, 6), played))).matches("(1-5|5-1) (3-2|2-3) 6-0");
    }

    @Test
    void aLateEntrantPlaysBeforeHavingABye() {
        play("1>3 4<2");

        assertThat(text(Swiss.pair(2, 2, seeds(5), played))).isEqualTo("2-1 3-5 4-0");
    }

    @Test
    void sixPlayersPlayFourRoundsWhenTheSeedsAreInAnotherOrderThanTheirStrength() {
        List<Integer> strongestFirst = List.of(2, 6, 4, 3, 1, 5);
        for (int round = 1; round <= 4; round++) {
            List<Pairing> pairings = Swiss.pair(round, 4, seeds(6), played);
            assertThat(pairings).hasSize(3);
            pairings.forEach(pairing -> played.add(pairing.with(
                    strongestFirst.indexOf(pairing.first()) < strongestFirst.indexOf(pairing.second())
                            ? PairingResult.FIRST_WINS
                            : PairingResult.SECOND_WINS)));
        }
    }

    @Test
    void aFieldThatStaysPlaysEveryRoundThatItHasOpponentsFor() {
        for (int seed = 0; seed < 600; seed++) {
            Random random = new Random(seed);
            int players = 3 + (seed % 10 == 0 ? random.nextInt(19) : random.nextInt(8));
            int rounds = Math.max(1, Math.min(20, League.rounds(players)) - random.nextInt(3));
            played.clear();
            for (int round = 1; round <= rounds; round++) {
                List<Pairing> pairings = Swiss.pair(round, rounds, seeds(players), played);
                assertThat(seats(pairings))
                        .as("round %d of event %d", round, seed)
                        .isEqualTo(seeds(players));
                assertThat(pairings).noneMatch(pairing -> haveMet(pairing.first(), pairing.second()));
                decide(pairings, random);
            }
        }
    }

    @Test
    void aSwissRanksByPointsThenBuchholzThenSonnebornBerger() {
        play("1>4 2>5 3=6", "1<2 3>4 6>5", "2=3 1>6 4>5");

        assertThat(swissTable(6))
                .containsExactly(
                        "1: 2 2.5 4.0 3.0",
                        "2: 3 2.0 5.0 3.0",
                        "3: 1 2.0 5.0 2.5",
                        "4: 6 1.5 4.0 1.0",
                        "5: 4 1.0 4.0 0.0",
                        "6: 5 0.0 5.0 0.0");
    }

    @Test
    void aLeagueBreaksATieBySonnebornBergerAndThenByTheMatchBetweenThem() {
        // 1 and 2 have 2.5 points and 4 in Sonneborn-Berger each.
        play("2>1", "1>3", "1=4", "1>5", "2<3", "2=4", "2>5", "3>4", "3=5", "4>5");
        List<Standing> table = League.rank(entrants(5), played).table();

        assertThat(table).extracting(Standing::points).containsExactly(2.5, 2.5, 2.5, 2.0, 0.5);
        assertThat(table.subList(0, 3)).extracting(Standing::sonnebornBerger).containsExactly(4.75, 4.0, 4.0);
        assertThat(table).extracting(line -> line.entrant().seed()).containsExactly(3, 2, 1, 4, 5);
    }

    @Test
    void playersWhomNothingSeparatesShareAPlace() {
        play("1>2", "2>3", "3>1");

        assertThat(League.rank(entrants(3), played).table())
                .extracting(Standing::place)
                .containsExactly(1, 1, 1);
    }

    @Test
    void aSwissHasALegalRoundWheneverThereIsOne() {
        int earlyFinishes = 0;
        for (int seed = 0; seed < 2000; seed++) {
            Random random = new Random(seed);
            int players = seed % 500 == 0 ? 120 : 3 + random.nextInt(12);
            List<Integer> in = new ArrayList<>(seeds(players));
            played.clear();
            for (int round = 1; round <= 7; round++) {
                List<Pairing> pairings = Swiss.pair(round, 7, in, played);
                if (pairings.isEmpty()) {
                    assertThat(in.size() < 2 || !canPair(in.size() % 2 == 0 ? in : plus(in, 0)))
                            .as("event %d", seed)
                            .isTrue();
                    earlyFinishes++;
                    break;
                }
                assertThat(seats(pairings))
                        .as("event %d", seed)
                        .isEqualTo(in.stream().sorted().toList());
                assertThat(pairings.stream().noneMatch(pairing -> haveMet(pairing.first(), pairing.second())))
                        .as("event %d", seed)
                        .isTrue();
                decide(pairings, random);
                in.removeIf(any -> random.nextInt(12) == 0);
                int comer = 1 + random.nextInt(players + 1);
                if (!in.contains(comer)) {
                    in.add(comer);
                    players = Math.max(players, comer);
                }
            }
        }
        assertThat(earlyFinishes).isBetween(100, 1500);
    }

    @Test
    void likeScoresMeetAndNobodyIsOrderFirstMuchMoreOften() {
        Random random = new Random(1);
        for (int round = 1; round <= 4; round++) {
            Crosstable before = new Crosstable(played);
            List<Pairing> pairings = Swiss.pair(round, round, seeds(32), played);
            assertThat(pairings).allMatch(pairing -> before.points(pairing.first()) == before.points(pairing.second()));
            pairings.forEach(pairing -> played.add(
                    pairing.with(random.nextBoolean() ? PairingResult.FIRST_WINS : PairingResult.SECOND_WINS)));
        }
        assertThat(seeds(32))
                .allMatch(seed -> List.of(1L, 2L, 3L)
                        .contains(played.stream()
                                .filter(pairing -> pairing.first() == seed)
                                .count()));
    }

    @Test
    void inALeagueEveryTwoMeetOnceAndWhoeverHasWithdrawnForfeits() {
        for (int seed = 0; seed < 500; seed++) {
            Random random = new Random(seed);
            int players = 3 + seed % 14;
            List<Integer> in = new ArrayList<>(seeds(players));
            played.clear();
            for (int round = 1; round <= League.rounds(players); round++) {
                List<Pairing> pairings = League.pair(round, players, in::contains);
                assertThat(seats(pairings)).doesNotHaveDuplicates().containsAll(in);
                assertThat(pairings)
                        .allMatch(pairing -> !haveMet(pairing.first(), pairing.second())
                                && pairing.isPending()
                                        == (in.contains(pairing.first()) && in.contains(pairing.second()))
                                && (pairing.survivor() == 0 || in.contains(pairing.survivor())));
                decide(pairings, random);
                in.removeIf(any -> random.nextInt(20) == 0);
            }
            assertThat(played.stream().filter(pairing -> pairing.second() != 0)).hasSize(players * (players - 1) / 2);
        }
    }

    @Test
    void aKnockoutPairsExactlyThoseWhoAreLeftUntilOneIs() {
        for (int seed = 0; seed < 1000; seed++) {
            Random random = new Random(seed);
            int players = 3 + seed % 126;
            Set<Integer> in = new HashSet<>(seeds(players));
            List<Integer> left = seeds(players);
            played.clear();
            for (int round = 1; round <= Knockout.rounds(players); round++) {
                List<Pairing> pairings = Knockout.pair(round, players, played, in::contains);
                assertThat(seats(pairings))
                        .isEqualTo(left.stream().filter(in::contains).sorted().toList());
                left = decide(pairings, random).stream()
                        .map(Pairing::survivor)
                        .filter(survivor -> survivor != 0)
                        .toList();
                in.removeIf(any -> random.nextInt(20) == 0);
            }
            assertThat(left).hasSizeLessThan(2);
        }
    }

    /** By trying everything. Meeting 0 is the bye. */
    private boolean canPair(List<Integer> seeds) {
        return seeds.isEmpty()
                || seeds.stream()
                        .skip(1)
                        .anyMatch(other -> !haveMet(seeds.get(0), other)
                                && canPair(seeds.stream()
                                        .skip(1)
                                        .filter(rest -> !rest.equals(other))
                                        .toList()));
    }

    private boolean haveMet(int one, int other) {
        return played.stream()
                .anyMatch(pairing -> (pairing.first() == one && pairing.second() == other)
                        || (pairing.first() == other && pairing.second() == one));
    }

    private List<Pairing> decide(List<Pairing> pairings, Random random) {
        List<PairingResult> verdicts = List.copyOf(EnumSet.range(PairingResult.FIRST_WINS, PairingResult.BOTH_LOSE));
        List<Pairing> decided = pairings.stream()
                .map(pairing ->
                        pairing.isPending() ? pairing.with(verdicts.get(random.nextInt(verdicts.size()))) : pairing)
                .toList();
        played.addAll(decided);
        return decided;
    }

    private void play(String... rounds) {
        for (int round = 0; round < rounds.length; round++) {
            for (String code : rounds[round].split(" ", -1)) {
                PairingResult result = List.of(PairingResult.FIRST_WINS, PairingResult.SECOND_WINS, PairingResult.DRAW)
                        .get("><=".indexOf(code.charAt(1)));
                played.add(Pairing.of(round + 1, played.size() + 1, code.charAt(0) - '0', code.charAt(2) - '0')
                        .with(result));
            }
        }
    }

    private List<String> swissTable(int players) {
        return Swiss.rank(entrants(players), played).table().stream()
                .map(line -> line.place() + ": " + line.entrant().seed() + " " + line.points() + " " + line.buchholz()
                        + " " + line.sonnebornBerger())
                .toList();
    }

    static List<Entrant> entrants(int count) {
        return seeds(count).stream()
                .map(seed -> new Entrant(
                        new Player(seed, seed, "", Preferences.DEFAULT, null), seed, Entrant.Presence.IN, 0))
                .toList();
    }

    private static List<Integer> seats(List<Pairing> pairings) {
        return pairings.stream()
                .flatMap(pairing -> Stream.of(pairing.first(), pairing.second()))
                .filter(seed -> seed != 0)
                .sorted()
                .toList();
    }

    private static List<Integer> plus(List<Integer> seeds, int seed) {
        return Stream.concat(seeds.stream(), Stream.of(seed)).toList();
    }

    private static List<Integer> seeds(int count) {
        return IntStream.rangeClosed(1, count).boxed().toList();
    }

    private static String text(List<Pairing> pairings) {
        return pairings.stream()
                .map(pairing -> pairing.first() + "-" + pairing.second())
                .collect(Collectors.joining(" "));
    }
}
