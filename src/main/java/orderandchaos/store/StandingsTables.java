package orderandchaos.store;

import orderandchaos.play.standings.Books;

/** The tables of the standings, as one set. */
public final class StandingsTables {
    private StandingsTables() {}

    public static Books in(Database database) {
        PlayerTable players = new PlayerTable(database);
        return new Books(
                new ResultTable(database, new GameTable(database, players)),
                new TallyTable(database),
                new RatingTable(database),
                new StandingTable(database, players));
    }
}
