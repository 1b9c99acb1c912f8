package orderandchaos.db;

/** Nothing can be stored just now, as the disk is full or the database locked or closed. Nothing was half-written. */
public final class StorageUnavailableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public StorageUnavailableException(Throwable cause) {
        super(cause.getMessage(), cause);
    }
}
