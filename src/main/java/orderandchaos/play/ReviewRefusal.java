package orderandchaos.play;

/** Refusals about hints and reviews. */
public enum ReviewRefusal implements Refusal {
    NO_HINTS_BETWEEN_PEOPLE,
    GAME_NOT_VISIBLE
}
