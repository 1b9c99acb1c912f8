package orderandchaos.play.standings;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import orderandchaos.play.PlaySettings;
import orderandchaos.play.Rebuild;
import orderandchaos.play.WithPlay;
import orderandchaos.play.admin.Correction;
import orderandchaos.play.game.Game;
import orderandchaos.play.leaderboard.Leaderboard;
import orderandchaos.play.leaderboard.Leaderboards.LeaderboardPage;
import orderandchaos.play.leaderboard.Period;
import orderandchaos.play.player.Person;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Corrections of a history that is many slices long. */
class BacklogTest extends WithPlay {
    private final Random random = new Random();
    private final List<Person> people = new ArrayList<>();
    private final List<Long> counted = new ArrayList<>();

    @Override
    protected PlaySettings limits() {
        return new PlaySettings(25, 5, 1_000_000, 1_000_000, 1);
    }

    @Test
    void aVoidIsStoredAtOnceAndItsRatingsFollowAfterARestart() {
        begin(1, 450);

        ok(management.apply(Correction.VOID, CLUB, 1));

        assertThat(rows("SELECT id FROM game WHERE voided")).containsExactly("1");
        assertThat(rows("SELECT done_up_to FROM backlog WHERE kind = 'RERATE'")).containsExactly("101");
        restart();
        play.jobs.catchUp(database, 1);
        assertThat(rows("SELECT * FROM backlog")).isNotEmpty();
        assertCatchesUpToTheRebuild();
    }

    @Test
    void aResetEmptiesTheBoardsAtOnceAndKeepsTheGamesThatEndWhileItRuns() {
        IntStream.range(0, 150).forEach(number -> people.add(new Person(1000 + number, "guest " + number, null, null)));
        begin(1, 300);

        management.startAfresh(CLUB);
        assertThat(rows("SELECT * FROM standing")).isNotEmpty();
        assertThat(wins().size()).isZero();
        assertThat(wins().lines()).isEmpty();
        beat(ann, bob);

        assertCatchesUpToTheRebuild();
        assertThat(wins().lines()).extracting(line -> line.player().name()).containsExactly("ann", "bob");
        assertThat(rows("SELECT round(value) FROM rating ORDER BY value")).containsExactly("1338.0", "1662.0");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void whateverHappensBetweenSlicesItEndsEqualToTheRebuild(int seed) {
        begin(seed, 450);
        Listings listings = play.listings;
        int stepsWithABacklog = 0;
        for (int step = 1; step <= 120; step++) {
            switch (random.nextInt(10)) {
                case 0, 1 ->
                    ok(management.apply(Correction.VOID, CLUB, counted.remove(random.nextInt(counted.size()))));
                case 2 -> listings.takeOff(CLUB, 1 + random.nextInt(5));
                case 3 -> listings.putBack(CLUB, 1 + random.nextInt(5));
                case 4, 5, 6 -> play.jobs.catchUp(database, 1 + random.nextInt(2));
                default -> playOne();
            }
            if (step % 25 == 0) {
                // They come back as a new player with their next game.
                erasures.forget(people.get(0).userId());
            }
            if (step == 90 && seed > 1) {
                management.startAfresh(CLUB);
            }
            stepsWithABacklog += database.read(play.tables.backlog::next).isPresent() ? 1 : 0;
            if (step % 40 == 0) {
                assertCatchesUpToTheRebuild();
            }
        }
        assertThat(stepsWithABacklog).isGreaterThan(40);
    }

    @Test
    void aRecountThatAMigrationQueuesCountsNothingTwice() {
        begin(1, 50);

        sql.run("REPLACE INTO backlog SELECT 'RECOUNT', player_id, 0 FROM identity");

        assertCatchesUpToTheRebuild();
    }

    @Test
    void slicesGiveWhatCountingGameByGameGave() {
        begin(1, 450);

        assertCatchesUpToTheRebuild();
    }

    private void begin(int seed, int gamesPlayed) {
        random.setSeed(seed);
        Collections.addAll(
                people, ann, bob, cat, new Person(104, "dan", null, null), new Person(105, "eve", null, null));
        database.run(() -> people.forEach(person -> players.enrol(person, CLUB)));
        IntStream.range(0, gamesPlayed / 10)
                .forEach(batch -> database.run(() -> IntStream.range(0, 10).forEach(any -> playOne())));
    }

    private void playOne() {
        clock.advance(Duration.ofMinutes(random.nextInt(600)));
        Collections.shuffle(people, random);
        database.run(() -> {
            Game game = skipTo(game(people.get(0), people.get(1)), NINE_STONES);
            counted.add(ok(games.resign(people.get(random.nextInt(2)).userId(), game.id()))
                    .id());
        });
    }

    private LeaderboardPage wins() {
        return play.leaderboards.page(ann.userId(), CLUB, Leaderboard.WINS, Period.ALL, 0);
    }

    private void assertCatchesUpToTheRebuild() {
        play.jobs.catchUp(database, Integer.MAX_VALUE);
        List<List<String>> kept = standings();
        Rebuild.standings(play);
        assertThat(kept).isEqualTo(standings());
    }

    private List<List<String>> standings() {
        return Stream.of("tally", "rating", "standing", "score_count")
                .map(table -> rows("SELECT * FROM " + table))
                .toList();
    }
}
