package orderandchaos.play;

/** Refusals about puzzles. */
public enum PuzzleRefusal implements Refusal {
    NOT_YOUR_PUZZLE
}
