package orderandchaos.play.club;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import orderandchaos.db.Database;
import orderandchaos.play.PersonalData;
import orderandchaos.play.club.RoleTable.Holder;
import orderandchaos.play.player.Player;

/**
 * Works out what it takes for the holders of a server's latest title, and nobody else, to have its champion's role. That
 * follows from what is stored, so a restart at any point leaves the same changes to do.
 */
public final class ChampionRoles implements PersonalData {
    private static final Duration RETRY = Duration.ofSeconds(30);

    /** A role to give to a player, or to take from them. */
    public record RoleChange(long serverId, long roleId, Player player, boolean give) {
        private Holder holder(boolean given) {
            return new Holder(serverId, roleId, player, given);
        }
    }

    private final Database database;
    private final RoleTable table;
    private final TitleTable titles;
    private final Clock clock;

    /** Each with the time of its next try. Only in memory, since the user id of a forgotten player may not stay in the database. */
    private final Map<RoleChange, Instant> removals = new ConcurrentHashMap<>();

    public ChampionRoles(Database database, RoleTable table, TitleTable titles, Clock clock) {
        this.database = database;
        this.table = table;
        this.titles = titles;
        this.clock = clock;
    }

    public Optional<RoleTable.Choice> choice(long serverId) {
        return database.read(() -> table.choice(serverId));
    }

    /** For a manager who may give that role; 0 turns it off. It goes to the reigning champion, and any earlier role is taken back. */
    public void choose(long serverId, long roleId) {
        database.run(() -> {
            table.choose(serverId, roleId);
            outdate(serverId);
        });
    }

    /** Has the server's changes looked at, also after a refusal. */
    public void outdate(long serverId) {
        database.run(() -> table.schedule(serverId, clock.instant(), false));
    }

    /** Up to so many servers to look at. Each comes round again until it is {@link #settle settled}. */
    public List<Long> takeDue(int limit) {
        Instant now = clock.instant();
        List<Long> due = database.read(() -> table.due(now, limit));
        if (!due.isEmpty()) {
            database.run(() -> due.forEach(serverId -> table.schedule(serverId, now.plus(RETRY), false)));
        }
        return due;
    }

    /** What is left to do in a server; taking comes before giving. */
    public List<RoleChange> changesDue(long serverId) {
        return database.read(() -> {
            long roleId = table.choice(serverId).map(RoleTable.Choice::roleId).orElse(0L);
            List<Player> champions = titles.latest(serverId)
                    .filter(any -> roleId != 0)
                    .map(Title::holders)
                    .orElse(List.of());
            List<Holder> holders = table.holders(serverId);
            return Stream.concat(
                            holders.stream()
                                    .filter(holder -> holder.roleId() != roleId || !champions.contains(holder.player()))
                                    .map(ChampionRoles::taking),
                            champions.stream()
                                    .map(champion -> new RoleChange(serverId, roleId, champion, true))
                                    .filter(change ->
                                            !change.player().isForgotten() && !holders.contains(change.holder(true))))
                    .toList();
        });
    }

    /** To be called before the request, whose answer may be lost. False if the change is no longer to be done. */
    public boolean begin(RoleChange change) {
        return database.write(() -> {
            boolean wanted = changesDue(change.serverId()).contains(change);
            if (wanted) {
                table.save(change.holder(false));
            }
            return wanted;
        });
    }

    public void done(RoleChange change) {
        database.run(() -> {
            if (!change.give()) {
                table.delete(change.holder(false));
            } else if (!table.heldBy(change.player().id()).isEmpty()) {
                table.save(change.holder(true));
            }
        });
    }

    /** Ends the server's turn. After a refusal nothing more is tried until there is a new champion or a manager asks. */
    public void settle(long serverId, boolean refused) {
        database.run(() -> {
            if (refused || changesDue(serverId).isEmpty()) {
                table.schedule(serverId, null, refused);
            }
        });
    }

    /** The roles to take from people who have been forgotten. Each comes round again until it is {@link #drop dropped}. */
    public List<RoleChange> takeRemovals() {
        Instant now = clock.instant();
        List<RoleChange> due = removals.entrySet().stream()
                .filter(removal -> !removal.getValue().isAfter(now))
                .map(Map.Entry::getKey)
                .toList();
        due.forEach(removal -> removals.put(removal, now.plus(RETRY)));
        return due;
    }

    public void drop(RoleChange removal) {
        removals.remove(removal);
    }

    @Override
    public Map<String, Object> export(long playerId) {
        return Map.of(
                "champion_roles",
                table.heldBy(playerId).stream()
                        .map(holder -> Map.of(
                                "server_id",
                                Long.toString(holder.serverId()),
                                "role_id",
                                Long.toString(holder.roleId())))
                        .toList());
    }

    /** Runs while the player's user id is still known. */
    @Override
    public void forget(long playerId) {
        for (Holder holder : table.heldBy(playerId)) {
            table.delete(holder);
            database.afterCommit(() -> removals.put(taking(holder), Instant.MIN));
        }
    }

    private static RoleChange taking(Holder holder) {
        return new RoleChange(holder.serverId(), holder.roleId(), holder.player(), false);
    }
}
