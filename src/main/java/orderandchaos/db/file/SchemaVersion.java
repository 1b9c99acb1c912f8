package orderandchaos.db.file;

/** The number of the last migration that a database has had (0 for none), and of the last that this release has. */
public record SchemaVersion(int current, int latest) {
    public boolean isBehind() {
        return current < latest;
    }
}
