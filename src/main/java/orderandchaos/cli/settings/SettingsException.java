package orderandchaos.cli.settings;

/** A setting or the token is wrong or missing. The message tells the owner where, and what is allowed. */
public final class SettingsException extends RuntimeException {
    private static final long serialVersionUID = 1;

    SettingsException(String message) {
        super(message);
    }
}
