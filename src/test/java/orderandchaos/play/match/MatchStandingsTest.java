package orderandchaos.play.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import orderandchaos.play.GatheredExport;
import orderandchaos.play.Rebuild;
import orderandchaos.play.admin.Correction;
import orderandchaos.play.player.Person;
import orderandchaos.play.standings.Listings;
import org.junit.jupiter.api.Test;

class MatchStandingsTest extends WithMatches {
    private static final List<String> FIVES = List.of(FIVE_IN_3, FIVE_IN_4);

    @Test
    void aVoidIsRatedAgainInSlicesAndEndsEqualToARebuild() {
        Random random = new Random(1);
        List<Person> people = List.of(ann, bob, cat);
        // One write is far quicker than a commit for each move.
        database.run(() -> {
            for (int count = 0; count < 105; count++) {
                clock.advance(Duration.ofHours(9));
                match(
                        people.get(count % 3),
                        people.get((count + 1) % 3),
                        FIVES.get(random.nextInt(2)),
                        FIVES.get(random.nextInt(2)));
            }
        });
        List<String> before = standings();

        ok(management.apply(Correction.VOID, CLUB, 3));
        assertThat(rows("SELECT kind FROM backlog")).contains("RERATE_MATCHES");
        match(ann, cat, FIVE_IN_3, FIVE_IN_4);
        ok(erasures.forget(bob.userId()));
        restart();
        play.jobs.catchUp(database, 100);

        List<String> repaired = standings();
        assertThat(repaired).isNotEqualTo(before);
        assertThat(rows("SELECT count(*) FROM rating")).containsExactly("210");
        Rebuild.standings(play);
        assertThat(standings()).isEqualTo(repaired);
    }

    @Test
    void aResetEmptiesTheMatchBoardAndKeepsTheRecord() {
        match(ann, bob, FIVE_IN_3, FIVE_IN_4);
        management.startAfresh(CLUB);
        assertThat(onMatchBoard()).isEmpty();

        match(ann, cat, FIVE_IN_3, FIVE_IN_4);
        List<String> kept = standings();
        Rebuild.standings(play);

        assertThat(standings()).isEqualTo(kept);
        assertThat(onMatchBoard()).containsExactly("ann 1662", "cat 1338");
        assertThat(matchesOf(ann)).isEqualTo("2-0-0");
    }

    @Test
    void aPlayerWhoIsTakenOffComesBackWithTheirMatches() {
        Listings listings = play.listings;
        match(ann, bob, FIVE_IN_3, FIVE_IN_3);
        listings.takeOff(CLUB, player(ann).id());
        match(ann, bob, FIVE_IN_3, FIVE_IN_4);
        assertThat(onMatchBoard()).singleElement().asString().startsWith("bob");

        listings.putBack(CLUB, player(ann).id());

        assertThat(onMatchBoard()).hasSize(2).first().asString().startsWith("ann");
    }

    @Test
    void theExportHoldsMatchesAndTheirRatings() {
        match(ann, bob, FIVE_IN_3, FIVE_IN_4);

        Map<String, Object> export = ok(GatheredExport.of(exports, ann.userId()));

        assertThat(export.get("games").toString())
                .contains("match_game=1", "match_game=2, match_first_game=1, match_outcome=CHAOS_WINS");
        assertThat(export.get("ratings").toString())
                .containsOnlyOnce("side=")
                .contains("side=MATCH, game=2, rating=1662.");
        assertThat(export.get("offers").toString()).contains("match=true");
    }

    private List<String> onMatchBoard() {
        return rows(
                "SELECT name, CAST(round(value) AS INT) FROM standing JOIN identity USING (player_id) WHERE ladder = 'MATCH' ORDER BY score DESC");
    }

    private List<String> standings() {
        return Stream.of("rating", "standing", "tally", "score_count", "backlog")
                .flatMap(table -> rows("SELECT * FROM " + table).stream())
                .toList();
    }
}
