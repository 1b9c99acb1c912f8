package orderandchaos.engine.puzzle;

/** How hard a puzzle is, by two things: whether it is deep, and whether another move looks better than its key. */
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
