package orderandchaos.play;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Stores the language that a player or a server's manager chooses. Null goes back to the one that Discord gives. */
public record Languages(Transactions transactions, LanguageStore store, PlayerStore players) {
    public LanguageStore.Choices of(long userId, long serverId) {
        return transactions.read(() -> store.of(userId, serverId));
    }

    public void choose(Person person, Place place, @Nullable Locale language) {
        transactions.run(() ->
                store.chooseForPlayer(players.enrol(person, place.serverId()).id(), language));
    }

    public void chooseForServer(long serverId, @Nullable Locale language) {
        transactions.run(() -> store.chooseForServer(serverId, language));
    }

    /** Keeps a Community server's language for the messages that answer no interaction. */
    public void noteCommunity(long serverId, @Nullable Locale language) {
        transactions.run(() -> store.noteCommunity(serverId, language));
    }
}
