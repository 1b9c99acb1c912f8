package orderandchaos.standin;

import java.util.Locale;
import java.util.Optional;

/** An error answer of the REST API. It is a breach only if the bot could have known better. */
final class ApiError extends RuntimeException {
    private static final long serialVersionUID = 1;

    final int status;
    final int code;
    private final Breach.Kind breach;

    ApiError(int status, int code, String message) {
        this(status, code, message, null);
    }

    ApiError(int status, int code, String message, Breach.Kind breach) {
        super(message, null, false, false);
        this.status = status;
        this.code = code;
        this.breach = breach;
    }

    /** Refuses the request's body unless the condition holds. */
    static void require(boolean condition, Breach.Kind kind, String format, Object... values) {
        if (!condition) {
            throw new ApiError(400, 50035, String.format(Locale.ROOT, format, values), kind);
        }
    }

    static void requireLength(String what, String text, int min, int max) {
        int length = text.codePointCount(0, text.length());
        if (length < min || length > max) {
            String problem = what + " has " + length + " characters, outside " + min + "-" + max + ": " + text;
            throw new ApiError(400, 50035, problem, Breach.Kind.LENGTH);
        }
    }

    static ApiError unknownMessage() {
        return new ApiError(404, 10008, "Unknown Message");
    }

    Optional<Breach.Kind> breach() {
        return Optional.ofNullable(breach);
    }
}
