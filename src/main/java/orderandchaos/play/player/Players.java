package orderandchaos.play.player;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.db.StorageUnavailableException;
import orderandchaos.play.Place;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the names and languages that Discord gives up to date, and reads preferences. It never stores a newcomer. */
public record Players(Database database, PlayerTable table, LanguageTable languages) {
    private static final Logger LOG = LoggerFactory.getLogger(Players.class);

    private record Stored(LanguageTable.Choices choices, boolean changed) {}

    /**
     * Stores what an interaction shows to have changed, and gives the languages for its answer. Every click comes here, so
     * unless something has changed it is one read.
     *
     * @param community the server's own language, which is kept for the messages that answer no interaction
     */
    public LanguageTable.Choices note(Person person, Place place, @Nullable Locale community) {
        long serverId = place.serverId();
        Stored stored = database.read(
                () -> new Stored(languages.of(person.userId(), serverId), table.hasChanged(person, serverId)));
        try {
            if (stored.changed()) {
                database.run(() -> table.enrol(person, serverId));
            }
            if (place.botIsMember()
                    && !Objects.equals(community, stored.choices().community())) {
                database.run(() -> languages.noteCommunity(serverId, community));
            }
        } catch (StorageUnavailableException e) {
            LOG.debug("A new name or language has to wait for the database", e);
        }
        return stored.choices();
    }

    public Optional<Locale> chosenLanguage(long userId) {
        return Optional.ofNullable(database.read(() -> languages.of(userId, 0)).user());
    }

    public Preferences preferences(long userId) {
        return database.read(() -> table.byUser(userId, 0))
                .map(Player::preferences)
                .orElse(Preferences.DEFAULT);
    }
}
