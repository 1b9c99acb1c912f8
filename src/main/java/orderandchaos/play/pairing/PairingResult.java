package orderandchaos.play.pairing;

/** What has come of a pairing, and the points that it gives the first and the second player. */
public enum PairingResult {
    PENDING(0, 0),
    FIRST_WINS(1, 0),
    SECOND_WINS(0, 1),
    DRAW(0.5, 0.5),
    FIRST_BY_FORFEIT(1, 0),
    SECOND_BY_FORFEIT(0, 1),
    /** Neither came, or an organiser has said so. */
    BOTH_LOSE(0, 0),
    BYE(1, 0);

    private final double first;
    private final double second;

    PairingResult(double first, double second) {
        this.first = first;
        this.second = second;
    }

    public double first() {
        return first;
    }

    public double second() {
        return second;
    }

    /** The result of a match that is not played, by who was there for it. */
    public static PairingResult byDefault(boolean firstThere, boolean secondThere) {
        if (firstThere == secondThere) {
            return BOTH_LOSE;
        }
        return firstThere ? FIRST_BY_FORFEIT : SECOND_BY_FORFEIT;
    }
}
