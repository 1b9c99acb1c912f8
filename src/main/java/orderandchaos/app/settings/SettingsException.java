package orderandchaos.app.settings;

import java.nio.file.InvalidPathException;

/** A setting or the token is wrong or missing. The message tells the owner where, and what is allowed. */
public final class SettingsException extends RuntimeException {
    private static final long serialVersionUID = 1;

    SettingsException(String message) {
        super(message);
    }

    /** Words a name that Java refuses for a file. Outside a UTF-8 locale it refuses every accent. */
    public static SettingsException of(InvalidPathException failure) {
        String encoding = System.getProperty("native.encoding");
        boolean ascii = failure.getInput().matches("\\p{ASCII}*");
        return new SettingsException(
                ascii || "UTF-8".equals(encoding)
                        ? "That cannot name a file: " + failure.getReason()
                        : "The path " + failure.getInput() + " has letters that this locale's " + encoding
                                + " lacks. Set LC_ALL=C.UTF-8.");
    }
}
