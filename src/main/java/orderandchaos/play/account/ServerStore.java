package orderandchaos.play.account;

import java.time.Instant;
import java.util.List;

/** The servers that the bot is in or has been removed from, and the channels that they allow. */
public interface ServerStore {
    record AllowedChannel(long serverId, long channelId, boolean deleted) {}

    /** The servers that the bot was in when it last looked. */
    List<Long> joined();

    void join(long serverId);

    void leave(long serverId, Instant when);

    List<Long> leftBy(Instant when);

    List<AllowedChannel> allowedChannels();

    /** Has no effect if the channel is no longer allowed. */
    void save(AllowedChannel channel);

    /** Outside a transaction: deletes the server's settings, nicknames and message ids, and last of all the server. */
    void erase(long serverId);
}
