package orderandchaos.play.player;

import orderandchaos.db.Database;
import orderandchaos.play.Place;

/** Updates the names of stored players and reads their preferences. It never stores a newcomer. */
public record Players(Database database, PlayerTable table) {

    public void noteName(Person person, Place place) {
        if (database.read(() -> table.isRenamed(person, place.serverId()))) {
            database.write(() -> table.enrol(person, place.serverId()));
        }
    }

    public Preferences preferences(long userId) {
        return database.read(() -> table.byUser(userId, 0))
                .map(Player::preferences)
                .orElse(Preferences.DEFAULT);
    }
}
