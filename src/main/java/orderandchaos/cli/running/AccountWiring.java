package orderandchaos.cli.running;

import java.util.concurrent.Executor;
import orderandchaos.discord.account.AdminCommand;
import orderandchaos.discord.account.PreferencesCommand;
import orderandchaos.discord.account.PrivacyCommand;
import orderandchaos.play.PersonalData;
import orderandchaos.play.account.Erasures;
import orderandchaos.play.account.Exports;
import orderandchaos.play.account.Management;
import orderandchaos.play.account.Switches;
import orderandchaos.play.standings.Bookkeeper;
import orderandchaos.store.Database;
import orderandchaos.store.ErasureTable;
import orderandchaos.store.ExportTable;
import orderandchaos.store.ServerGameTable;

/** Builds preferences, privacy and the managers' panel. */
final class AccountWiring {

    private AccountWiring() {}

    static void add(Base base, GameWiring game, LobbyWiring lobby, Bookkeeper bookkeeper, PersonalData puzzles) {
        Database database = base.database();
        Base.Tables tables = base.tables();
        Management management = new Management(
                database, tables.houseRules(), new ServerGameTable(database), tables.games(), game.referee, bookkeeper);
        Exports exports = new Exports(database, tables.players(), new ExportTable(database), puzzles, base.clock());
        Erasures.Stores stores = new Erasures.Stores(
                tables.players(), tables.games(), tables.copies(), tables.offers(), new ErasureTable(database));
        Erasures erasures = new Erasures(database, stores, game.referee, bookkeeper, puzzles, base.clock());

        AdminCommand admin = new AdminCommand(management, game.boards);
        PreferencesCommand preferences =
                new PreferencesCommand(base.players(), new Switches(database, tables.players()));
        PrivacyCommand privacy = new PrivacyCommand(
                exports, erasures, game.boards, lobby.messages, base.workers().pool("export", 1));
        base.add(admin, preferences, privacy);
        base.addControls(admin, preferences, privacy);
        Executor erasing = base.workers().pool("erasure", 1);
        base.chores().addSlow(erasing, erasures::sweep);
    }
}
