package orderandchaos.play.learn;

import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.Map;
import orderandchaos.play.PersonalData;
import orderandchaos.play.PuzzleStreaks;
import orderandchaos.rules.Notation;

/** What a player's attempts add up to: their streaks, and their part of an export. */
public record PuzzleRecords(PuzzleStore attempts, Clock clock) implements PuzzleStreaks, PersonalData {
    LocalDate today() {
        return LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC);
    }

    /** A run that reached yesterday is current until today's puzzle is missed or the day is over. */
    @Override
    public Streak of(long playerId) {
        int run = 0;
        int best = 0;
        LocalDate next = LocalDate.MIN;
        for (LocalDate day : attempts.cleanDays(playerId)) {
            run = day.equals(next) ? run + 1 : 1;
            best = Math.max(best, run);
            next = day.plusDays(1);
        }
        LocalDate today = today();
        boolean missedToday = attempts.daily(playerId, today)
                .filter(attempt -> attempt.misses() > 0)
                .isPresent();
        return new Streak(next.isBefore(today) || missedToday ? 0 : run, best);
    }

    @Override
    public Map<String, Object> export(long playerId) {
        return Map.of(
                "puzzles",
                attempts.allOf(playerId).stream().map(PuzzleRecords::export).toList());
    }

    @Override
    public void forget(long playerId) {
        attempts.deleteAllOf(playerId);
    }

    private static Map<String, Object> export(PuzzleAttempt attempt) {
        Map<String, Object> fields = new LinkedHashMap<>();
        if (attempt.task() instanceof PuzzleTask.Daily daily) {
            fields.put("day", daily.day().toString());
        }
        if (attempt.task() instanceof PuzzleTask.Proven proven) {
            fields.put("grade", proven.gradeName());
        }
        if (attempt.task() instanceof Lesson lesson) {
            fields.put("lesson", lesson.name());
        }
        fields.put("position", attempt.task().board().toString());
        fields.put("moves", Notation.write(attempt.line()));
        fields.put("stage", attempt.stage().name());
        fields.put("wrong_moves", attempt.misses());
        return fields;
    }
}
