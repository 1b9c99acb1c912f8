package orderandchaos.cli.running;

import java.time.Clock;
import orderandchaos.discord.Controls;
import orderandchaos.discord.Gateway;
import orderandchaos.discord.account.AdminPanel;
import orderandchaos.discord.account.AdminPanel.Page;
import orderandchaos.discord.club.BulletinViews;
import orderandchaos.discord.club.Crier;
import orderandchaos.discord.club.HomeSetting;
import orderandchaos.discord.club.Obstacles;
import orderandchaos.discord.club.OrganiserSetting;
import orderandchaos.discord.club.RoleKeeper;
import orderandchaos.discord.club.RoleSetting;
import orderandchaos.discord.club.SeasonSetting;
import orderandchaos.discord.club.SeasonsCommand;
import orderandchaos.discord.club.Welcome;
import orderandchaos.engine.puzzle.PuzzleBook;
import orderandchaos.play.PersonalData;
import orderandchaos.play.club.Bulletins;
import orderandchaos.play.club.ChampionRoles;
import orderandchaos.play.club.Seasons;
import orderandchaos.play.club.Titles;
import orderandchaos.store.BulletinTable;
import orderandchaos.store.Database;
import orderandchaos.store.PlayerTable;
import orderandchaos.store.RoleTable;
import orderandchaos.store.SeasonTable;
import orderandchaos.store.TitleTable;

/** Builds seasons, titles, the home channel and the champion's role. */
final class ClubWiring {
    final Titles titles;
    final PersonalData personalData;

    ClubWiring(Base base, Gateway gateway, GameWiring game, StandingsWiring standings, TournamentWiring tournaments) {
        Database database = base.database();
        PlayerTable players = base.tables().players();
        Clock clock = base.clock();
        TitleTable titleTable = new TitleTable(database, players);
        Bulletins bulletins = new Bulletins(database, new BulletinTable(database, players), clock);
        ChampionRoles roles = new ChampionRoles(database, new RoleTable(database, players), titleTable, clock);
        titles = new Titles(database, titleTable, players, bulletins, roles, clock);
        Seasons seasons = new Seasons(
                database,
                new SeasonTable(database, players),
                standings.books.standings().club(),
                titles,
                bulletins,
                clock);
        game.referee.tell(seasons);
        tournaments.director.tell(titles);
        personalData = roles;

        Obstacles obstacles = new Obstacles(gateway);
        BulletinViews views =
                new BulletinViews(bulletins, titles, seasons, standings.leaderboards, PuzzleBook.shipped(), game.tiles);
        base.chores().add(seasons::tick, new Crier(bulletins, views, obstacles, base.postman(), base.workers())::tick);
        base.chores().addSlow(base.workers().pool("roles", 1), new RoleKeeper(roles, obstacles)::tick);
        gateway.listen(new Welcome(bulletins, base.workers().handlers()));

        SeasonsCommand command = new SeasonsCommand(seasons, titles, standings.leaderboards);
        base.add(command);
        base.addControls(command);
        addSetting(base, new HomeSetting(bulletins, obstacles, base.admin()));
        addSetting(base, new SeasonSetting(seasons, titles, base.admin()));
        addSetting(base, new RoleSetting(roles, tournaments.organisers, obstacles, base.admin()));
        addSetting(base, new OrganiserSetting(tournaments.organisers, roles, obstacles, base.admin()));
    }

    private static <S extends AdminPanel.Part & Controls> void addSetting(Base base, S setting) {
        base.admin().add(Page.EVENTS, setting);
        base.addControls(setting);
    }
}
