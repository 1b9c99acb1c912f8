package orderandchaos.cli.running;

import java.time.Clock;
import orderandchaos.discord.tournament.OrganiserControls;
import orderandchaos.discord.tournament.TournamentCommand;
import orderandchaos.discord.tournament.TournamentControls;
import orderandchaos.discord.tournament.TournamentMessages;
import orderandchaos.play.PersonalData;
import orderandchaos.play.tournament.CheckIns;
import orderandchaos.play.tournament.Director;
import orderandchaos.play.tournament.Fixtures;
import orderandchaos.play.tournament.Notices;
import orderandchaos.play.tournament.Organisers;
import orderandchaos.play.tournament.Results;
import orderandchaos.play.tournament.Timetable;
import orderandchaos.play.tournament.TournamentRecords;
import orderandchaos.play.tournament.Tournaments;
import orderandchaos.store.Database;
import orderandchaos.store.NoticeTable;
import orderandchaos.store.StandingsTables;
import orderandchaos.store.TournamentTable;

/** Builds tournaments. */
final class TournamentWiring {
    final Director director;
    final Organisers organisers;
    final PersonalData personalData;

    TournamentWiring(Base base, GameWiring game) {
        Database database = base.database();
        Base.Tables tables = base.tables();
        Clock clock = base.clock();
        TournamentTable store = new TournamentTable(database, tables.players());
        Notices notices = new Notices(database, new NoticeTable(database), store, clock);
        TournamentMessages messages = new TournamentMessages(notices, base.postman(), base.workers());
        Fixtures fixtures = new Fixtures(
                database,
                tables.games(),
                StandingsTables.in(database).matches(),
                game.starter,
                game.referee,
                game.boards::changedInTurn);

        director = new Director(store, notices, fixtures, clock);
        Tournaments tournaments = new Tournaments(
                database, store, tables.players(), tables.houseRules(), director, notices, fixtures, clock);
        organisers = new Organisers(database, store, director, notices);
        personalData = new TournamentRecords(database, store, director, notices, messages::changed);
        game.matches.tell(new Results(database, store, director, messages::changed));
        game.timekeeper.alsoRun(new Timetable(database, store, director, messages::changed));
        base.chores().add(messages::retry);
        CheckIns checkIns = new CheckIns(database, store, director, notices, fixtures, game.reposts);
        OrganiserControls organising = new OrganiserControls(tournaments, organisers, messages);
        TournamentCommand command = new TournamentCommand(tournaments, organising, messages);
        base.add(command);
        base.addControls(
                command, organising, new TournamentControls(tournaments, checkIns, organising, messages, game.boards));
    }
}
