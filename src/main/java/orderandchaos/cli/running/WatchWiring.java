package orderandchaos.cli.running;

import orderandchaos.discord.watch.WatchCommand;
import orderandchaos.play.PersonalData;
import orderandchaos.play.watch.Watches;
import orderandchaos.store.WatchTable;

/** Builds watching. Its chore has a thread of its own, so that the clocks and the players' boards never wait for it. */
final class WatchWiring {
    private WatchWiring() {}

    /** Gives what is stored about spectators. */
    static PersonalData add(Base base, GameWiring game) {
        Base.Tables tables = base.tables();
        WatchTable store = new WatchTable(base.database(), tables.games());
        Watches watches = new Watches(base.database(), store, tables.games(), tables.players(), base.clock());
        WatchCommand watch = new WatchCommand(watches, game.tiles, base.postman(), base.workers());
        base.add(watch);
        base.addControls(watch);
        base.chores().addSlow(base.workers().pool("watch", 1), watch::tick);
        return store;
    }
}
