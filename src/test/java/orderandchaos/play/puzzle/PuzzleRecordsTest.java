package orderandchaos.play.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import orderandchaos.db.Database;
import orderandchaos.db.file.DatabaseFile;
import orderandchaos.engine.puzzle.Judgement;
import orderandchaos.engine.puzzle.Puzzle;
import orderandchaos.play.Offline;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.rules.Notation;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleRecordsTest {
    private static final Puzzle PUZZLE = Puzzle.parse(".....X.XXXO..OOXX...OX...OX...OO..X. d5X 2 EASY");
    private static final LocalDate TODAY = LocalDate.of(2030, 1, 2);

    private DatabaseFile file;
    private Database database;
    private PuzzleTable table;
    private PuzzleRecords records;
    private long ann;
    private long bob;

    @BeforeEach
    void open(@TempDir Path folder) {
        file = DatabaseFile.open(folder.resolve("bot.db"));
        database = new Database(file::connect);
        table = new PuzzleTable(database);
        // Where this clock is, it is already tomorrow.
        records = new PuzzleRecords(
                table,
                Offline.play(database, Clock.systemUTC()).seasons.counts(),
                Clock.fixed(Instant.parse("2030-01-02T23:00:00Z"), ZoneOffset.ofHours(9)));
        PlayerTable players = new PlayerTable(database);
        ann = database.write(() -> players.enrol(new Person(1, "ann", null, null), 0))
                .id();
        bob = database.write(() -> players.enrol(new Person(2, "bob", null, null), 0))
                .id();
    }

    @AfterEach
    void close() {
        database.close();
        file.close();
    }

    /** A letter a day, ending today: Clean, solved Late, Missed, only Opened, or a dash for a day away. */
    @ParameterizedTest
    @CsvSource({
        "-, 0, 0",
        "C, 1, 1",
        "CCCC, 4, 4",
        "CC-, 2, 2",
        "CCO, 2, 2",
        "CC--, 0, 2",
        "CCM, 0, 2",
        "CCL, 0, 2",
        "CCL-, 0, 2",
        "CCC-C, 1, 3",
        "CLCC, 2, 2",
        "COC, 1, 1"
    })
    void streaksCountCleanDaysInARow(String days, int current, int best) {
        for (int index = 0; index < days.length(); index++) {
            if (days.charAt(index) != '-') {
                LocalDate day = TODAY.minusDays(days.length() - 1L - index);
                play(ann, new PuzzleTask.Daily(day, PUZZLE), days.charAt(index));
            }
        }
        play(ann, new PuzzleTask.Practice(PUZZLE), 'C');
        play(bob, new PuzzleTask.Daily(TODAY, PUZZLE), 'C');

        assertThat(database.read(() -> records.streakOf(ann))).isEqualTo(new PuzzleRecords.Streak(current, best));
    }

    @Test
    void attemptsAreExportedAndForgotten() {
        play(ann, new PuzzleTask.Daily(TODAY, PUZZLE), 'L');
        play(ann, Lesson.BLOCK, 'O');
        play(bob, new PuzzleTask.Daily(TODAY, PUZZLE), 'C');

        assertThat(database.read(() -> records.export(ann)).toString())
                .contains("{day=2030-01-02, grade=EASY, position=" + PUZZLE.board()
                        + ", moves=d5X, stage=SOLVED, wrong_moves=1}")
                .contains("{lesson=BLOCK, ");
        database.run(() -> records.forget(ann));

        assertThat(database.read(() -> records.export(ann))).isEqualTo(Map.of("puzzles", List.of()));
        assertThat(database.read(() -> records.streakOf(bob))).isEqualTo(new PuzzleRecords.Streak(1, 1));
    }

    private void play(long player, PuzzleTask task, char how) {
        database.run(() -> {
            PuzzleAttempt attempt = table.add(player, task);
            if (how == 'M' || how == 'L') {
                attempt = attempt.after(Notation.move("a1X"), Judgement.of(Judgement.Kind.WRONG))
                        .retried();
            }
            if (how == 'C' || how == 'L') {
                attempt = attempt.after(PUZZLE.key(), Judgement.of(Judgement.Kind.SOLVED));
            }
            table.save(attempt);
        });
    }
}
