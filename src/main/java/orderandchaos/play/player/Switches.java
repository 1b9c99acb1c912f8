package orderandchaos.play.player;

import orderandchaos.db.Database;
import orderandchaos.play.Place;

/** Stores a player's switches. */
public record Switches(Database database, PlayerTable players) {
    public Preferences turn(Person person, Place place, Switch which, boolean on) {
        return database.write(() -> {
            Player player = players.enrol(person, place.serverId());
            Preferences changed = which.turned(on, player.preferences());
            players.save(player.id(), changed);
            return changed;
        });
    }
}
