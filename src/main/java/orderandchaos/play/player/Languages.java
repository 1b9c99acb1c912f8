package orderandchaos.play.player;

import java.util.Locale;
import orderandchaos.db.Database;
import orderandchaos.play.Place;
import orderandchaos.play.player.LanguageTable.LanguageChoices;
import org.jspecify.annotations.Nullable;

/** Stores the language that a player or a server's manager chooses. Null goes back to the one that Discord gives. */
public record Languages(Database database, LanguageTable table, PlayerTable players, Players cache) {
    public LanguageChoices of(long userId, long serverId) {
        return database.read(() -> table.of(userId, serverId));
    }

    public void choose(Person person, Place place, @Nullable Locale language) {
        database.run(() -> {
            table.chooseForPlayer(players.enrol(person, place.serverId()).id(), language);
            cache.outdate();
        });
    }

    public void chooseForServer(long serverId, @Nullable Locale language) {
        database.run(() -> {
            table.chooseForServer(serverId, language);
            cache.outdate();
        });
    }
}
