package orderandchaos.play.learn;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** Attempts as stored. A player has at most one for each day and each lesson. */
public interface PuzzleStore {
    PuzzleAttempt add(long playerId, PuzzleTask task);

    void save(PuzzleAttempt attempt);

    Optional<PuzzleAttempt> find(long attemptId);

    Optional<PuzzleAttempt> daily(long playerId, LocalDate day);

    /** Notes that the player has opened that day's puzzle in a server. False if they had already. */
    boolean visit(long playerId, LocalDate day, long serverId);

    /** The servers in which the player has opened that day's puzzle. */
    List<Long> visited(long playerId, LocalDate day);

    Optional<PuzzleAttempt> lesson(long playerId, Lesson lesson);

    Optional<PuzzleAttempt> latestPractice(long playerId, String gradeName);

    int practised(long playerId, String gradeName);

    /** The days whose puzzle the player solved without a wrong move, earliest first. */
    List<LocalDate> cleanDays(long playerId);

    /** Oldest first. */
    List<PuzzleAttempt> allOf(long playerId);

    /** Returns whether that changed anything. */
    boolean markShared(long attemptId, boolean shared);

    void deleteAllOf(long playerId);
}
