package orderandchaos.play;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The languages of players and servers, as stored. Null stands for none. */
public interface LanguageStore {
    /** What one user and one server have chosen, and that server's own language if it is a Community. */
    record Choices(
            @Nullable Locale user,
            @Nullable Locale server,
            @Nullable Locale community) {}

    Choices of(long userId, long serverId);

    void chooseForPlayer(long playerId, @Nullable Locale language);

    void chooseForServer(long serverId, @Nullable Locale language);

    void noteCommunity(long serverId, @Nullable Locale language);
}
