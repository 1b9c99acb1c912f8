package orderandchaos.play;

/** Refusals about hints and reviews. */
public enum ReviewRefusal implements Refusal {
    NO_HINTS_BETWEEN_PEOPLE,
    HINT_FOR_ANOTHER_GAME,
    HINT_ON_ITS_WAY,
    GAME_NOT_VISIBLE,
    NO_FINISHED_GAME,
    NO_MOVES_TO_REVIEW,
    REVIEW_OF_LIVE_POSITION,
    REVIEW_QUEUE_FULL
}
