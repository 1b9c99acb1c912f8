package orderandchaos.play.pairing;

import orderandchaos.play.player.Player;

/**
 * A player in a tournament.
 *
 * @param seed from 1; 0 before the start, and for a player who was removed before it
 * @param misses the check-ins that they have missed in a row
 */
public record Entrant(Player player, int seed, Presence presence, int misses) {
    /** Whether they are paired, or why not. Being knocked out is no withdrawal. */
    public enum Presence {
        IN,
        LEFT,
        ABSENT,
        REMOVED
    }

    public boolean isIn() {
        return presence == Presence.IN;
    }

    public Entrant with(Presence changed) {
        return new Entrant(player, seed, changed, misses);
    }

    public Entrant withMisses(int count) {
        return new Entrant(player, seed, presence, count);
    }
}
