package orderandchaos.play.privacy;

/** Takes an export piece by piece, so that it is never in memory whole. Values are maps, lists, strings, numbers and booleans. */
public interface ExportSink {
    /** A whole section. */
    void section(String name, Object value);

    /** Begins a section that is a list of the items that follow. */
    void list(String name);

    void item(Object value);

    /** Called after the last piece, when the database is no longer being read. */
    default void end() {}
}
