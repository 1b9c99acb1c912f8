package orderandchaos.app;

import java.time.Clock;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.random.RandomGenerator;
import orderandchaos.db.Database;
import orderandchaos.engine.puzzle.Judge;
import orderandchaos.engine.puzzle.PuzzleBook;
import orderandchaos.engine.review.Reviewer;
import orderandchaos.play.PersonalData;
import orderandchaos.play.PlaySettings;
import orderandchaos.play.action.AutoModBlocks;
import orderandchaos.play.action.LiveGames;
import orderandchaos.play.action.Rematches;
import orderandchaos.play.action.Reposts;
import orderandchaos.play.action.SoloGames;
import orderandchaos.play.action.SymbolChoices;
import orderandchaos.play.action.Undos;
import orderandchaos.play.admin.Management;
import orderandchaos.play.admin.ServerExports;
import orderandchaos.play.analysis.Analyses;
import orderandchaos.play.board.BoardMessages;
import orderandchaos.play.clock.Timekeeper;
import orderandchaos.play.clock.UnpostedTable;
import orderandchaos.play.club.Bulletins;
import orderandchaos.play.club.ChampionRoles;
import orderandchaos.play.club.LadderPasses;
import orderandchaos.play.club.Seasons;
import orderandchaos.play.club.Titles;
import orderandchaos.play.coach.FairPlay;
import orderandchaos.play.coach.Hints;
import orderandchaos.play.game.RatedLimit;
import orderandchaos.play.ladder.Climbs;
import orderandchaos.play.leaderboard.ClubCounts;
import orderandchaos.play.leaderboard.Leaderboards;
import orderandchaos.play.lobby.Challenges;
import orderandchaos.play.lobby.Invites;
import orderandchaos.play.lobby.Offers;
import orderandchaos.play.lobby.QuickMatches;
import orderandchaos.play.match.Matches;
import orderandchaos.play.player.Languages;
import orderandchaos.play.player.Players;
import orderandchaos.play.player.Switches;
import orderandchaos.play.privacy.Erasures;
import orderandchaos.play.privacy.Exports;
import orderandchaos.play.privacy.Servers;
import orderandchaos.play.profile.Profiles;
import orderandchaos.play.puzzle.PuzzleAttempts;
import orderandchaos.play.puzzle.PuzzleMoves;
import orderandchaos.play.puzzle.PuzzleRecords;
import orderandchaos.play.puzzle.PuzzleSymbols;
import orderandchaos.play.rating.MatchRatings;
import orderandchaos.play.rating.RatingChanges;
import orderandchaos.play.rating.Ratings;
import orderandchaos.play.referee.AiOpponent;
import orderandchaos.play.referee.Referee;
import orderandchaos.play.referee.Searches;
import orderandchaos.play.referee.Starter;
import orderandchaos.play.result.MostWins;
import orderandchaos.play.result.Pools;
import orderandchaos.play.review.ReviewQueue;
import orderandchaos.play.review.Reviews;
import orderandchaos.play.review.Waits;
import orderandchaos.play.standings.BacklogJobs;
import orderandchaos.play.standings.LadderLeaderboard;
import orderandchaos.play.standings.Listings;
import orderandchaos.play.standings.PlayerTotals;
import orderandchaos.play.standings.Standings;
import orderandchaos.play.tournament.Amendments;
import orderandchaos.play.tournament.CheckIns;
import orderandchaos.play.tournament.Director;
import orderandchaos.play.tournament.MatchResults;
import orderandchaos.play.tournament.Organisers;
import orderandchaos.play.tournament.PairingMatches;
import orderandchaos.play.tournament.TournamentMessages;
import orderandchaos.play.tournament.TournamentRecords;
import orderandchaos.play.tournament.TournamentSchedule;
import orderandchaos.play.tournament.Tournaments;
import orderandchaos.play.watch.Watches;

/** All the rules of play over one database, without Discord. The bot and the tests both build them here. */
public final class Play {
    /** Where slow work runs. {@code commits} stores the AI's moves. */
    public record Threads(
            Executor ai,
            Executor quickAi,
            Executor commits,
            Executor hints,
            Executor reviews,
            Executor pictures,
            Executor analyses,
            Executor puzzles) {}

    /** Hears, after the commit, of the changes that no caller is waiting to draw. */
    public interface Redraws {
        /** A player is waiting for it, as for the AI's move. */
        void game(long gameId);

        /** It may be one of thousands, as after a timeout. */
        void gameQueued(long gameId);

        void tournament(long tournamentId);
    }

    public static final PuzzleBook PUZZLE_BOOK = PuzzleBook.shipped();

    public final Database database;
    public final Tables tables;

    public final Players players;
    public final Switches switches;
    public final Languages languages;

    public final BacklogJobs jobs;
    public final Standings standings;
    public final Leaderboards leaderboards;
    public final Listings listings;

    public final Searches searches;
    public final Referee referee;
    public final BoardMessages boardMessages;
    public final AutoModBlocks autoModBlocks;
    public final AiOpponent ai;
    public final Starter starter;
    public final LiveGames games;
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

    public final TournamentMessages tournamentMessages;
    public final Director director;
    public final Tournaments tournaments;
    public final Organisers organisers;
    public final Amendments amendments;
    public final CheckIns checkIns;

    public final Bulletins bulletins;
    public final LadderPasses ladderPasses;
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

        players = new Players(database, tables.players, tables.languages);
        switches = new Switches(database, tables.players);
        languages = new Languages(database, tables.languages, tables.players, players);

        Pools pools = new Pools(tables.results, tables.backlog, tables.unlisted);
        Ratings ratings = new Ratings(tables.ratings, tables.leaderboardLines, pools);
        MatchRatings matchRatings = new MatchRatings(tables.matches, tables.ratings, tables.leaderboardLines, pools);
        PlayerTotals totals = new PlayerTotals(tables.tallies, tables.leaderboardLines, pools);
        LadderLeaderboard ladder = new LadderLeaderboard(tables.climbs, tables.leaderboardLines, pools);
        MostWins mostWins = new MostWins(tables.results, limits.ratedGamesPerPairPerDay());
        ClubCounts clubCounts = new ClubCounts(tables.clubLines, tables.results);
        jobs = new BacklogJobs(
                tables.backlog,
                tables.results,
                tables.leaderboardLines,
                tables.clubLines,
                totals,
                ladder,
                ratings,
                matchRatings);
        standings = new Standings(pools, mostWins, totals, ladder, ratings, matchRatings, jobs);
        leaderboards = new Leaderboards(database, tables.players, tables.leaderboardLines, tables.clubLines, clock);
        roles = new ChampionRoles(database, tables.roles, tables.titles, clock);
        listings = new Listings(
                database,
                tables.unlisted,
                tables.leaderboardLines,
                leaderboards,
                ratings,
                matchRatings,
                jobs,
                roles::outdate);

        RatedLimit ratedLimit = new RatedLimit(tables.games, limits, clock);
        searches = new Searches(database, tables.games);
        referee = new Referee(tables.games, tables.boardMessages, clock);
        boardMessages = new BoardMessages(
                database,
                tables.boardMessages,
                tables.games,
                ratedLimit,
                new RatingChanges(tables.results, ratings, matchRatings),
                clock);
        autoModBlocks = new AutoModBlocks(database, tables.boardMessages, referee, clock);
        ai = new AiOpponent(
                database,
                tables.games,
                referee,
                searches,
                AiOpponent.Thinker.on(threads.quickAi(), engines.quickOpponent()),
                AiOpponent.Thinker.on(threads.ai(), engines.opponent()),
                threads.commits(),
                redraws::game);
        starter = new Starter(
                database,
                tables.games,
                tables.boardMessages,
                tables.players,
                tables.serverRules,
                ratedLimit,
                ai,
                limits,
                clock,
                random);
        SymbolChoices symbols = new SymbolChoices(tables.players, tables.games, boardMessages);
        games = new LiveGames(
                database, tables.games, tables.players, referee, boardMessages, symbols, ai, limits, clock);
        undos = new Undos(database, referee, boardMessages);
        rematches = new Rematches(database, tables.players, referee, starter, boardMessages, limits, clock);
        reposts = new Reposts(database, tables.boardMessages, tables.serverRules, referee, clock);
        solo = new SoloGames(database, tables.games, tables.players, starter);
        matches = new Matches(database, tables.games, referee, starter, boardMessages, redraws::game);
        climbs = new Climbs(database, tables.players, tables.games, tables.climbs, starter);
        timekeeper = new Timekeeper(database, tables.games, tables.boardMessages, referee, redraws::gameQueued, clock);
        watches = new Watches(database, tables.watches, tables.games, tables.publicGames, tables.players, clock);

        offers = new Offers(database, tables.offers, tables.players, tables.serverRules, starter, limits, clock);
        challenges = new Challenges(database, tables.offers, tables.players, offers, starter, ratedLimit, clock);
        invites = new Invites(database, tables.offers, offers, starter, clock, random);
        quickMatches = new QuickMatches(database, tables.offers, tables.games, tables.bars, offers, starter, clock);

        PuzzleRecords puzzleRecords = new PuzzleRecords(tables.puzzles, clubCounts, clock);
        puzzleAttempts = new PuzzleAttempts(
                database, tables.puzzles, tables.players, tables.serverRules, puzzleRecords, PUZZLE_BOOK);
        puzzleMoves = new PuzzleMoves(
                database, tables.puzzles, puzzleAttempts, puzzleRecords, new Judge(engines.coach()), threads.puzzles());
        puzzleSymbols = new PuzzleSymbols(database, tables.puzzles, puzzleAttempts, symbols);
        profiles = new Profiles(
                database,
                tables.players,
                tables.results,
                tables.publicGames,
                tables.matches,
                tables.tallies,
                tables.ratings,
                tables.leaderboardLines,
                tables.climbs,
                puzzleRecords);

        FairPlay fairPlay = new FairPlay(tables.games, tables.livePositions, puzzleRecords, PUZZLE_BOOK);
        hints = new Hints(database, tables.games, referee, engines.coach(), searches, threads.hints(), fairPlay, clock);
        reviews = new Reviews(
                database,
                tables.games,
                tables.publicGames,
                tables.players,
                tables.serverRules,
                fairPlay,
                referee,
                redraws::game);
        reviewQueue = new ReviewQueue(new Reviewer(engines.coach()), threads.reviews(), threads.pictures(), clock);
        waits = new Waits(database, tables.waits, clock);
        analyses = new Analyses(database, symbols, fairPlay, engines.coach(), threads.analyses(), clock);

        PairingMatches pairingMatches =
                new PairingMatches(database, tables.games, tables.ratings, starter, referee, redraws::gameQueued);
        tournamentMessages = new TournamentMessages(database, tables.tournamentMessages, tables.tournaments, clock);
        director = new Director(tables.tournaments, tournamentMessages, pairingMatches, clock);
        tournaments = new Tournaments(
                database,
                tables.tournaments,
                tables.players,
                tables.bars,
                tables.serverRules,
                director,
                tournamentMessages,
                pairingMatches,
                clock);
        organisers = new Organisers(database, tables.tournaments, director, tournamentMessages);
        amendments = new Amendments(database, tables.tournaments, director, pairingMatches);
        checkIns = new CheckIns(database, tables.tournaments, director, tournamentMessages, pairingMatches, reposts);

        bulletins = new Bulletins(database, tables.bulletins, clock);
        ladderPasses = new LadderPasses(
                database,
                tables.games,
                tables.climbs,
                tables.boardMessages,
                tables.serverRules,
                tables.bulletins,
                clock);
        titles = new Titles(database, tables.titles, tables.players, bulletins, roles, clock);
        seasons = new Seasons(database, tables.seasons, clubCounts, titles, bulletins, clock);

        List<PersonalData> personalData = List.of(
                puzzleRecords,
                new TournamentRecords(database, tables.tournaments, director, tournamentMessages, redraws::tournament),
                roles,
                tables.watches);
        exports = new Exports(database, tables.players, tables.exports, personalData, clock);
        erasures = new Erasures(
                database,
                new Erasures.Stores(tables.players, tables.games, tables.offers, tables.bars, tables.erasures),
                players,
                referee,
                standings,
                personalData,
                clock);
        servers = new Servers(database, tables.servers, players, listings, clock);
        management = new Management(database, tables.serverRules, tables.serverGames, tables.games, referee, standings);
        serverExports = new ServerExports(database, tables.serverGames, tables.games, tables.tournaments, clock);

        // Who hears of an ending, in order. The standings come first, since seasons and tournaments read them.
        List.of(standings, searches, matches, seasons).forEach(referee::addListener);

        matches.addListener(
                new MatchResults(database, tables.tournaments, director, tournamentMessages, redraws::tournament));
        matches.addListener(ladderPasses);
        List.of(titles, seasons).forEach(director::addListener);
        timekeeper.alsoRun(new UnpostedTable(database));
        timekeeper.alsoRun(new TournamentSchedule(
                database, tables.tournaments, director, tournamentMessages, redraws::tournament));
    }
}
