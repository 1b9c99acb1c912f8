package orderandchaos.play.puzzle;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.db.Row;
import orderandchaos.play.game.GameColumns;
import orderandchaos.play.grid.Grid;
import orderandchaos.rules.Notation;

/** Attempts at puzzles and lessons. */
public record PuzzleTable(Database database) {
    private static final String OF_PLAYER = "SELECT * FROM puzzle_attempt WHERE player_id = ? ";
    private static final String PRACTICE = "AND day IS NULL AND grade = ? ";

    public PuzzleAttempt add(long playerId, PuzzleTask task) {
        PuzzleTask.Proven puzzle = task instanceof PuzzleTask.Proven proven ? proven : null;
        return database.first(
                        "INSERT INTO puzzle_attempt (player_id, day, lesson, puzzle, grade) VALUES (?, ?, ?, ?, ?) RETURNING *",
                        PuzzleTable::read,
                        playerId,
                        task instanceof PuzzleTask.Daily daily ? daily.day().toString() : null,
                        task instanceof Lesson lesson ? lesson : null,
                        puzzle == null ? null : puzzle.text(),
                        puzzle == null ? null : puzzle.gradeName())
                .orElseThrow();
    }

    public void save(PuzzleAttempt attempt) {

        database.update(
                """
                UPDATE puzzle_attempt
                SET revision = ?, stage = ?, moves = ?, refutation = ?, misses = ?, grid_right = ?, grid_middle = ?, mark = ?
                WHERE id = ?
                """,
                attempt.revision(),
                attempt.stage(),
                Notation.write(attempt.moves()),
                Notation.write(attempt.refutation()),
                attempt.misses(),
                attempt.grid().columns() == Grid.Columns.RIGHT,
                attempt.grid().columns() == Grid.Columns.MIDDLE,
                GameColumns.mark(attempt.grid()),
                attempt.id());
    }

    public Optional<PuzzleAttempt> find(long attemptId) {
        return database.first("SELECT * FROM puzzle_attempt WHERE id = ?", PuzzleTable::read, attemptId);
    }

    public Optional<PuzzleAttempt> daily(long playerId, LocalDate day) {
        return database.first(OF_PLAYER + "AND day = ?", PuzzleTable::read, playerId, day.toString());
    }

    /** Notes that the player has opened that day's puzzle in a server. False if they had already. Only today's and yesterday's visits are of use, so the player's older ones go. */
    public boolean visit(long playerId, LocalDate day, long serverId) {
        database.update(
                "DELETE FROM puzzle_visit WHERE player_id = ? AND day < ?",
                playerId,
                day.minusDays(1).toString());
        return 0
                < database.update(
                        "INSERT OR IGNORE INTO puzzle_visit VALUES (?, ?, ?)", playerId, day.toString(), serverId);
    }

    /** The servers in which the player has opened that day's puzzle. */
    public List<Long> visited(long playerId, LocalDate day) {
        return database.ids(
                "SELECT server_id AS id FROM puzzle_visit WHERE player_id = ? AND day = ?", playerId, day.toString());
    }

    public Optional<PuzzleAttempt> lesson(long playerId, Lesson lesson) {
        return database.first(OF_PLAYER + "AND lesson = ?", PuzzleTable::read, playerId, lesson);
    }

    public Optional<PuzzleAttempt> latestPractice(long playerId, String grade) {
        return database.first(OF_PLAYER + PRACTICE + "ORDER BY id DESC LIMIT 1", PuzzleTable::read, playerId, grade);
    }

    public int practised(long playerId, String grade) {
        return database.count(
                "SELECT count(*) AS n FROM puzzle_attempt WHERE player_id = ? " + PRACTICE, playerId, grade);
    }

    /** The days whose puzzle the player solved without a wrong move, earliest first. */
    public List<LocalDate> cleanDays(long playerId) {
        return database.list("""
                SELECT day FROM puzzle_attempt
                WHERE player_id = ? AND day IS NOT NULL AND stage = 'SOLVED' AND misses = 0
                ORDER BY day
                """, row -> LocalDate.parse(row.text("day")), playerId);
    }

    /** Oldest first. */
    public List<PuzzleAttempt> allOf(long playerId) {
        return database.list(OF_PLAYER + "ORDER BY id", PuzzleTable::read, playerId);
    }

    /** Returns whether that changed anything. */
    public boolean markShared(long attemptId, boolean shared) {
        return 0
                < database.update(
                        "UPDATE puzzle_attempt SET shared = ? WHERE id = ? AND shared != ?", shared, attemptId, shared);
    }

    public void deleteAllOf(long playerId) {
        database.update("DELETE FROM puzzle_attempt WHERE player_id = ?", playerId);
        database.update("DELETE FROM puzzle_visit WHERE player_id = ?", playerId);
    }

    private static PuzzleAttempt read(Row row) {

        return new PuzzleAttempt(
                row.number("id"),
                row.number("player_id"),
                task(row),
                row.integer("revision"),
                row.constant("stage", PuzzleAttempt.Stage.class),
                GameColumns.moves(row.text("moves")),
                GameColumns.moves(row.text("refutation")),
                row.integer("misses"),
                GameColumns.grid(row));
    }

    private static PuzzleTask task(Row row) {
        Lesson lesson = row.constantOrNull("lesson", Lesson.class);
        if (lesson != null) {
            return lesson;
        }
        String day = row.textOrNull("day");
        return PuzzleTask.Proven.read(row.text("puzzle"), day == null ? null : LocalDate.parse(day));
    }
}
