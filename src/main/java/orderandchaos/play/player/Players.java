package orderandchaos.play.player;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.db.StorageUnavailableException;
import orderandchaos.play.Place;
import orderandchaos.play.player.LanguageTable.LanguageChoices;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the names and languages that Discord gives up to date, and reads preferences. It never stores a newcomer. */
public final class Players {
    private static final Logger LOG = LoggerFactory.getLogger(Players.class);

    private record Visit(
            Person person, Place place, @Nullable Locale community) {}

    private record Stored(LanguageChoices choices, boolean isPlayer, boolean changed) {}

    private final Database database;
    private final PlayerTable table;
    private final LanguageTable languages;

    /** Players' latest visits that showed nothing new, which saves nearly every click a read. */
    private volatile Cache<Visit, LanguageChoices> known = newCache();

    public Players(Database database, PlayerTable table, LanguageTable languages) {
        this.database = database;
        this.table = table;
        this.languages = languages;
    }

    /**
     * Stores what an interaction shows to have changed, and gives the languages for its answer.
     *
     * @param community the server's own language, which is kept for the messages that answer no interaction
     */
    public LanguageChoices note(Person person, Place place, @Nullable Locale community) {
        Cache<Visit, LanguageChoices> cache = known;
        Visit visit = new Visit(person, place, community);
        LanguageChoices choices = cache.getIfPresent(visit);
        if (choices != null) {
            return choices;
        }
        long serverId = place.serverId();
        Stored stored = database.read(() -> new Stored(
                languages.of(person.userId(), serverId),
                table.byUser(person.userId(), serverId).isPresent(),
                table.hasChanged(person, serverId)));
        boolean newCommunity = place.botIsMember()
                && !Objects.equals(community, stored.choices().community());
        if (stored.changed() || newCommunity) {
            store(visit, stored.changed(), newCommunity);
        } else if (stored.isPlayer()) {
            cache.put(visit, stored.choices());
        }
        return stored.choices();
    }

    /** From inside a write that changes a name or a language. The cache is replaced, so that no earlier read can refill it. */
    public void outdate() {
        database.afterCommit(() -> known = newCache());
    }

    public Optional<Locale> chosenLanguage(long userId) {
        return Optional.ofNullable(database.read(() -> languages.of(userId, 0)).user());
    }

    public Preferences preferences(long userId) {
        return database.read(() -> table.byUser(userId, 0))
                .map(Player::preferences)
                .orElse(Preferences.DEFAULT);
    }

    private void store(Visit visit, boolean person, boolean community) {
        long serverId = visit.place().serverId();
        try {
            database.run(() -> {
                if (person) {
                    table.enrol(visit.person(), serverId);
                }
                if (community) {
                    languages.noteCommunity(serverId, visit.community());
                }
                outdate();
            });
        } catch (StorageUnavailableException e) {
            LOG.debug("A new name or language has to wait for the database", e);
        }
    }

    private static Cache<Visit, LanguageChoices> newCache() {
        return Caffeine.newBuilder()
                .expireAfterWrite(Duration.ofMinutes(1))
                .executor(Runnable::run)
                .build();
    }
}
