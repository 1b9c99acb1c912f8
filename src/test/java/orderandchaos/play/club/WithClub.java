package orderandchaos.play.club;

import java.time.Duration;
import java.time.Instant;
import orderandchaos.play.Person;
import orderandchaos.play.game.Game;
import orderandchaos.play.match.WithMatches;
import orderandchaos.play.standings.Leaderboards;
import orderandchaos.play.standings.Listings;
import orderandchaos.store.BulletinTable;
import orderandchaos.store.RoleTable;
import orderandchaos.store.SeasonTable;
import orderandchaos.store.TitleTable;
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
        TitleTable titleTable = new TitleTable(database, players);
        bulletins = new Bulletins(database, new BulletinTable(database, players), clock);
        roles = new ChampionRoles(database, new RoleTable(database, players), titleTable, clock);
        titles = new Titles(database, titleTable, players, bulletins, roles, clock);
        seasons = new Seasons(
                database, new SeasonTable(database, players), books.standings().club(), titles, bulletins, clock);
        leaderboards = new Leaderboards(database, players, books.standings(), clock);
        listings = new Listings(database, books.standings(), bookkeeper);
        referee.tell(seasons);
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
