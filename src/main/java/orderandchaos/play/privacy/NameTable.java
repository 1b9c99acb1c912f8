package orderandchaos.play.privacy;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import orderandchaos.db.Database;

/**
 * Moves a table of players' rows to new pages, in many short writes, while it stays in use.
 *
 * <p>This removes the last traces of deleted rows. {@code secure_delete} zeroes a deleted row, but not the images of it
 * that rebalancing has left in the unused parts of other pages; dropping a table zeroes all its pages.
 *
 * @param table has a column {@code player_id} that leads its key, and no index or trigger beyond its own definition
 */
record NameTable(Database database, String table) {
    private static final int PLAYERS_IN_A_SLICE = 1000;
    private static final String IN_SLICE = " WHERE player_id >= ?1 AND player_id < ?1 + " + PLAYERS_IN_A_SLICE;

    /** Call it outside a transaction. It first drops what a crash may have left of an earlier run. */
    void run() {
        database.run(this::begin);
        inSlices("INSERT OR IGNORE INTO %1$s_next SELECT * FROM %1$s");
        database.run(() -> {
            dropTriggers();
            execute("ALTER TABLE %1$s RENAME TO %1$s_old");
            execute("ALTER TABLE %1$s_next RENAME TO %1$s");
        });
        inSlices("DELETE FROM %1$s_old");
        database.run(() -> execute("DROP TABLE %1$s_old"));
    }

    /** Creates the new table, and triggers that repeat in it whatever happens to the old one. */
    private void begin() {
        dropTriggers();
        execute("DROP TABLE IF EXISTS %1$s_next");
        execute("DROP TABLE IF EXISTS %1$s_old");
        String definition = database.first(
                        "SELECT sql FROM sqlite_schema WHERE name = ?", row -> row.text("sql"), table)
                .orElseThrow();
        database.update("CREATE TABLE " + table + "_next " + definition.substring(definition.indexOf('(')));
        for (Event event : Event.values()) {
            execute("CREATE TEMP TRIGGER %1$s_" + event + " AFTER " + event + " ON main.%1$s BEGIN "
                    + "DELETE FROM %1$s_next WHERE player_id = " + event.player + "; "
                    + "INSERT INTO %1$s_next SELECT * FROM %1$s WHERE player_id = " + event.player + "; END");
        }
    }

    private void dropTriggers() {
        Stream.of(Event.values()).forEach(event -> execute("DROP TRIGGER IF EXISTS %1$s_" + event));
    }

    private void inSlices(String statement) {
        int last = database.read(() -> database.count("SELECT max(id) AS n FROM player"));
        IntStream.iterate(0, first -> first <= last, first -> first + PLAYERS_IN_A_SLICE)
                .forEach(first -> database.run(() -> database.update(statement.formatted(table) + IN_SLICE, first)));
    }

    private void execute(String statement) {
        database.update(statement.formatted(table));
    }

    private enum Event {
        INSERT("new.player_id"),
        UPDATE("new.player_id"),
        DELETE("old.player_id");

        final String player;

        Event(String player) {
            this.player = player;
        }
    }
}
