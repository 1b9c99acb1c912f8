package orderandchaos.db.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.function.LongFunction;
import orderandchaos.db.Database;
import orderandchaos.play.puzzle.Lesson;
import orderandchaos.play.puzzle.PuzzleAttempt;
import orderandchaos.play.puzzle.PuzzleAttempt.Stage;
import orderandchaos.play.puzzle.PuzzleTable;
import orderandchaos.rules.Notation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two lessons have gained stones since 1.0.0, on cells where a stored attempt may have played. */
class OldLessonsTest {
    @Test
    void attemptsThatTheReleaseStoredStillOpen(@TempDir Path folder) throws Exception {
        Path file = Files.copy(Path.of("src/test/resources/released/1.0.0/bot.db"), folder.resolve("bot.db"));
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement sql = connection.createStatement()) {
            sql.execute("""
                    INSERT INTO puzzle_attempt (id, player_id, lesson, revision, stage, moves, refutation, misses, mark)
                    VALUES (101, 1, 'BLOCK', 1, 'REFUTED', '', 'b3O c3X', 1, NULL),
                           (102, 1, 'POISONED_CELL', 1, 'SOLVED', 'e2O', '', 0, NULL),
                           (103, 2, 'POISONED_CELL', 0, 'PLAYING', '', '', 0, 'b4')
                    """);
        }

        try (DatabaseFile opened = DatabaseFile.open(file);
                Database database = new Database(opened::connect)) {
            LongFunction<PuzzleAttempt> attempt = id ->
                    database.read(() -> new PuzzleTable(database).find(id)).orElseThrow();

            assertThat(attempt.apply(101))
                    .extracting(
                            PuzzleAttempt::stage, PuzzleAttempt::board, PuzzleAttempt::misses, PuzzleAttempt::revision)
                    .containsExactly(Stage.PLAYING, Lesson.BLOCK.board(), 1, 2);
            assertThat(attempt.apply(102))
                    .extracting(PuzzleAttempt::stage, PuzzleAttempt::board)
                    .containsExactly(Stage.SOLVED, Lesson.POISONED_CELL.board().play(Notation.move("e2O")));
            assertThat(attempt.apply(103).grid().mark()).isNull();
        }
    }
}
