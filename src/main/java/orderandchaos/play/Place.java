package orderandchaos.play;

/**
 * A channel.
 *
 * @param serverId 0 outside servers
 * @param parentId the channel that holds a thread or forum post; otherwise the channel itself
 */
public record Place(long serverId, long channelId, long parentId, Access access) {
    /** What the bot can do there. */
    public enum Access {
        /** In one of its servers or its own DMs: it can post and edit at any time. */
        MEMBER,
        /** Brought along by a user install: it has only the tokens of recent interactions. */
        GUEST,
        /** A guest in a server that makes all its answers private. */
        PRIVATE_GUEST
    }

    public boolean inServer() {
        return serverId != 0;
    }

    public boolean isThread() {
        return parentId != channelId;
    }

    /** Whether it is someone's DM with the bot, where even a public message has no other reader. */
    public boolean isBotDm() {
        return !inServer() && botIsMember();
    }

    public boolean botIsMember() {
        return access == Access.MEMBER;
    }
}
