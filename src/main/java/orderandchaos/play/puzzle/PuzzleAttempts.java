package orderandchaos.play.puzzle;

import java.time.LocalDate;
import java.util.function.LongFunction;
import orderandchaos.db.Database;
import orderandchaos.engine.puzzle.Grade;
import orderandchaos.engine.puzzle.PuzzleBook;
import orderandchaos.play.Place;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.play.server.ServerRulesTable;

/** Opens attempts and reads them back. Opening a task again leads to the same attempt, so no try is ever undone. */
public record PuzzleAttempts(
        Database database,
        PuzzleTable attempts,
        PlayerTable players,
        ServerRulesTable serverRules,
        PuzzleRecords records,
        PuzzleBook book) {
    /** All that the message of an attempt shows. */
    public record AttemptDetails(PuzzleAttempt attempt, Player player, int streak) {}

    public AttemptDetails daily(Person person, Place place) {
        LocalDate today = records.today();
        return open(person, place, id -> {
            PuzzleAttempt attempt = attempts.daily(id, today)
                    .orElseGet(() -> attempts.add(id, new PuzzleTask.Daily(today, book.on(today))));
            if (place.inServer()) {
                records.visit(attempt, today, place.serverId());
            }
            return attempt;
        });
    }

    /** The player's unfinished puzzle of that grade, or else their next. */
    public AttemptDetails practice(Person person, Place place, Grade grade) {
        return open(
                person,
                place,
                id -> attempts.latestPractice(id, grade.name())
                        .filter(attempt -> !attempt.isFinished())
                        .orElseGet(() -> attempts.add(
                                id,
                                new PuzzleTask.Practice(book.practice(grade, attempts.practised(id, grade.name()))))));
    }

    /** Lessons count for nothing, so one that was tried before starts over. */
    public AttemptDetails lesson(Person person, Place place, Lesson lesson) {
        return open(person, place, id -> {
            PuzzleAttempt attempt = attempts.lesson(id, lesson).orElseGet(() -> attempts.add(id, lesson));
            if (attempt.stage() != PuzzleAttempt.Stage.PLAYING) {
                attempt = attempt.afresh();
                attempts.save(attempt);
            }
            return attempt;
        });
    }

    /** The attempt, if it is this user's. */
    public Result<AttemptDetails> details(long userId, Place place, long attemptId) {
        return database.read(() -> Result.of(
                players.byUser(userId, place.serverId())
                        .flatMap(player -> attempts.find(attemptId)
                                .filter(attempt -> attempt.playerId() == player.id())
                                .map(attempt -> details(attempt, player))),
                Because.NOT_YOUR_PUZZLE));
    }

    /** Takes the one chance to post the result of a daily puzzle. */
    public Result<AttemptDetails> share(long userId, Place place, long attemptId) {
        return database.write(() -> details(userId, place, attemptId)
                .require(
                        details -> details.attempt().task() instanceof PuzzleTask.Daily
                                && details.attempt().isFinished(),
                        Because.NOTHING_TO_SHARE)
                .unless(details -> serverRules.of(place.serverId()).objectionTo(place))
                .require(details -> attempts.markShared(attemptId, true), Because.PUZZLE_ALREADY_SHARED));
    }

    /** Gives that chance back, because the result could not be posted. */
    public void unshare(long attemptId) {
        database.write(() -> attempts.markShared(attemptId, false));
    }

    private AttemptDetails open(Person person, Place place, LongFunction<PuzzleAttempt> attemptOfPlayer) {
        return database.write(() -> {
            Player player = players.enrol(person, place.serverId());
            return details(attemptOfPlayer.apply(player.id()), player);
        });
    }

    private AttemptDetails details(PuzzleAttempt attempt, Player player) {
        boolean counts = attempt.task() instanceof PuzzleTask.Daily && attempt.isFinished();
        return new AttemptDetails(
                attempt, player, counts ? records.streakOf(player.id()).current() : 0);
    }
}
