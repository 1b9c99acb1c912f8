package orderandchaos.cli.running;

import orderandchaos.play.game.AutoModBlocks;
import orderandchaos.store.UnpostedTable;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.random.RandomGenerator;
import orderandchaos.engine.puzzle.Judge;
import orderandchaos.engine.puzzle.PuzzleBook;
import orderandchaos.engine.review.Reviewer;
import orderandchaos.play.Languages;
import orderandchaos.play.PersonalData;
import orderandchaos.play.PlaySettings;
import orderandchaos.play.Players;
import orderandchaos.play.account.Erasures;
import orderandchaos.play.account.Exports;
import orderandchaos.play.account.Management;
import orderandchaos.play.account.ServerExports;
import orderandchaos.play.account.Servers;
import orderandchaos.play.account.Switches;
import orderandchaos.play.club.Bulletins;
import orderandchaos.play.club.ChampionRoles;
import orderandchaos.play.club.Seasons;
import orderandchaos.play.club.Titles;
import orderandchaos.play.game.AiOpponent;
import orderandchaos.play.game.Copies;
import orderandchaos.play.game.Games;
import orderandchaos.play.game.RatedLimit;
import orderandchaos.play.game.Referee;
import orderandchaos.play.game.Rematches;
import orderandchaos.play.game.Reposts;
import orderandchaos.play.game.Searches;
import orderandchaos.play.game.SoloGames;
import orderandchaos.play.game.Starter;
import orderandchaos.play.game.SymbolChoices;
import orderandchaos.play.game.Timekeeper;
import orderandchaos.play.game.Undos;
import orderandchaos.play.ladder.Climbs;
import orderandchaos.play.learn.Analyses;
import orderandchaos.play.learn.FairPlay;
import orderandchaos.play.learn.Hints;
import orderandchaos.play.learn.PuzzleAttempts;
import orderandchaos.play.learn.PuzzleMoves;
import orderandchaos.play.learn.PuzzleRecords;
import orderandchaos.play.learn.PuzzleSymbols;
import orderandchaos.play.learn.ReviewQueue;
import orderandchaos.play.learn.Reviews;
import orderandchaos.play.learn.Waits;
import orderandchaos.play.lobby.Challenges;
import orderandchaos.play.lobby.Invites;
import orderandchaos.play.lobby.Offers;
import orderandchaos.play.lobby.QuickMatches;
import orderandchaos.play.match.Matches;
import orderandchaos.play.standings.Bookkeeper;
import orderandchaos.play.standings.ClubCounts;
import orderandchaos.play.standings.Credits;
import orderandchaos.play.standings.Heights;
import orderandchaos.play.standings.Leaderboards;
import orderandchaos.play.standings.Listings;
import orderandchaos.play.standings.MatchRatings;
import orderandchaos.play.standings.MostWins;
import orderandchaos.play.standings.Pools;
import orderandchaos.play.standings.Profiles;
import orderandchaos.play.standings.RatingChanges;
import orderandchaos.play.standings.Ratings;
import orderandchaos.play.standings.Repairs;
import orderandchaos.play.tournament.CheckIns;
import orderandchaos.play.tournament.Director;
import orderandchaos.play.tournament.Fixtures;
import orderandchaos.play.tournament.Notices;
import orderandchaos.play.tournament.Organisers;
import orderandchaos.play.tournament.Results;
import orderandchaos.play.tournament.Timetable;
import orderandchaos.play.tournament.TournamentRecords;
import orderandchaos.play.tournament.Tournaments;
import orderandchaos.play.watch.Watches;
import orderandchaos.store.Database;

/** All the rules of play over one database, without Discord. The bot and the tests both build them here. */
public final class Play {
    /** Where slow work runs. {@code commits} stores the AI's moves. */
    public record Threads(
            Executor ai, Executor commits, Executor hints, Executor reviews, Executor analyses, Executor puzzles) {}

    /** Hears, after the commit, of the changes that no caller is waiting to draw. */
    public interface Redraws {
        /** A player is waiting for it, as for the AI's move. */
        void game(long gameId);

        /** It may be one of thousands, as after a timeout. */
        void gameInTurn(long gameId);

        void tournament(long tournamentId);
    }

    public final Database database;
    public final Tables tables;
    public final PuzzleBook puzzleBook = PuzzleBook.shipped();

    public final Players players;
    public final Switches switches;
    public final Languages languages;

    public final Repairs repairs;
    public final Bookkeeper bookkeeper;
    public final Leaderboards leaderboards;
    public final Listings listings;

    public final Searches searches;
    public final Referee referee;
    public final Copies copies;
    public final AutoModBlocks autoModBlocks;
public final AiOpponent ai;
    public final Starter starter;
    public final Games games;
    public final Undos undos;
    public final Rematches rematches;
    public final Reposts reposts;
    public final SoloGames solo;
    public final Matches matches;
    public final Climbs climbs;
    public final Timekeeper timekeeper;
    public final Watches watches;

    public final Offers offers;
    public final Challenges challenges;
    public final Invites invites;
    public final QuickMatches quickMatches;

    public final PuzzleAttempts puzzleAttempts;
    public final PuzzleMoves puzzleMoves;
    public final PuzzleSymbols puzzleSymbols;
    public final Profiles profiles;

    public final Hints hints;
    public final Reviews reviews;
    public final ReviewQueue reviewQueue;
    public final Waits waits;
    public final Analyses analyses;

    public final Notices notices;
    public final Director director;
    public final Tournaments tournaments;
    public final Organisers organisers;
    public final CheckIns checkIns;

    public final Bulletins bulletins;
    public final ChampionRoles roles;
    public final Titles titles;
    public final Seasons seasons;

    public final Exports exports;
    public final Erasures erasures;
    public final Servers servers;
    public final Management management;
    public final ServerExports serverExports;

    public Play(
            Database database,
            PlaySettings limits,
            Engines engines,
            Threads threads,
            Redraws redraws,
            Clock clock,
            RandomGenerator random) {
        this.database = database;
        tables = new Tables(database);

        players = new Players(database, tables.players);
        switches = new Switches(database, tables.players);
        languages = new Languages(database, tables.languages, tables.players);

        Pools pools = new Pools(tables.results, tables.backlog, tables.unlisted);
        Ratings ratings = new Ratings(tables.ratings, tables.standings, pools);
        MatchRatings matchRatings = new MatchRatings(tables.matches, tables.standings, pools);
        Credits credits = new Credits(tables.tallies, tables.standings, pools);
        Heights heights = new Heights(tables.climbs, tables.standings, pools);
        MostWins mostWins = new MostWins(tables.results, limits.ratedGamesPerPairPerDay());
        ClubCounts clubCounts = new ClubCounts(tables.clubLines, tables.results);
        repairs = new Repairs(
                tables.backlog,
                tables.results,
                tables.standings,
                tables.clubLines,
                credits,
                heights,
                ratings,
                matchRatings);
        bookkeeper = new Bookkeeper(pools, mostWins, credits, heights, ratings, matchRatings, repairs);
        leaderboards = new Leaderboards(database, tables.players, tables.standings, tables.clubLines, clock);
        listings =
                new Listings(database, tables.unlisted, tables.standings, leaderboards, ratings, matchRatings, repairs);

        RatedLimit ratedLimit = new RatedLimit(tables.games, limits, clock);
        searches = new Searches(database, tables.games);
        referee = new Referee(tables.games, tables.copies, clock);
        copies = new Copies(
                database,
                tables.copies,
                tables.games,
                ratedLimit,
                new RatingChanges(tables.results, ratings, matchRatings),
                clock);
        autoModBlocks = new AutoModBlocks(database, tables.copies, referee, clock);
ai = new AiOpponent(
                database,
                tables.games,
                referee,
                engines.opponent(),
                searches,
                threads.ai(),
                threads.commits(),
                redraws::game);
        starter = new Starter(
                database,
                tables.games,
                tables.copies,
                tables.players,
                tables.houseRules,
                ratedLimit,
                ai,
                limits,
                clock,
                random);
        SymbolChoices symbols = new SymbolChoices(tables.players, tables.games, copies);
        games = new Games(database, tables.games, tables.players, referee, copies, symbols, ai, limits);
        undos = new Undos(database, referee, copies);
        rematches = new Rematches(database, tables.players, referee, starter, copies);
        reposts = new Reposts(database, tables.copies, tables.houseRules, referee, clock);
        solo = new SoloGames(database, tables.players, starter);
        matches = new Matches(database, tables.games, referee, starter, copies, redraws::game);
        climbs = new Climbs(database, tables.players, tables.games, tables.climbs, starter);
        timekeeper = new Timekeeper(database, tables.games, tables.copies, referee, redraws::gameInTurn, clock);
        watches = new Watches(database, tables.watches, tables.games, tables.players, clock);

        offers = new Offers(database, tables.offers, tables.players, tables.houseRules, starter, limits, clock);
        challenges = new Challenges(database, tables.offers, tables.players, offers, starter, ratedLimit, clock);
        invites = new Invites(database, tables.offers, offers, starter, clock, random);
        quickMatches = new QuickMatches(database, tables.offers, tables.games, tables.bars, offers, starter, clock);

        PuzzleRecords puzzleRecords = new PuzzleRecords(tables.puzzles, clubCounts, clock);
        puzzleAttempts = new PuzzleAttempts(
                database, tables.puzzles, tables.players, tables.houseRules, puzzleRecords, puzzleBook);
        puzzleMoves = new PuzzleMoves(
                database, tables.puzzles, puzzleAttempts, puzzleRecords, new Judge(engines.coach()), threads.puzzles());
        puzzleSymbols = new PuzzleSymbols(database, tables.puzzles, puzzleAttempts, symbols);
        profiles = new Profiles(
                database,
                tables.players,
                tables.results,
                tables.matches,
                tables.tallies,
                tables.ratings,
                tables.standings,
                tables.climbs,
                puzzleRecords);

        FairPlay fairPlay = new FairPlay(tables.games, tables.reviews, puzzleRecords, puzzleBook);
        hints = new Hints(database, tables.games, referee, engines.coach(), searches, threads.hints(), fairPlay);
        reviews = new Reviews(
                database, tables.games, tables.copies, tables.players, tables.houseRules, fairPlay);
        reviewQueue = new ReviewQueue(new Reviewer(engines.coach()), threads.reviews(), clock);
        waits = new Waits(database, tables.waits, clock);
        analyses = new Analyses(database, symbols, fairPlay, engines.coach(), threads.analyses(), clock);

        Fixtures fixtures = new Fixtures(database, tables.games, tables.matches, starter, referee, redraws::gameInTurn);
        notices = new Notices(database, tables.notices, tables.tournaments, clock);
        director = new Director(tables.tournaments, notices, fixtures, clock);
        tournaments = new Tournaments(
                database, tables.tournaments, tables.players, tables.bars, tables.houseRules, director, notices, fixtures, clock);
        organisers = new Organisers(database, tables.tournaments, director, notices);
        checkIns = new CheckIns(database, tables.tournaments, director, notices, fixtures, reposts);

        bulletins = new Bulletins(database, tables.bulletins, clock);
        roles = new ChampionRoles(database, tables.roles, tables.titles, clock);
        titles = new Titles(database, tables.titles, tables.players, bulletins, roles, clock);
        seasons = new Seasons(database, tables.seasons, clubCounts, titles, bulletins, clock);

        List<PersonalData> personalData = List.of(
                puzzleRecords,
                new TournamentRecords(database, tables.tournaments, director, notices, redraws::tournament),
                roles,
                tables.watches);
        exports = new Exports(database, tables.players, tables.exports, personalData, clock);
        erasures = new Erasures(
                database,
                new Erasures.Stores(tables.players, tables.games, tables.copies, tables.offers, tables.bars, tables.erasures),
                referee,
                bookkeeper,
                personalData,
                clock);
        servers = new Servers(database, tables.servers, listings, clock);
        management = new Management(database, tables.houseRules, tables.serverGames, tables.games, referee, bookkeeper);
        serverExports = new ServerExports(database, tables.serverGames, tables.games, tables.tournaments, clock);

        // Who hears of an ending, in order. The standings come first, since seasons and tournaments read them.
        List.of(bookkeeper, searches, matches, seasons).forEach(referee::addListener);
        matches.addListener(new Results(database, tables.tournaments, director, redraws::tournament));
        director.addListener(titles);
        timekeeper.alsoRun(new UnpostedTable(database));
timekeeper.alsoRun(new Timetable(database, tables.tournaments, director, redraws::tournament));
    }
}
