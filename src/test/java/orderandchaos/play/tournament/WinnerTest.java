package orderandchaos.play.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.pairing.Pairing;
import orderandchaos.play.pairing.PairingResult;
import orderandchaos.play.pairing.Standing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Who wins when players stay away, leave and come late. */
class WinnerTest extends WithTournament {
    @Test
    void whoLeavesAfterAByeSharesNoTitle() {
        start(Format.SWISS, 3);
        leave(3);
        win(1, 2);

        assertThat(winners()).containsExactly("player1");
        assertThat(now().table()).extracting(Standing::place).containsExactly(1, 2, 3);
    }

    @ParameterizedTest
    @EnumSource
    void theLastOneLeftIsNoChampionWithoutAMatch(Format format) {
        start(format, 3);
        leave(2);
        leave(1);

        assertThat(now().state()).isEqualTo(Tournament.State.FINISHED);
        assertThat(champions()).isEmpty();
        assertThat(now().hasPlaces()).isFalse();
    }

    @Test
    void aLeaderWhoLeavesPassesTheTitleOn() {
        start(Format.SWISS, 4);
        win(1, 3);
        win(2, 4);
        win(1, 2);
        leave(1);
        draw(3, 4);

        assertThat(champions()).containsExactly("player2");
        assertThat(now().table()).extracting(Standing::seed).startsWith(2, 1);
    }

    @Test
    void aSwissThatGrowsPlaysTheRoundsThatWereAnnounced() {
        startSwiss(4, 5);
        IntStream.rangeClosed(5, 12).forEach(number -> ok(join(number)));
        while (!now().isOver()) {
            playRound();
        }

        assertThat(now().round()).isEqualTo(5);
    }

    @Test
    void aLeagueLeavesOutWhoeverLeftWithUnderHalfTheirMatchesPlayed() {

        start(Format.LEAGUE, 4);
        win(1, 4);
        leave(1);
        win(2, 3);
        draw(4, 3);
        win(4, 2);

        assertThat(winners()).containsExactly("player4");
        assertThat(now().table())
                .extracting(line -> line.seed() + ": " + line.points())
                .containsExactly("4: 1.5", "2: 1.0", "3: 0.5", "1: 0.0");
    }

    @Test
    void theByeGoesNeitherToANoShowNorToTheWinnerOfAForfeit() {
        startSwiss(5, 3);
        ok(organisers.setPaused(CLUB, id, true));
        win(1, 3);
        ok(press(4));
        pass(Duration.ofMinutes(5));
        ok(join(2));
        ok(organisers.setPaused(CLUB, id, false));
        assertThat(byes()).containsExactly(5, 3);

        for (Pairing pairing : now().checkingIn()) {
            int loser = pairing.has(4) ? 4 : pairing.first();
            win(pairing.opponentOf(loser), loser);
        }
        assertThat(byes()).hasSize(3).doesNotContain(4);
    }

    @ParameterizedTest
    @EnumSource
    void anEventWithALateEntryANoShowALeaverAndACorrectedFinal(Format format) {
        start(format, 8);
        if (format == Format.SWISS) {
            ok(join(9));
        } else {
            assertThat(refusal(join(9))).isEqualTo(Because.ENTRIES_CLOSED);
        }
        leave(7);
        Pairing missed = now().pairingOf(now().seeded(8), 1).orElseThrow();
        ok(press(missed.opponentOf(8)));
        now().checkingIn().stream().filter(pairing -> !pairing.has(8)).forEach(this::letTheHigherSeedWin);
        pass(Duration.ofMinutes(5));
        while (!now().isOver()) {
            playRound();
        }
        assertThat(now().round()).isEqualTo(now().rounds());
        assertThat(champions()).containsExactly("player1");

        Pairing decider = now().pairings().stream()
                .filter(pairing -> pairing.has(1) && pairing.has(2))
                .findFirst()
                .orElseThrow();
        ok(amendments.correct(
                CLUB, id, decider, decider.first() == 2 ? PairingResult.FIRST_WINS : PairingResult.SECOND_WINS, true));

        assertThat(winners()).containsExactly("player2");
        assertThat(champions()).containsExactly("player2");
        assertThat(posts()).containsOnlyOnce("END").endsWith("CORRECTION");
        assertThat(now().table().stream().anyMatch(line -> line.seed() == 9)).isEqualTo(format == Format.SWISS);
    }

    @ParameterizedTest
    @EnumSource
    void theOutcomeIsFairWhoeverStaysAwayLeavesOrComesLate(Format format) {
        int titles = 0;
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            start(format, 3 + random.nextInt(6));
            while (!now().isOver()) {
                misbehave(random);
            }
            assertFair(now(), "event " + seed);
            titles += winners().isEmpty() ? 0 : 1;
        }
        assertThat(titles).isBetween(20, 39);
    }

    /** One round. Organisers set its results, which is quicker than playing them. */
    private void misbehave(Random random) {
        Tournament before = now();
        join(1 + random.nextInt(10));
        for (Pairing pairing : before.checkingIn()) {
            long either = before.seeded(random.nextBoolean() ? pairing.first() : pairing.second())
                    .player()
                    .userId();
            switch (random.nextInt(8)) {
                case 0 -> ok(tournaments.leave(either, id, ref()));
                case 1, 2 -> ok(checkIns.play(either, id, ref(), ref().next(true)));
                default -> {
                    List<PairingResult> results = Amendments.results(before);
                    ok(amendments.correct(CLUB, id, pairing, results.get(random.nextInt(results.size() - 1)), true));
                }
            }
        }
        if (now().round() == before.round()) {
            pass(Duration.ofMinutes(5));
        }
        if (now().format() == Format.SWISS && !now().isOver()) {
            assertThat(now().pairingsOf(now().round()))
                    .as("a no-show is paired again")
                    .noneMatch(next -> now().pairingsOf(before.round()).stream()
                            .anyMatch(last -> last.wasForfeitedBy(next.first()) || last.wasForfeitedBy(next.second())));
        }
    }

    private static void assertFair(Tournament event, String name) {
        List<Standing> earned = event.table().stream()
                .filter(line -> line.entrant().isIn())
                .filter(line ->
                        event.pairings().stream().anyMatch(pairing -> pairing.has(line.seed()) && pairing.wasPlayed()))
                .toList();
        for (Standing line : event.table()) {
            if (line.champion()) {
                assertThat(earned).as(name).contains(line);
                assertThat(event.format() == Format.KNOCKOUT
                                || earned.stream().allMatch(other -> other.points() <= line.points()))
                        .as(name)
                        .isTrue();
            }
            assertThat(!event.hasPlaces() || line.champion() == (line.place() == 1))
                    .as(name)
                    .isTrue();
        }
        if (event.format() != Format.KNOCKOUT && earned.stream().anyMatch(line -> line.points() > 0)) {
            assertThat(event.winners()).as(name).isNotEmpty();
        }
    }

    private void playRound() {
        now().checkingIn().forEach(this::letTheHigherSeedWin);
    }

    private void letTheHigherSeedWin(Pairing pairing) {
        win(Math.min(pairing.first(), pairing.second()), Math.max(pairing.first(), pairing.second()));
    }

    private List<Integer> byes() {
        return now().pairings().stream()
                .filter(pairing -> pairing.second() == 0)
                .map(Pairing::first)
                .toList();
    }
}
