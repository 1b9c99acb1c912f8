package orderandchaos.cli.running;

import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.util.ArrayList;
import java.util.random.RandomGenerator;
import orderandchaos.discord.Gateway;
import orderandchaos.discord.Postman;
import orderandchaos.discord.Router;
import orderandchaos.discord.Workers;
import orderandchaos.discord.account.AdminPanel;
import orderandchaos.play.PersonalData;
import orderandchaos.store.Database;

/**
 * Builds the whole bot by hand. Each feature has a wiring class, which takes the {@link Base} and the features that it
 * needs, and adds its own commands, controls and chores to the base. A new feature is one such class and a line here.
 */
record Wiring(GameWiring game, Chores chores, Router router) {
    static Wiring of(
            BotSettings settings,
            Database database,
            Gateway gateway,
            Workers workers,
            Clock clock,
            RandomGenerator random,
            MeterRegistry meters) {
        Base base = new Base(
                settings.play(),
                settings.contacts(),
                clock,
                random,
                Engines.sharing(settings.engine()),
                database,
                Base.Tables.in(database),
                workers,
                new Postman(gateway, clock),
                new Router.Features(new ArrayList<>(), new ArrayList<>()),
                new AdminPanel(),
                new Chores());

        StandingsWiring standings = new StandingsWiring(base);
        GameWiring game = new GameWiring(base, standings.scorekeeper);
        LobbyWiring lobby = new LobbyWiring(base, game);
        PuzzleWiring puzzles = new PuzzleWiring(base, game);
        ReviewWiring.add(base, game, puzzles);
        LadderWiring.add(base, game);
        TournamentWiring tournaments = new TournamentWiring(base, game);
        PersonalData spectators = WatchWiring.add(base, game);
        ClubWiring club = new ClubWiring(base, gateway, game, standings, tournaments);
        standings.addCommands(puzzles.records, club.titles);

        AccountWiring.add(
                base,
                game,
                lobby,
                standings.scorekeeper,
                puzzles.records
                        .and(tournaments.personalData)
                        .and(club.personalData)
                        .and(spectators));
        AccountWiring.watchServers(base, gateway, standings.listings);
        BackupWiring.add(base, settings, meters);

        return new Wiring(
                game,
                base.chores(),
                new Router(base.features(), base.players(), base.limits(), base.postman(), workers, clock, meters)
                        .speaking(base.languages()));
    }
}
