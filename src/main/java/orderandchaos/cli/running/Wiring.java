package orderandchaos.cli.running;

import orderandchaos.cli.settings.Settings;
import java.util.ArrayDeque;
import orderandchaos.discord.Couriers;
import java.util.Queue;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.random.RandomGenerator;
import orderandchaos.discord.Contacts;
import orderandchaos.discord.Controls;
import orderandchaos.discord.Gateway;
import orderandchaos.discord.Handler;
import orderandchaos.discord.Postman;
import orderandchaos.discord.Router;
import orderandchaos.discord.Workers;
import orderandchaos.discord.account.AdminCommand;
import orderandchaos.discord.account.AdminPanel;
import orderandchaos.discord.account.ExportControls;
import orderandchaos.discord.account.ListingControls;
import orderandchaos.discord.account.PreferencesCommand;
import orderandchaos.discord.account.PrivacyCommand;
import orderandchaos.discord.account.ServerLanguage;
import orderandchaos.discord.account.ServerWatch;
import orderandchaos.discord.club.BulletinViews;
import orderandchaos.discord.club.ClubText;
import orderandchaos.discord.club.Crier;
import orderandchaos.discord.club.HomeSetting;
import orderandchaos.discord.club.Obstacles;
import orderandchaos.discord.club.OrganiserSetting;
import orderandchaos.discord.club.RoleKeeper;
import orderandchaos.discord.club.RoleSetting;
import orderandchaos.discord.club.SeasonSetting;
import orderandchaos.discord.club.SeasonsCommand;
import orderandchaos.discord.club.Welcome;
import orderandchaos.discord.game.AiCommand;
import orderandchaos.discord.game.AiStart;
import orderandchaos.discord.game.BoardCommand;
import orderandchaos.discord.game.BoardControls;
import orderandchaos.discord.game.Boards;
import orderandchaos.discord.game.Confirmations;
import orderandchaos.discord.game.MoveCommand;
import orderandchaos.discord.game.PassPlayCommand;
import orderandchaos.discord.game.TileSupply;
import orderandchaos.discord.ladder.LadderCommand;
import orderandchaos.discord.learn.AnalyseCommand;
import orderandchaos.discord.learn.HelpCommand;
import orderandchaos.discord.learn.HintControls;
import orderandchaos.discord.learn.LastHints;
import orderandchaos.discord.learn.PuzzleBoards;
import orderandchaos.discord.learn.PuzzleCommand;
import orderandchaos.discord.learn.PuzzleControls;
import orderandchaos.discord.learn.PuzzleSharing;
import orderandchaos.discord.learn.ReviewCommand;
import orderandchaos.discord.learn.WaitMessages;
import orderandchaos.discord.lobby.ChallengeCommand;
import orderandchaos.discord.lobby.InviteCommand;
import orderandchaos.discord.lobby.JoinCommand;
import orderandchaos.discord.lobby.OfferControls;
import orderandchaos.discord.lobby.OfferMessages;
import orderandchaos.discord.lobby.QuickMatchCommand;
import orderandchaos.discord.standings.HistoryCommand;
import orderandchaos.discord.standings.LeaderboardCommand;
import orderandchaos.discord.standings.StatsCommand;
import orderandchaos.discord.tournament.OrganiserControls;
import orderandchaos.discord.tournament.TournamentCommand;
import orderandchaos.discord.tournament.TournamentControls;
import orderandchaos.discord.tournament.TournamentMessages;
import orderandchaos.discord.watch.WatchCommand;
import orderandchaos.store.Database;

/** Puts Discord in front of {@link Play}: each feature adds its commands, controls and chores. */
final class Wiring implements Play.Redraws {
    /** A second or two of work on the standings, which a shutdown can wait for. */
    private static final int SLICES_IN_A_TURN = 200;

    final Play play;
    final Chores chores = new Chores();
    final TileSupply tiles = new TileSupply();
    final Router router;

    private final List<Handler> handlers = new ArrayList<>();
    private final AdminPanel panel = new AdminPanel();
    private final Gateway gateway;
    private final Workers workers;
    private final Postman postman;
    private final Couriers couriers;
private final Boards boards;
    private final OfferMessages offers;
    private final TournamentMessages tournaments;

    Wiring(
            Settings settings,
            Database database,
            Gateway gateway,
            Workers workers,
            Clock clock,
            RandomGenerator random,
            MeterRegistry meters) {
        this.gateway = gateway;
        this.workers = workers;
        // Hints, reviews, analyses and puzzles each have a thread, so they hold up neither each other nor a move.
        Play.Threads threads = new Play.Threads(
                workers.pool("engine", settings.play().engineThreads()),
                workers.handlers(),
                workers.pool("hint", 1),
                workers.pool("review", 1),
                workers.pool("analysis", 1),
                workers.pool("puzzle", 1));
        play = new Play(database, settings.play(), Engines.sharing(settings.engine()), threads, this, clock, random);
        postman = new Postman(gateway, clock);
        couriers = new Couriers(postman, workers);
boards = new Boards(play.copies, play.autoModBlocks, couriers, postman, tiles, workers);
        offers = new OfferMessages(play.offers, settings.play(), couriers);
        tournaments = new TournamentMessages(play.notices, couriers);

        addGames();
        addLearning(settings.contacts());
        addTournaments();
        addStandings();
        addClub();
        addSettings(settings.contacts(), clock);
        couriers.retries().forEach(chores::add);
router = new Router(handlers, play.players, play.languages, settings.play(), postman, workers, clock, meters);
    }

    @Override
    public void game(long gameId) {
        boards.changed(gameId);
    }

    @Override
    public void gameInTurn(long gameId) {
        boards.changedInTurn(gameId);
    }

    @Override
    public void tournament(long tournamentId) {
        tournaments.changed(tournamentId);
    }

    private void addGames() {
        AiStart aiStart = new AiStart(play.solo, play.players, boards, HelpCommand::offerLessons);
        WatchCommand watch = new WatchCommand(play.watches, tiles, postman, workers);
        add(
                new AiCommand(aiStart),
                new PassPlayCommand(play.solo, boards),
                new ChallengeCommand(play.challenges, offers, aiStart),
                new InviteCommand(play.invites, play.offers, offers),
                new JoinCommand(play.invites, offers, boards),
                new QuickMatchCommand(play.quickMatches, offers, boards),
                new OfferControls(play.offers, play.challenges, offers, boards, aiStart),
                new LadderCommand(play.climbs, play.players, boards),
                new BoardControls(play.games, play.undos, play.rematches, boards),
                new Confirmations(play.games, play.undos, boards),
                new BoardCommand(play.games, play.copies, play.reposts, boards),
                new MoveCommand(play.games, play.copies, play.reposts, boards),
                watch);
        // Settling comes first, since the others act on what is still not drawn.
        chores.add(play.copies::settle, play.timekeeper::tick, play.ai::catchUp, play.offers::tick);
        addSlowChore("watch", watch::tick);
    }

    private void addLearning(Contacts contacts) {
        PuzzleBoards puzzles = new PuzzleBoards(play.puzzleAttempts, tiles, workers);
        WaitMessages waits = new WaitMessages(play.waits, couriers, workers);
        play.waits.cutOff();
        add(
                new HelpCommand(contacts),
                new PuzzleCommand(play.puzzleAttempts, puzzles),
                new PuzzleControls(play.puzzleAttempts, play.puzzleMoves, play.puzzleSymbols, puzzles),
                new PuzzleSharing(play.puzzleAttempts, workers.handlers()),
                new HintControls(play.hints, boards, new LastHints(postman, workers.inFlight())),
                new ReviewCommand(play.reviews, play.reviewQueue, tiles, postman, workers.inFlight(), waits),
                new AnalyseCommand(play.analyses, play.players, tiles, workers));
        
    }

    private void addTournaments() {
        OrganiserControls organising = new OrganiserControls(play.tournaments, play.organisers, tournaments);
        add(
                new TournamentCommand(play.tournaments, organising, tournaments),
                new TournamentControls(play.tournaments, play.checkIns, organising, tournaments, boards),
                organising);
        
    }

    private void addStandings() {
        add(
                new StatsCommand(
                        play.profiles, play.players, play.titles, (words, cabinet) -> new ClubText(words).cabinet(cabinet)),
                new HistoryCommand(play.profiles),
                new LeaderboardCommand(play.leaderboards),
                new ListingControls(play.listings, play.leaderboards));
        addSlowChore("standings", () -> play.repairs.catchUp(play.database, SLICES_IN_A_TURN));
    }

    private void addClub() {
        Obstacles obstacles = new Obstacles(gateway);
        BulletinViews views =
                new BulletinViews(play.bulletins, play.titles, play.seasons, play.leaderboards, play.puzzleBook, tiles);
        add(new SeasonsCommand(play.seasons, play.titles, play.leaderboards));
        addEventSetting(new HomeSetting(play.bulletins, obstacles, panel));
        addEventSetting(new SeasonSetting(play.seasons, play.titles, panel));
        addEventSetting(new RoleSetting(play.roles, play.organisers, obstacles, panel));
        addEventSetting(new OrganiserSetting(play.organisers, play.roles, obstacles, panel));
        gateway.listen(new Welcome(play.bulletins, workers.handlers()));
        couriers.add("bulletin", play.bulletins.upkeep(), new Crier(play.bulletins, views, obstacles)::drawing);
chores.add(play.seasons::tick, play.bulletins::tick);
        addSlowChore("roles", new RoleKeeper(play.roles, obstacles)::tick);
    }

    private void addSettings(Contacts contacts, Clock clock) {
        // One thread for all exports, so that only one file is in memory at a time.
        Executor exporter = workers.pool("export", 1);
        add(
                new AdminCommand(play.management, boards, panel),
                new ServerLanguage(play.languages, panel),
                new ExportControls(play.serverExports, exporter),
                new PreferencesCommand(play.players, play.switches, play.languages),
                new PrivacyCommand(play.exports, play.erasures, boards, offers, exporter, contacts));
        panel.add(AdminPanel.Page.EVENTS, ExportControls::entrance);
        // This comes before anyone is served, but its redraws must wait for Discord.
Queue<Runnable> redraws = new ArrayDeque<>(play.database.writeHoldingBack(play.erasures::redoAfterRestore));
chores.add(() -> { while (!redraws.isEmpty()) { redraws.remove().run(); } });
play.servers.redoAfterRestore();
addSlowChore("erasure", play.erasures::sweep);
        addSlowChore("servers", new ServerWatch(gateway, play.servers, clock)::look);
    }

    private <S extends AdminPanel.Part & Controls> void addEventSetting(S setting) {
        panel.add(AdminPanel.Page.EVENTS, setting);
        add(setting);
    }

    private void addSlowChore(String thread, Runnable chore) {
        chores.addSlow(workers.pool(thread, 1), chore);
    }

    private void add(Handler... more) {
        Collections.addAll(handlers, more);
    }
}
