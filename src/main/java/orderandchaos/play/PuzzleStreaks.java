package orderandchaos.play;

/** Runs of days on which a player solved the daily puzzle at the first try. Runs inside the caller's transaction. */
@FunctionalInterface
public interface PuzzleStreaks {
    record Streak(int current, int best) {}

    Streak of(long playerId);
}
