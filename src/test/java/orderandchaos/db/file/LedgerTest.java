package orderandchaos.db.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import orderandchaos.db.StorageUnavailableException;
import orderandchaos.e2e.Sql;
import orderandchaos.play.WithPlay;
import orderandchaos.play.game.Game;
import orderandchaos.play.player.Person;
import orderandchaos.play.privacy.ServerTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a restore does not undo. */
class LedgerTest extends WithPlay {
    private final Person dan = new Person(987_654_321_987L, "Quizzical Wombat", null, null);

    /** How a backup comes to be the database. */
    enum Way {
        RESTORE,
        RESTORE_OVER_DAMAGE,
        RESTORE_OVER_NOTHING,
        RESTORE_AFTER_AN_EMPTY_START,
        COPY
    }

    @ParameterizedTest
    @EnumSource
    void anErasureSurvivesAndNoIdIsUsedTwice(Way way) throws IOException {
        beat(dan, ann);
        Game live = game(ann, dan);
        Backups.create(sql.file(), backup());
        ok(erasures.forget(dan.userId()));
        Game lost = beat(bob, cat);
        long lostPlayer = Math.max(player(bob).id(), player(cat).id());
        long lostOffer = sql.number("SELECT max(id) FROM offer");
        long lostCopy = sql.number("SELECT max(id) FROM copy");

        restore(way);

        assertThat(rows("SELECT name FROM identity")).containsExactly("ann");
        assertThat(stored(live).isLive()).isFalse();
        assertThat(game(bob, ann).id()).isEqualTo(lost.id() + 1);
        assertThat(player(bob).id()).isEqualTo(lostPlayer + 1);
        assertThat(sql.number("SELECT max(id) FROM offer")).isEqualTo(lostOffer + 1);
        assertThat(sql.number("SELECT max(id) FROM copy")).isEqualTo(lostCopy + 1);
        assertThat(Files.readString(ledger(), ISO_8859_1)).doesNotContain(dan.name());
    }

    @Test
    void numbersGoOnWithoutAGapAfterARestartOrARefusal() {
        game(ann, bob);
        refusal(database.write(() -> {
            players.enrol(dan, CLUB);
            return erasures.gamesAtStake(1);
        }));
        restart();

        assertThat(beat(ann, cat).id()).isEqualTo(2);
        assertThat(player(cat).id()).isEqualTo(3);
        assertThat(sql.number("SELECT max(end_order) FROM game")).isOne();
    }

    @Test
    void withoutALedgerARestoreLeapsOverWhatMayHaveBeenLost() throws IOException {
        game(ann, bob);
        Backups.create(sql.file(), backup());
        close();
        Files.delete(ledger());
        Files.copy(backup(), sql.file(), REPLACE_EXISTING);
        open();

        long next = game(ann, bob).id();
        restart();

        assertThat(next).isGreaterThan(10_000);
        assertThat(game(ann, bob).id()).isEqualTo(next + 1);
    }

    @Test
    void whoeverCameBackAsANewPlayerStays() throws IOException {
        beat(dan, ann);
        ok(erasures.forget(dan.userId()));
        Game again = game(dan, ann);
        Backups.create(sql.file(), backup());

        restore(Way.RESTORE);

        assertThat(stored(again).isLive()).isTrue();
        assertThat(player(dan).name()).isEqualTo(dan.name());
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.0.0", "2.0.0"})
    void anErasureUnderAnEarlierReleaseSurvivesItsBackup(String release) throws IOException {
        becomeReleased(release);
        Backups.create(sql.file(), backup());
        sql.run("DELETE FROM identity WHERE name = 'ann'");
        assertThat(new Sql(backup()).number("SELECT count(*) FROM identity WHERE name = 'ann'"))
                .isOne();

        Backups.restore(backup(), sql.file());
        open();
        erasures.redoAfterRestore();

        assertThat(rows("SELECT name FROM identity")).contains("bob").doesNotContain("ann");
    }

    @Test
    void anUnrelatedDatabaseLosesNobody() throws IOException {
        beat(ann, bob);
        ok(erasures.forget(ann.userId()));
        ok(erasures.forget(bob.userId()));
        Files.copy(Path.of("src/test/resources/released/2.0.0/bot.db"), backup());
        List<String> names = new Sql(backup()).rows("SELECT name FROM identity", row -> row.getString(1));

        restore(Way.RESTORE);

        assertThat(rows("SELECT name FROM identity")).contains("ann", "bob").isEqualTo(names);
    }

    @Test
    void aServerIsErasedAgainOnlyInBackupsFromBeforeItsErasure() throws IOException {
        Path later = folder.resolve("later.db");
        Backups.create(sql.file(), backup());
        new ServerTable(database).erase(CLUB);
        Backups.create(sql.file(), later);

        restore(Way.RESTORE);
        assertThat(database.read(() -> new ServerTable(database).leftBy(Instant.EPOCH)))
                .containsExactly(CLUB);
        new ServerTable(database).erase(CLUB);
        Files.move(later, backup(), REPLACE_EXISTING);
        restore(Way.RESTORE);

        assertThat(rows("SELECT * FROM server")).isEmpty();
    }

    @Test
    void aDamagedLedgerStopsTheStartAndIsWrittenAnewOnceItIsMoved() throws IOException {
        beat(dan, ann);
        Backups.create(sql.file(), backup());
        ok(erasures.forget(dan.userId()));
        close();
        Files.writeString(ledger(), "damaged".repeat(100));
        assertThatThrownBy(this::open).hasMessageContainingAll("bot.ledger", "move it away");
        Files.delete(ledger());
        open();

        restore(Way.COPY);

        assertThat(rows("SELECT name FROM identity")).containsExactly("ann");
    }

    @Test
    void aDatabaseThatIsMovedAwayOrReplacedTakesNoMoreCommits() throws IOException {
        Path aside = Files.move(sql.file(), folder.resolve("aside"));
        assertThatThrownBy(() -> game(ann, bob)).isInstanceOf(StorageUnavailableException.class);
        Files.createFile(sql.file());
        assertThatThrownBy(() -> game(ann, bob)).isInstanceOf(StorageUnavailableException.class);

        Files.move(aside, sql.file(), REPLACE_EXISTING);

        assertThat(game(ann, bob).isLive()).isTrue();
    }

    private void becomeReleased(String release) throws IOException {
        close();
        Files.delete(ledger());
        Files.copy(Path.of("src/test/resources/released", release, "bot.db"), sql.file(), REPLACE_EXISTING);
    }

    private void restore(Way way) throws IOException {
        close();
        switch (way) {
            case RESTORE -> {}
            case RESTORE_OVER_DAMAGE -> Files.writeString(sql.file(), "damaged".repeat(100));
            case RESTORE_OVER_NOTHING -> Files.delete(sql.file());
            case RESTORE_AFTER_AN_EMPTY_START -> {
                Files.delete(sql.file());
                DatabaseFile.open(sql.file()).close();
            }
            case COPY -> Files.copy(backup(), sql.file(), REPLACE_EXISTING);
        }
        if (way != Way.COPY) {
            Backups.restore(backup(), sql.file());
        }
        open();
        erasures.redoAfterRestore();
    }

    private Path backup() {
        return folder.resolve("backup.db");
    }

    private Path ledger() {
        return folder.resolve("bot.ledger");
    }
}
