package orderandchaos.e2e;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import orderandchaos.standin.User;

/** Made just before a backup is restored: what is lost must stay lost, and who was forgotten must stay forgotten. */
final class RestoreAudit {
    /** What a button can name. */
    private static final List<String> TABLES = List.of("game", "offer", "tournament");

    private final Sql sql;
    private final Set<String> lost;
    private final User forgotten;

    RestoreAudit(Sql sql, Sql backup, User forgotten) {
        this.sql = sql;
        this.forgotten = forgotten;
        lost = new HashSet<>(ids(sql));
        lost.removeAll(ids(backup));
    }

    /** Whether the restore has lost a game, an offer and a tournament, and so put each to the test. */
    boolean lostOneOfEach() {
        return TABLES.stream().allMatch(table -> lost.stream().anyMatch(id -> id.startsWith(table)));
    }

    List<String> findings() {
        List<String> findings = new ArrayList<>();
        ids(sql).stream().filter(lost::contains).forEach(id -> findings.add("Restore: " + id + " is used twice"));
        findings.addAll(sql.rows(
                "SELECT name FROM identity WHERE user_id = " + forgotten.id(),
                row -> "Restore: " + row.getString(1) + " is remembered"));
        return findings;
    }

    private static List<String> ids(Sql sql) {
        return TABLES.stream()
                .flatMap(table -> sql.rows("SELECT id FROM " + table, row -> table + " " + row.getLong(1)).stream())
                .toList();
    }
}
