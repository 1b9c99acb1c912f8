package orderandchaos.rules;

/** Text that is no move or position. The message names the cause and is fit to print. */
public final class NotationException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    NotationException(String message) {
        super(message);
    }
}
