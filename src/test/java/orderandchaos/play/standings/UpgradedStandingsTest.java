package orderandchaos.play.standings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import orderandchaos.play.Rebuild;
import orderandchaos.play.WithPlay;
import orderandchaos.play.ladder.Climber;
import orderandchaos.play.player.Person;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The standings of earlier releases come out of the migration as today's code would have written them. */
class UpgradedStandingsTest extends WithPlay {
    private static final Path MIGRATION = Path.of("src/main/resources/db/migration/V20__plain_ratings.sql");

    /** Turns the rows into those of release 2.0.0. */
    private static final String DOWNGRADE = """
            ALTER TABLE standing RENAME COLUMN placing TO one_sided;
            ALTER TABLE game DROP COLUMN announces_pass;
            DELETE FROM tally WHERE opposition = 'LADDER';
            UPDATE standing SET one_sided = ladder = 'OVERALL' AND 1 = (
                SELECT count(DISTINCT side) FROM rating
                WHERE pool = standing.pool AND player_id = standing.player_id AND side != 'MATCH')
            WHERE value IS NOT NULL;
            UPDATE standing SET value = (value + 1500) / 2, deviation = 227 WHERE one_sided;
            UPDATE standing SET score = round(value) - 2 * round(deviation) - (one_sided << 32) WHERE value IS NOT NULL;
            DELETE FROM score_count;
            INSERT INTO score_count SELECT pool, ladder, period, score, count(*) FROM standing GROUP BY 1, 2, 3, 4;
            """;

    @ParameterizedTest
    @ValueSource(strings = {"1.0.0", "2.0.0"})
    void aReleasedDatabaseEqualsItsRebuild(String release) throws IOException {
        close();
        Files.copy(
                Path.of("src/test/resources/released", release, "bot.db"),
                sql.file(),
                StandardCopyOption.REPLACE_EXISTING);
        open();
        play.jobs.catchUp(database, Integer.MAX_VALUE);
        List<String> upgraded = derived();

        Rebuild.standings(play);

        assertThat(upgraded).anyMatch(row -> row.contains("OVERALL")).isEqualTo(derived());
    }

    @Test
    void ratingsAndLadderGamesOfEveryShapeAreCarriedOver() throws IOException {
        Random random = new Random(3);
        for (int game = 0; game < 24; game++) {
            int order = random.nextInt(12);
            pass(Duration.ofHours(9));
            beat(member(order), member((order + 1 + random.nextInt(11)) % 12));
        }
        beat(ann, bob);
        beat(ann, bob);
        beat(ann, bob);
        Climber climber = new Climber(play, player(ann), CLUB);
        climber.failAsOrder(1);
        climber.pass(1);
        climber.failAsOrder(2);
        new Climber(play, player(bob), CLUB).draw(1);
        List<String> today = derived();
        sql.run(DOWNGRADE);
        assertThat(derived()).isNotEqualTo(today);

        sql.run(Files.readString(MIGRATION));

        assertThat(derived()).isEqualTo(today);
        assertThat(rows("SELECT DISTINCT placing FROM standing WHERE ladder = 'OVERALL'"))
                .hasSize(2);
    }

    @Test
    void aRecountThatIsUnderWayCountsNoLadderGameTwice() throws IOException {
        beat(ann, bob);
        new Climber(play, player(ann), CLUB).draw(1);
        List<String> today = rows("SELECT * FROM tally");
        sql.run(DOWNGRADE
                + "INSERT INTO backlog VALUES ('RECOUNT', %d, 1)"
                        .formatted(player(ann).id()));

        sql.run(Files.readString(MIGRATION));
        play.jobs.catchUp(database, Integer.MAX_VALUE);

        assertThat(rows("SELECT * FROM tally")).isEqualTo(today);
    }

    private static Person member(int number) {
        return new Person(200 + number, "member " + number, null, null);
    }

    private List<String> derived() {
        return Stream.of("tally", "standing", "score_count")
                .flatMap(table -> rows("SELECT * FROM " + table).stream())
                .toList();
    }
}
