package orderandchaos.play;

/** Refusals about puzzles. */
public enum PuzzleRefusal implements Refusal {
    NOT_YOUR_PUZZLE,
    OLD_PUZZLE_BOARD,
    NOTHING_TO_SHARE,
    PUZZLE_ALREADY_SHARED
}
