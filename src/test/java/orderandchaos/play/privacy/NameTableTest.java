package orderandchaos.play.privacy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import orderandchaos.play.WithPlay;
import orderandchaos.play.player.Person;
import org.junit.jupiter.api.Test;

class NameTableTest extends WithPlay {
    private static final String SCHEMA = "SELECT type, name, replace(sql, '\"', '') FROM sqlite_schema ORDER BY name";

    @Test
    void keepsTheSchemaAndEveryRowAndDropsWhatACrashLeft() {
        enrol(2500);
        List<String> schema = rows(SCHEMA);
        List<String> names = names();
        sql.run("CREATE TABLE identity_next (x); CREATE TABLE nickname_old (x)");

        new ErasureTable(database).rewriteNames();

        assertThat(rows(SCHEMA)).isEqualTo(schema);
        assertThat(names()).hasSize(2500).isEqualTo(names);
    }

    @Test
    void keepsWhatChangesWhileItRuns() {
        enrol(2500);
        Map<Long, String> expected = new HashMap<>();
        LongStream.rangeClosed(1, 2500).forEach(user -> expected.put(user, user + " name nick"));
        Random random = new Random(1);

        CompletableFuture<Void> rewriting = CompletableFuture.runAsync(new ErasureTable(database)::rewriteNames);
        for (int round = 0; !rewriting.isDone(); round++) {
            Person person =
                    new Person(1 + random.nextInt(4000), "name" + round, round % 2 == 0 ? null : "nick" + round, null);
            int forgotten = 1 + random.nextInt(2500);
            database.run(() -> {
                players.enrol(person, CLUB);
                players.byUser(forgotten, CLUB).ifPresent(player -> players.forget(player.id()));
            });
            expected.put(person.userId(), person.userId() + " " + person.name() + " " + person.nickname());
            expected.remove((long) forgotten);
        }
        rewriting.join();

        assertThat(new HashSet<>(names())).isEqualTo(new HashSet<>(expected.values()));
    }

    private void enrol(int count) {
        database.run(() -> IntStream.rangeClosed(1, count)
                .forEach(user -> players.enrol(new Person(user, "name", "nick", null), CLUB)));
    }

    private List<String> names() {
        return rows("SELECT user_id, identity.name, nickname.name FROM identity LEFT JOIN nickname USING (player_id)");
    }
}
