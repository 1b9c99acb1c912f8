package orderandchaos.engine.puzzle;

/** How hard a puzzle is. It can be deep, and its key can hide behind a move that looks better. */
public enum Grade {
    /** Neither. */
    EASY,
    /** One of the two. */
    MEDIUM,
    /** Both. */
    HARD;

    private static final int DEEP = 4;

    static Grade of(int depth, boolean hidden) {
        boolean deep = depth >= DEEP;
        return deep && hidden ? HARD : deep || hidden ? MEDIUM : EASY;
    }
}
