package orderandchaos.play.club;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import orderandchaos.play.PersonalData;
import orderandchaos.play.Player;
import orderandchaos.play.Transactions;
import orderandchaos.play.club.RoleStore.Holder;

/**
 * Works out what it takes for the holders of a server's latest title, and nobody else, to have its champion's role. That
 * follows from what is stored, so a restart at any point leaves the same errands to do.
 */
public final class ChampionRoles implements PersonalData {
    private static final Duration RETRY = Duration.ofSeconds(30);

    /** A role to give to a player, or to take from them. */
    public record Errand(long serverId, long roleId, Player player, boolean give) {
        private Holder holder(boolean given) {
            return new Holder(serverId, roleId, player, given);
        }
    }

    private final Transactions transactions;
    private final RoleStore store;
    private final TitleStore titles;
    private final Clock clock;

    /** Each with the time of its next try. Only in memory, since the user id of a forgotten player may not stay in the database. */
    private final Map<Errand, Instant> farewells = new ConcurrentHashMap<>();

    public ChampionRoles(Transactions transactions, RoleStore store, TitleStore titles, Clock clock) {
        this.transactions = transactions;
        this.store = store;
        this.titles = titles;
        this.clock = clock;
    }

    public Optional<RoleStore.Choice> choice(long serverId) {
        return transactions.read(() -> store.choice(serverId));
    }

    /** For a manager who may give that role; 0 turns it off. It goes to the reigning champion, and any earlier role is taken back. */
    public void choose(long serverId, long roleId) {
        transactions.run(() -> {
            store.choose(serverId, roleId);
            outdate(serverId);
        });
    }

    /** Has the server's errands looked at, also after a refusal. */
    public void outdate(long serverId) {
        transactions.run(() -> store.schedule(serverId, clock.instant(), false));
    }

    /** Up to so many servers to look at. Each comes round again until it is {@link #settle settled}. */
    public List<Long> takeDue(int limit) {
        Instant now = clock.instant();
        List<Long> due = transactions.read(() -> store.due(now, limit));
        if (!due.isEmpty()) {
            transactions.run(() -> due.forEach(serverId -> store.schedule(serverId, now.plus(RETRY), false)));
        }
        return due;
    }

    /** What is left to do in a server; taking comes before giving. */
    public List<Errand> errands(long serverId) {
        return transactions.read(() -> {
            long roleId = store.choice(serverId).map(RoleStore.Choice::roleId).orElse(0L);
            List<Player> champions = titles.latest(serverId)
                    .filter(any -> roleId != 0)
                    .map(Title::holders)
                    .orElse(List.of());
            List<Holder> holders = store.holders(serverId);
            return Stream.concat(
                            holders.stream()
                                    .filter(holder -> holder.roleId() != roleId || !champions.contains(holder.player()))
                                    .map(ChampionRoles::taking),
                            champions.stream()
                                    .map(champion -> new Errand(serverId, roleId, champion, true))
                                    .filter(errand ->
                                            !errand.player().isForgotten() && !holders.contains(errand.holder(true))))
                    .toList();
        });
    }

    /** To be called before the request, whose answer may be lost. False if the errand is no longer to be done. */
    public boolean begin(Errand errand) {
        return transactions.write(() -> {
            boolean wanted = errands(errand.serverId()).contains(errand);
            if (wanted) {
                store.save(errand.holder(false));
            }
            return wanted;
        });
    }

    public void done(Errand errand) {
        transactions.run(() -> {
            if (!errand.give()) {
                store.delete(errand.holder(false));
            } else if (!store.heldBy(errand.player().id()).isEmpty()) {
                store.save(errand.holder(true));
            }
        });
    }

    /** Ends the server's turn. After a refusal nothing more is tried until there is a new champion or a manager asks. */
    public void settle(long serverId, boolean refused) {
        transactions.run(() -> {
            if (refused || errands(serverId).isEmpty()) {
                store.schedule(serverId, null, refused);
            }
        });
    }

    /** The roles to take from people who have been forgotten. Each comes round again until it is {@link #drop dropped}. */
    public List<Errand> takeFarewells() {
        Instant now = clock.instant();
        List<Errand> due = farewells.entrySet().stream()
                .filter(farewell -> !farewell.getValue().isAfter(now))
                .map(Map.Entry::getKey)
                .toList();
        due.forEach(farewell -> farewells.put(farewell, now.plus(RETRY)));
        return due;
    }

    public void drop(Errand farewell) {
        farewells.remove(farewell);
    }

    @Override
    public Map<String, Object> export(long playerId) {
        return Map.of(
                "champion_roles",
                store.heldBy(playerId).stream()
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
        for (Holder holder : store.heldBy(playerId)) {
            store.delete(holder);
            transactions.afterCommit(() -> farewells.put(taking(holder), Instant.MIN));
        }
    }

    private static Errand taking(Holder holder) {
        return new Errand(holder.serverId(), holder.roleId(), holder.player(), false);
    }
}
