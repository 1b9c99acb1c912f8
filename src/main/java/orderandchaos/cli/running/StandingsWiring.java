package orderandchaos.cli.running;

import orderandchaos.discord.account.ListingControls;
import orderandchaos.discord.club.ClubText;
import orderandchaos.discord.standings.HistoryCommand;
import orderandchaos.discord.standings.LeaderboardCommand;
import orderandchaos.discord.standings.StatsCommand;
import orderandchaos.play.PuzzleStreaks;
import orderandchaos.play.club.Titles;
import orderandchaos.play.standings.Bookkeeper;
import orderandchaos.play.standings.Books;
import orderandchaos.play.standings.Leaderboards;
import orderandchaos.play.standings.Listings;
import orderandchaos.play.standings.Profiles;
import orderandchaos.store.StandingsTables;

/** Builds stats, ratings and leaderboards. Games need the scorekeeper, and the commands need the puzzles. */
final class StandingsWiring {
    /** A second or two of work, which a shutdown can wait for. */
    private static final int SLICES_IN_A_TURN = 200;

    final Bookkeeper scorekeeper;
    final Listings listings;
    final Leaderboards leaderboards;

    private final Base base;
    final Books books;

    StandingsWiring(Base base) {
        this.base = base;
        this.books = StandingsTables.in(base.database());
        this.scorekeeper = new Bookkeeper(books, base.limits());
        this.listings = new Listings(base.database(), books.standings(), scorekeeper);
        this.leaderboards = new Leaderboards(base.database(), base.tables().players(), books.standings(), base.clock());
        base.chores()
                .addSlow(
                        base.workers().pool("standings", 1),
                        () -> scorekeeper.catchUp(base.database(), SLICES_IN_A_TURN));
    }

    void addCommands(PuzzleStreaks streaks, Titles titles) {
        Profiles profiles = new Profiles(base.database(), base.tables().players(), books, streaks);
        LeaderboardCommand leaderboard = new LeaderboardCommand(leaderboards);
        HistoryCommand history = new HistoryCommand(profiles);
        base.add(
                new StatsCommand(
                        profiles, base.players(), titles, (words, cabinet) -> new ClubText(words).cabinet(cabinet)),
                leaderboard,
                history);
        base.addControls(leaderboard, history, new ListingControls(listings, leaderboards));
    }
}
