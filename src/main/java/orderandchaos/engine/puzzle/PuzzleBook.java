package orderandchaos.engine.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import orderandchaos.rules.Side;
import orderandchaos.rules.Symmetry;

/** The daily puzzles in their order, and those for practice. No puzzle is both, so practice gives no day away. */
public record PuzzleBook(List<Puzzle> daily, List<Puzzle> practice) {
    public static final long SHIPPED_SEED = 1981;

    /** Over two years, in whole weeks so that each weekday keeps its grade. */
    public static final int SHIPPED_WEEKS = 105;

    public static final int SHIPPED_PER_GRADE = 100;

    private static final LocalDate A_MONDAY = LocalDate.of(2024, 1, 1);
    private static final List<Grade> WEEK =
            List.of(Grade.EASY, Grade.EASY, Grade.MEDIUM, Grade.MEDIUM, Grade.MEDIUM, Grade.HARD, Grade.HARD);
    private static final String DAILY = "daily ";
    private static final String PRACTICE = "practice ";

    public PuzzleBook {
        daily = List.copyOf(daily);
        practice = List.copyOf(practice);
    }

    public static PuzzleBook shipped() {
        try (InputStream file = requireNonNull(PuzzleBook.class.getResourceAsStream("puzzles.txt"))) {
            List<String> lines = new String(file.readAllBytes(), UTF_8).lines().toList();
            return new PuzzleBook(read(lines, DAILY), read(lines, PRACTICE));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The sides take turns, from day to day and within each grade of practice. */
    public static PuzzleBook compile(PuzzleFinder finder, int weeks, int perGrade) {
        List<Puzzle> daily = new ArrayList<>();
        for (int day = 0; day < weeks * WEEK.size(); day++) {
            daily.add(finder.next(inTurn(day), WEEK.get(day % WEEK.size())));
        }
        List<Puzzle> practice = new ArrayList<>();
        for (int number = 0; number < perGrade; number++) {
            for (Grade grade : Grade.values()) {
                practice.add(finder.next(inTurn(number), grade));
            }
        }
        return new PuzzleBook(daily, practice);
    }

    public Puzzle on(LocalDate day) {
        return daily.get(Math.floorMod(day.toEpochDay() - A_MONDAY.toEpochDay(), daily.size()));
    }

    /** Counts from 0. Once the grade is used up, its puzzles come again turned, mirrored or recoloured. */
    public Puzzle practice(Grade grade, int number) {
        List<Puzzle> graded =
                practice.stream().filter(puzzle -> puzzle.grade() == grade).toList();
        int round = number / graded.size();
        return graded.get(number % graded.size()).under(Symmetry.ALL.get(round % Symmetry.ALL.size()));
    }

    /** The book as the shipped file has it. */
    public List<String> lines() {
        return Stream.concat(
                        daily.stream().map(puzzle -> DAILY + puzzle),
                        practice.stream().map(puzzle -> PRACTICE + puzzle))
                .toList();
    }

    private static Side inTurn(int number) {
        return number % 2 == 0 ? Side.ORDER : Side.CHAOS;
    }

    private static List<Puzzle> read(List<String> lines, String use) {
        return lines.stream()
                .filter(line -> line.startsWith(use))
                .map(line -> Puzzle.parse(line.substring(use.length())))
                .toList();
    }
}
