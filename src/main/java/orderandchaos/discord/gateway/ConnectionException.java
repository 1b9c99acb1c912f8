package orderandchaos.discord.gateway;

/** Discord cannot be reached or will not have the bot. The message is fit to print, and never holds the token. */
public final class ConnectionException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final boolean badToken;

    ConnectionException(String message) {
        this(message, false);
    }

    private ConnectionException(String message, boolean badToken) {
        super(message);
        this.badToken = badToken;
    }

    static ConnectionException rejectedToken() {
        return new ConnectionException(
                "Discord rejected the token: reset it on the Bot page of the Developer Portal and use the new one.",
                true);
    }

    public boolean badToken() {
        return badToken;
    }
}
