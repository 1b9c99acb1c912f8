package orderandchaos.play.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import orderandchaos.e2e.Sql;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChosenClockTest {
    private static final Path MIGRATIONS = Path.of("src/main/resources/db/migration");

    /** Releases up to 2.0.0 stored 15m with any rule. */
    @Test
    void anOlderDatabasesClockCountsAsChosenUnlessItIsTheDefault(@TempDir Path folder) throws IOException {
        Sql sql = new Sql(folder.resolve("bot.db"));
        sql.run(Files.readString(MIGRATIONS.resolve("V1__games.sql")));
        sql.run("INSERT INTO house_rules VALUES (1, '15m', 0), (2, '5m', 1), (3, '1d', 1)");

        sql.run(Files.readString(MIGRATIONS.resolve("V22__time_zone.sql")));

        assertThat(sql.rows("SELECT pace FROM house_rules WHERE pace_chosen", row -> row.getString(1)))
                .containsExactly("5m", "1d");
    }
}
