package orderandchaos.play.account;

import orderandchaos.play.Person;
import orderandchaos.play.Place;
import orderandchaos.play.Player;
import orderandchaos.play.PlayerStore;
import orderandchaos.play.Preferences;
import orderandchaos.play.Transactions;

/** Stores a player's switches. */
public record Switches(Transactions transactions, PlayerStore players) {
    public Preferences turn(Person person, Place place, Switch which, boolean on) {
        return transactions.write(() -> {
            Player player = players.enrol(person, place.serverId());
            Preferences changed = which.turned(on, player.preferences());
            players.save(player.id(), changed);
            return changed;
        });
    }
}
