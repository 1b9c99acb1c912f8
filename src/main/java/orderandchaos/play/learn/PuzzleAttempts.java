package orderandchaos.play.learn;

import java.time.LocalDate;
import java.util.function.LongFunction;
import orderandchaos.engine.puzzle.Grade;
import orderandchaos.engine.puzzle.PuzzleBook;
import orderandchaos.play.HouseRulesStore;
import orderandchaos.play.Person;
import orderandchaos.play.Place;
import orderandchaos.play.Player;
import orderandchaos.play.PlayerStore;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.Transactions;

/** Opens attempts and reads them back. Opening a task again leads to the same attempt, so no try is ever undone. */
public final class PuzzleAttempts {
    /** All that the message of an attempt shows. */
    public record Sheet(PuzzleAttempt attempt, Player player, int streak) {}

    private final Transactions transactions;
    private final PuzzleStore attempts;
    private final PlayerStore players;
    private final HouseRulesStore houseRules;
    private final PuzzleRecords records;
    private final PuzzleBook book;

    public PuzzleAttempts(
            Transactions transactions,
            PuzzleStore attempts,
            PlayerStore players,
            HouseRulesStore houseRules,
            PuzzleRecords records,
            PuzzleBook book) {
        this.transactions = transactions;
        this.attempts = attempts;
        this.players = players;
        this.houseRules = houseRules;
        this.records = records;
        this.book = book;
    }

    public Sheet daily(Person person, Place place) {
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
    public Sheet practice(Person person, Place place, Grade grade) {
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
    public Sheet lesson(Person person, Place place, Lesson lesson) {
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
    public Result<Sheet> sheet(long userId, Place place, long attemptId) {
        return transactions.read(() -> Result.of(
                players.byUser(userId, place.serverId())
                        .flatMap(player -> attempts.find(attemptId)
                                .filter(attempt -> attempt.playerId() == player.id())
                                .map(attempt -> sheet(attempt, player))),
                Because.NOT_YOUR_PUZZLE));
    }

    /** Takes the one chance to post the result of a daily puzzle. */
    public Result<Sheet> share(long userId, Place place, long attemptId) {
        return transactions.write(() -> sheet(userId, place, attemptId)
                .require(
                        sheet -> sheet.attempt().task() instanceof PuzzleTask.Daily
                                && sheet.attempt().isFinished(),
                        Because.NOTHING_TO_SHARE)
                .unless(sheet -> houseRules.of(place.serverId()).objectionTo(place))
                .require(sheet -> attempts.markShared(attemptId, true), Because.PUZZLE_ALREADY_SHARED));
    }

    /** Gives that chance back, because the result could not be posted. */
    public void unshare(long attemptId) {
        transactions.write(() -> attempts.markShared(attemptId, false));
    }

    private Sheet open(Person person, Place place, LongFunction<PuzzleAttempt> attemptOfPlayer) {
        return transactions.write(() -> {
            Player player = players.enrol(person, place.serverId());
            return sheet(attemptOfPlayer.apply(player.id()), player);
        });
    }

    private Sheet sheet(PuzzleAttempt attempt, Player player) {
        boolean counts = attempt.task() instanceof PuzzleTask.Daily && attempt.isFinished();
        return new Sheet(attempt, player, counts ? records.streakOf(player.id()).current() : 0);
    }
}
