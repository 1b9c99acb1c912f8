package orderandchaos.cli.running;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import orderandchaos.discord.Gateway;
import orderandchaos.discord.account.AdminCommand;
import orderandchaos.discord.account.AdminPanel;
import orderandchaos.discord.account.ExportControls;
import orderandchaos.discord.account.PreferencesCommand;
import orderandchaos.discord.account.PrivacyCommand;
import orderandchaos.discord.account.ServerLanguage;
import orderandchaos.discord.account.ServerWatch;
import orderandchaos.play.PersonalData;
import orderandchaos.play.account.Erasures;
import orderandchaos.play.account.Exports;
import orderandchaos.play.account.Management;
import orderandchaos.play.account.ServerExports;
import orderandchaos.play.account.Servers;
import orderandchaos.play.account.Switches;
import orderandchaos.play.standings.Bookkeeper;
import orderandchaos.play.standings.Listings;
import orderandchaos.store.Database;
import orderandchaos.store.ErasureTable;
import orderandchaos.store.ExportTable;
import orderandchaos.store.ServerGameTable;
import orderandchaos.store.ServerTable;
import orderandchaos.store.TournamentTable;

/** Builds preferences, privacy and the managers' panel. */
final class AccountWiring {

    private AccountWiring() {}

    static void add(Base base, GameWiring game, LobbyWiring lobby, Bookkeeper bookkeeper, PersonalData personalData) {
        Database database = base.database();
        Base.Tables tables = base.tables();
        Management management = new Management(
                database, tables.houseRules(), new ServerGameTable(database), tables.games(), game.referee, bookkeeper);
        Exports exports =
                new Exports(database, tables.players(), new ExportTable(database), personalData, base.clock());
        Erasures.Stores stores = new Erasures.Stores(
                tables.players(), tables.games(), tables.copies(), tables.offers(), new ErasureTable(database));
        Erasures erasures = new Erasures(database, stores, game.referee, bookkeeper, personalData, base.clock());

        AdminCommand admin = new AdminCommand(management, game.boards, base.admin());
        PreferencesCommand preferences =
                new PreferencesCommand(base.players(), new Switches(database, tables.players()), base.languages());
        // One thread for all exports, so that only one file is in memory at a time.
        Executor exporter = base.workers().pool("export", 1);
        PrivacyCommand privacy =
                new PrivacyCommand(exports, erasures, game.boards, lobby.messages, exporter, base.contacts());
        ServerExports serverExports = new ServerExports(
                database,
                new ServerGameTable(database),
                tables.games(),
                new TournamentTable(database, tables.players()),
                base.clock());
        base.admin().add(AdminPanel.Page.EVENTS, ExportControls::entrance);
        base.add(admin, preferences, privacy);
        base.addControls(
                new ServerLanguage(base.languages(), base.admin()),
                admin,
                preferences,
                privacy,
                new ExportControls(serverExports, exporter));
        base.chores().addSlow(base.workers().pool("erasure", 1), erasures::sweep);

        // This comes before anyone is served, but its redraws must wait for Discord.
        Queue<Runnable> redraws = new ArrayDeque<>(database.writeHoldingBack(erasures::redoAfterRestore));
        base.chores().add(() -> {
            while (!redraws.isEmpty()) {
                redraws.remove().run();
            }
        });
    }

    static void watchServers(Base base, Gateway gateway, Listings listings) {
        Servers servers = new Servers(base.database(), new ServerTable(base.database()), listings, base.clock());
        servers.redoAfterRestore();
        base.chores().addSlow(base.workers().pool("servers", 1), new ServerWatch(gateway, servers, base.clock())::look);
    }
}
