package orderandchaos.rules;

/** What a player is playing for. Either side may place either {@link Symbol}. */
public enum Side {
    ORDER,
    CHAOS;

    public Side opponent() {
        return this == ORDER ? CHAOS : ORDER;
    }

    /** The side to move once that many stones are down. */
    public static Side toMoveAfter(int stones) {
        return stones % 2 == 0 ? ORDER : CHAOS;
    }
}
