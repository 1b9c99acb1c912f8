package orderandchaos.engine;

/** How well the computer plays, weakest first. */
public enum Level {
    /** A beginner: judges one move at a time, roughly, and misses threats. */
    EASY,
    /** A casual player: sees simple threats and falls for double ones. */
    MEDIUM,
    /** Close to optimal, and can be beaten. */
    HARD,
    /** Never gives up a proven win, so it cannot be beaten as Order. */
    PERFECT
}
