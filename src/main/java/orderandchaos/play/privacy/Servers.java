package orderandchaos.play.privacy;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import orderandchaos.db.Database;
import orderandchaos.play.player.Players;
import orderandchaos.play.standings.Listings;

/** Keeps what is stored about servers in step with Discord, and erases it some time after a server removes the bot. */
public record Servers(Database database, ServerTable table, Players players, Listings listings, Clock clock) {
    /** Long enough for a server that has removed the bot by mistake to add it again and lose nothing. */
    private static final Duration KEPT = Duration.ofDays(30);

    /** Tells whether a channel exists. */
    @FunctionalInterface
    public interface Channels {
        /** Empty while that cannot be known, as in an outage of the server. */
        Optional<Boolean> exists(long serverId, long channelId);
    }

    /**
     * Compares, stores the differences and erases what is due, in many short writes.
     *
     * @param present the servers that the bot is in and can see
     * @param inOutage whether a server that it cannot see has it all the same
     */
    public void update(Set<Long> present, LongPredicate inOutage, Channels channels) {
        Instant now = clock.instant();
        Set<Long> joined = Set.copyOf(database.read(table::joined));
        database.run(() -> {
            present.stream().filter(id -> !joined.contains(id)).forEach(table::join);
            joined.stream()
                    .filter(id -> !present.contains(id) && !inOutage.test(id))
                    .forEach(id -> table.leave(id, now));
        });
        for (ServerTable.AllowedChannel stored : database.read(table::allowedChannels)) {
            channels.exists(stored.serverId(), stored.channelId())
                    .map(exists -> new ServerTable.AllowedChannel(stored.serverId(), stored.channelId(), !exists))
                    .filter(found -> !found.equals(stored))
                    .ifPresent(found -> database.run(() -> table.save(found)));
        }
        database.read(() -> table.leftBy(now.minus(KEPT))).stream()
                .filter(id -> !inOutage.test(id))
                .forEach(this::erase);
    }

    /** For the start: erases again what a restore has brought back, which is marked as removed at time 0. */
    public void redoAfterRestore() {
        database.read(() -> table.leftBy(Instant.EPOCH)).forEach(this::erase);
    }

    private void erase(long serverId) {
        listings.takenOff(serverId, 0, Integer.MAX_VALUE).forEach(player -> listings.putBack(serverId, player.id()));
        table.erase(serverId);
        database.run(players::outdate);
    }
}
