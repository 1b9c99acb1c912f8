package orderandchaos.play.club;

import java.time.Duration;
import java.time.Instant;
import orderandchaos.play.game.Game;
import orderandchaos.play.leaderboard.Leaderboards;
import orderandchaos.play.match.WithMatches;
import orderandchaos.play.player.Person;
import orderandchaos.play.standings.Listings;
import org.junit.jupiter.api.BeforeEach;

/** Seasons, titles and bulletins on a real database. The clock starts on 13 March 2030. */
abstract class WithClub extends WithMatches {
    Bulletins bulletins;
    ChampionRoles roles;
    Titles titles;
    Seasons seasons;
    Leaderboards leaderboards;
    Listings listings;

    @BeforeEach
    @Override
    protected void open() {
        super.open();
        bulletins = play.bulletins;
        roles = play.roles;
        titles = play.titles;
        seasons = play.seasons;
        leaderboards = play.leaderboards;
        listings = play.listings;
    }

    /** A single game that Order wins with a five. */
    Game win(Person order, Person chaos) {
        return play(game(order, chaos), ORDER_WINS);
    }

    /** A match in which both win as Order, the first of them sooner. Gives its game 2. */
    Game winMatch(Person winner, Person loser) {
        return match(winner, loser, FIVE_IN_3, FIVE_IN_4);
    }

    Game drawMatch(Person one, Person other) {
        return match(one, other, FIVE_IN_4, FIVE_IN_4);
    }

    Season endSeason() {
        return ok(seasons.end(CLUB, seasons.running(CLUB).number()));
    }

    void advanceTo(String moment) {
        clock.advance(Duration.between(clock.instant(), Instant.parse(moment)));
    }
}
