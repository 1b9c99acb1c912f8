package orderandchaos.play.puzzle;

import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.Map;
import orderandchaos.play.PersonalData;
import orderandchaos.play.leaderboard.ClubCounts;
import orderandchaos.play.result.Pools;
import orderandchaos.rules.Notation;

/** What a player's attempts add up to: their streaks, their lines on the puzzle leaderboards, and their part of an export. */
public record PuzzleRecords(PuzzleTable attempts, ClubCounts counts, Clock clock) implements PersonalData {
    /** Runs of days on which a player solved the daily puzzle at the first try. */
    public record Streak(int current, int best) {}

    public LocalDate today() {
        return LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC);
    }

    /** Takes an attempt that has just changed. A daily puzzle counts globally, and in each server where it was opened. */
    void count(PuzzleAttempt attempt) {
        if (attempt.task() instanceof PuzzleTask.Daily daily && attempt.isSolvedAtFirstTry()) {
            counts.addPuzzle(Pools.GLOBAL, attempt.playerId());
            attempts.visited(attempt.playerId(), daily.day())
                    .forEach(serverId -> counts.addPuzzle(serverId, attempt.playerId()));
        }
    }

    /** Notes that the day's puzzle is opened in a server, where it counts even if it was solved before. */
    void visit(PuzzleAttempt attempt, LocalDate day, long serverId) {
        if (attempts.visit(attempt.playerId(), day, serverId) && attempt.isSolvedAtFirstTry()) {
            counts.addPuzzle(serverId, attempt.playerId());
        }
    }

    /** A run that reached yesterday is current until today's puzzle is missed or the day is over. */
    public Streak streakOf(long playerId) {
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
