package orderandchaos.play.rating;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import orderandchaos.play.WithPlay;
import orderandchaos.play.game.Game;
import orderandchaos.play.leaderboard.Leaderboard;
import orderandchaos.play.leaderboard.LeaderboardScore;
import orderandchaos.play.leaderboard.Leaderboards;
import orderandchaos.play.leaderboard.Leaderboards.LeaderboardPage;
import orderandchaos.play.leaderboard.Period;
import orderandchaos.play.player.Person;
import orderandchaos.rules.Side;
import org.junit.jupiter.api.Test;

class RatingsTest extends WithPlay {
    @Test
    void theBoardTheStatsAndTheLeaderboardGiveOneNumber() {
        List<Person> people = List.of(ann, bob, cat);
        for (int round = 0; round < 12; round++) {
            Person order = people.get(round % 3);
            Person chaos = people.get((round + 1 + round / 5 % 2) % 3);
            int before = inStats(order);
            pass(Duration.ofDays(1));

            Game game = beat(order, chaos);

            assertThat(change(game, Side.ORDER).before()).isEqualTo(before);
            assertThat(change(game, Side.ORDER).after())
                    .isEqualTo(inStats(order))
                    .isEqualTo(shown(line(order).score()));
            assertThat(change(game, Side.CHAOS).after())
                    .isEqualTo(inStats(chaos))
                    .isEqualTo(shown(line(chaos).score()));
        }
        assertThat(page(ann).lines()).noneMatch(line -> line.score().placing());
        assertThat(page(ann).lines().stream().map(line -> -shown(line.score()))).isSorted();
    }

    @Test
    void aSideIsTakenInOnlyOnceItHasBeenPlayed() {
        assertThat(change(beat(ann, bob), Side.CHAOS)).isEqualTo(new RatingChange(Side.CHAOS, 1500, 1338, false));
        assertThat(change(beat(ann, bob), Side.ORDER)).isEqualTo(new RatingChange(Side.ORDER, 1662, 1720, false));

        assertThat(change(beat(cat, ann), Side.CHAOS)).isEqualTo(new RatingChange(Side.CHAOS, 1720, 1529, true));
    }

    @Test
    void aPlaceTakesThreeGamesAndBothSides() {
        beat(ann, bob);
        beat(bob, ann);
        assertThat(page(ann).lines()).hasSize(2).allMatch(line -> line.score().placing());

        beat(ann, bob);
        assertThat(page(ann).lines()).hasSize(2).noneMatch(line -> line.score().placing());

        beat(cat, ann);
        beat(cat, ann);
        beat(cat, bob);
        assertThat(line(cat).score().placing()).isTrue();
        assertThat(page(ann).lines()).endsWith(line(cat));
        assertThat(play.leaderboards
                        .page(cat.userId(), CLUB, Leaderboard.ORDER, Period.ALL, 0)
                        .own())
                .hasValueSatisfying(own -> assertThat(own.score().placing()).isFalse());
    }

    private RatingChange change(Game game, Side side) {
        RatingChanges changes = new RatingChanges(play.tables.results, standings.ratings(), standings.matchRatings());
        return database.read(() -> changes.of(game.id())).stream()
                .filter(change -> change.side() == side)
                .findFirst()
                .orElseThrow();
    }

    private int inStats(Person person) {
        return play.profiles.own(person.userId(), CLUB).ratings().stream()
                .map(rating -> shown(rating.rank().score()))
                .findFirst()
                .orElse(1500);
    }

    private LeaderboardPage page(Person asker) {
        return play.leaderboards.page(asker.userId(), CLUB, Leaderboard.RATING, Period.ALL, 0);
    }

    private Leaderboards.Placed line(Person person) {
        return page(person).own().orElseThrow();
    }

    private static int shown(LeaderboardScore score) {
        return (int) Math.round(((LeaderboardScore.Rated) score).rating().value());
    }
}
