package orderandchaos.app;

import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.random.RandomGenerator;
import orderandchaos.app.settings.Settings;
import orderandchaos.db.Database;
import orderandchaos.discord.admin.AdminCommand;
import orderandchaos.discord.admin.AdminPanel;
import orderandchaos.discord.admin.AdminPanel.AdminPage;
import orderandchaos.discord.admin.ListingControls;
import orderandchaos.discord.admin.ServerLanguage;
import orderandchaos.discord.admin.ServerTimeZone;
import orderandchaos.discord.analysis.AnalyseCommand;
import orderandchaos.discord.board.Boards;
import orderandchaos.discord.club.BulletinPoster;
import orderandchaos.discord.club.BulletinViews;
import orderandchaos.discord.club.ClubText;
import orderandchaos.discord.club.HomeSetting;
import orderandchaos.discord.club.Obstacles;
import orderandchaos.discord.club.OrganiserSetting;
import orderandchaos.discord.club.RoleSetting;
import orderandchaos.discord.club.RoleUpdater;
import orderandchaos.discord.club.SeasonSetting;
import orderandchaos.discord.club.SeasonsCommand;
import orderandchaos.discord.club.Welcome;
import orderandchaos.discord.coach.HintControls;
import orderandchaos.discord.coach.LastHints;
import orderandchaos.discord.delivery.MessageSender;
import orderandchaos.discord.export.ExportControls;
import orderandchaos.discord.game.AiStart;
import orderandchaos.discord.game.BoardCommand;
import orderandchaos.discord.game.BoardControls;
import orderandchaos.discord.game.Confirmations;
import orderandchaos.discord.game.MoveCommand;
import orderandchaos.discord.game.PassPlayCommand;
import orderandchaos.discord.gateway.Gateway;
import orderandchaos.discord.grid.TileSupply;
import orderandchaos.discord.help.HelpCommand;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Handler;
import orderandchaos.discord.interaction.Router;
import orderandchaos.discord.ladder.LadderCommand;
import orderandchaos.discord.lobby.ChallengeCommand;
import orderandchaos.discord.lobby.InviteCommand;
import orderandchaos.discord.lobby.JoinCommand;
import orderandchaos.discord.lobby.OfferControls;
import orderandchaos.discord.lobby.OfferMessages;
import orderandchaos.discord.lobby.PlayGameCommand;
import orderandchaos.discord.lobby.QuickMatchCommand;
import orderandchaos.discord.preferences.PreferencesCommand;
import orderandchaos.discord.privacy.PrivacyCommand;
import orderandchaos.discord.privacy.ServerSync;
import orderandchaos.discord.puzzle.PuzzleBoards;
import orderandchaos.discord.puzzle.PuzzleCommand;
import orderandchaos.discord.puzzle.PuzzleControls;
import orderandchaos.discord.puzzle.PuzzleSharing;
import orderandchaos.discord.redraw.MessageUpdaters;
import orderandchaos.discord.review.ReviewCommand;
import orderandchaos.discord.review.WaitMessages;
import orderandchaos.discord.standings.HistoryCommand;
import orderandchaos.discord.standings.LeaderboardCommand;
import orderandchaos.discord.standings.StatsCommand;
import orderandchaos.discord.text.Contacts;
import orderandchaos.discord.tournament.OrganiserControls;
import orderandchaos.discord.tournament.TournamentCommand;
import orderandchaos.discord.tournament.TournamentControls;
import orderandchaos.discord.tournament.TournamentUpdater;
import orderandchaos.discord.watch.WatchCommand;
import orderandchaos.discord.work.Workers;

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
    private final MessageSender sender;
    private final MessageUpdaters updaters;
    private final Boards boards;
    private final OfferMessages offers;
    private final TournamentUpdater tournaments;
    private final OrganiserControls organising;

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
                workers.pool("quick-engine", 1),
                workers.handlers(),
                workers.pool("hint", 1),
                workers.pool("review", 1),
                workers.pool("picture", 1),
                workers.pool("analysis", 1),
                workers.pool("puzzle", 1));
        play = new Play(database, settings.play(), Engines.sharing(settings.engine()), threads, this, clock, random);
        sender = new MessageSender(gateway, clock);
        updaters = new MessageUpdaters(sender, workers);
        boards = new Boards(play.boardMessages, play.autoModBlocks, updaters, sender, tiles, workers);
        offers = new OfferMessages(play.offers, updaters);
        tournaments = new TournamentUpdater(play.tournamentMessages, updaters);
        organising = new OrganiserControls(play.tournaments, play.organisers, play.amendments, tournaments);

        addGames(settings.contacts());
        addLearning();
        addTournaments(clock);
        addStandings();
        addClub();
        addSettings(settings.contacts(), clock);
        updaters.retries().forEach(chores::add);
        router = new Router(handlers, play.players, settings.play(), sender, gateway.echoes(), workers, clock, meters);
    }

    @Override
    public void game(long gameId) {
        boards.changed(gameId);
    }

    @Override
    public void gameQueued(long gameId) {
        boards.changedQueued(gameId);
    }

    @Override
    public void tournament(long tournamentId) {
        tournaments.changed(tournamentId);
    }

    private void addGames(Contacts contacts) {
        AiStart aiStart = new AiStart(play.solo, play.players, boards, HelpCommand::offerLessons);
        ChallengeCommand challenge = new ChallengeCommand(play.challenges, offers, aiStart);
        WatchCommand watch = new WatchCommand(play.watches, tiles, sender, workers);
        add(
                new HelpCommand(contacts, aiStart::from, challenge::picked),
                new PlayGameCommand(aiStart, challenge),
                new PassPlayCommand(play.solo, boards),
                challenge,
                new InviteCommand(play.invites, play.offers, offers),
                new JoinCommand(play.invites, offers, boards),
                new QuickMatchCommand(play.quickMatches, offers, boards),
                new OfferControls(play.offers, play.challenges, offers, boards, aiStart),
                new LadderCommand(play.climbs, play.players, boards),
                new BoardControls(play.games, play.undos, play.rematches, boards),
                new Confirmations(play.games, play.undos, boards),
                new BoardCommand(play.games, play.boardMessages, play.reposts, boards),
                new MoveCommand(play.games, play.boardMessages, play.reposts, boards),
                watch);
        // Storing what is drawn comes first, since the others act on what is still not drawn.
        chores.add(play.boardMessages::storeDrawn, play.timekeeper::tick, play.ai::catchUp, play.offers::tick);
        addSlowChore("watch", watch::tick);
    }

    private void addLearning() {
        PuzzleBoards puzzles = new PuzzleBoards(play.puzzleAttempts, tiles, workers);
        WaitMessages waits = new WaitMessages(play.waits, updaters, workers);
        play.waits.cutOffAll();
        add(
                new PuzzleCommand(play.puzzleAttempts, puzzles),
                new PuzzleControls(play.puzzleAttempts, play.puzzleMoves, play.puzzleSymbols, puzzles),
                new PuzzleSharing(play.puzzleAttempts, workers.handlers()),
                new HintControls(play.hints, boards, new LastHints(sender, workers.inFlight())),
                new ReviewCommand(play.reviews, play.reviewQueue, tiles, sender, workers.inFlight(), waits),
                new AnalyseCommand(play.analyses, play.players, tiles, workers));
    }

    private void addTournaments(Clock clock) {
        add(
                new TournamentCommand(play.tournaments, organising, tournaments, play.management, clock),
                new TournamentControls(play.tournaments, play.checkIns, organising, tournaments, boards),
                organising);
    }

    private void addStandings() {
        add(
                new StatsCommand(
                        play.profiles, play.players, play.titles, (words, held) -> new ClubText(words).titles(held)),
                new HistoryCommand(play.profiles),
                new LeaderboardCommand(play.leaderboards),
                new ListingControls(play.listings, play.leaderboards));
        addSlowChore("standings", () -> play.jobs.catchUp(play.database, SLICES_IN_A_TURN));
    }

    private void addClub() {
        Obstacles obstacles = new Obstacles(gateway);
        BulletinViews views = new BulletinViews(
                play.bulletins,
                play.titles,
                play.seasons,
                play.leaderboards,
                play.ladderPasses,
                Play.PUZZLE_BOOK,
                tiles);
        add(new SeasonsCommand(play.seasons, play.titles, play.leaderboards));
        addSetting(AdminPage.EVENTS, new HomeSetting(play.bulletins, obstacles, panel));
        addSetting(AdminPage.EVENTS, new SeasonSetting(play.seasons, play.titles, panel));
        panel.add(AdminPage.EVENTS, RoleSetting::entrance);
        addSetting(AdminPage.ROLES, new RoleSetting(play.roles, play.organisers, obstacles, panel));
        addSetting(AdminPage.ROLES, new OrganiserSetting(play.organisers, play.roles, obstacles, panel));
        gateway.listen(new Welcome(play.bulletins, workers.handlers()));
        updaters.add(
                "bulletin", play.bulletins.redraws(), new BulletinPoster(play.bulletins, views, obstacles)::drawing);
        chores.add(play.seasons::tick, play.bulletins::tick);
        addSlowChore("roles", new RoleUpdater(play.roles, obstacles)::tick);
    }

    private void addSettings(Contacts contacts, Clock clock) {
        // One thread for all exports, so that only one file is in memory at a time.
        Executor exporter = workers.pool("export", 1);
        add(
                new AdminCommand(play.management, boards, panel, organising::questionAfterVoid),
                new ServerLanguage(play.languages, panel),
                new ServerTimeZone(play.management, panel, clock),
                new ExportControls(play.serverExports, exporter),
                new PreferencesCommand(play.players, play.switches, play.languages),
                new PrivacyCommand(play.exports, play.erasures, boards, offers, exporter, contacts));
        panel.add(AdminPage.EVENTS, ExportControls::entrance);
        // This comes before anyone is served, but its redraws must wait for Discord.
        Queue<Runnable> redraws = new ArrayDeque<>(play.database.writeHoldingBack(play.erasures::redoAfterRestore));
        chores.add(() -> {
            while (!redraws.isEmpty()) {
                redraws.remove().run();
            }
        });
        play.servers.redoAfterRestore();
        addSlowChore("erasure", play.erasures::sweep);
        addSlowChore("servers", new ServerSync(gateway, play.servers, clock)::look);
    }

    private <S extends AdminPanel.Part & Controls> void addSetting(AdminPage page, S setting) {
        panel.add(page, setting);
        add(setting);
    }

    private void addSlowChore(String thread, Runnable chore) {
        chores.addSlow(workers.pool(thread, 1), chore);
    }

    private void add(Handler... more) {
        Collections.addAll(handlers, more);
    }
}
