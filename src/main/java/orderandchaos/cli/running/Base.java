package orderandchaos.cli.running;

import java.time.Clock;
import java.util.Collections;
import java.util.random.RandomGenerator;
import orderandchaos.discord.Command;
import orderandchaos.discord.Contacts;
import orderandchaos.discord.Controls;
import orderandchaos.discord.Postman;
import orderandchaos.discord.Router;
import orderandchaos.discord.Workers;
import orderandchaos.discord.account.AdminPanel;
import orderandchaos.play.Languages;
import orderandchaos.play.PlaySettings;
import orderandchaos.play.Players;
import orderandchaos.store.CopyTable;
import orderandchaos.store.Database;
import orderandchaos.store.GameTable;
import orderandchaos.store.HouseRulesTable;
import orderandchaos.store.LanguageTable;
import orderandchaos.store.OfferTable;
import orderandchaos.store.PlayerTable;

/** What every feature is built on, and the lists to which each adds its commands, controls and chores. */
record Base(
        PlaySettings limits,
        Contacts contacts,
        Clock clock,
        RandomGenerator random,
        Engines engines,
        Database database,
        Tables tables,
        Workers workers,
        Postman postman,
        Router.Features features,
        AdminPanel admin,
        Chores chores) {

    /** The tables that several features use. */
    record Tables(
            PlayerTable players, HouseRulesTable houseRules, GameTable games, CopyTable copies, OfferTable offers) {
        static Tables in(Database database) {
            PlayerTable players = new PlayerTable(database);
            return new Tables(
                    players,
                    new HouseRulesTable(database),
                    new GameTable(database, players),
                    new CopyTable(database),
                    new OfferTable(database, players));
        }
    }

    Languages languages() {
        return new Languages(database, new LanguageTable(database), tables.players());
    }

    Players players() {
        return new Players(database, tables.players());
    }

    void add(Command... commands) {
        Collections.addAll(features.commands(), commands);
    }

    void addControls(Controls... controls) {
        Collections.addAll(features.controls(), controls);
    }
}
