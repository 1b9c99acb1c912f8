package orderandchaos.play.tournament;

/** How a tournament pairs its players. */
public enum Format {
    SWISS(128),
    KNOCKOUT(128),
    LEAGUE(16);

    public static final int FEWEST_PLAYERS = 3;

    private final int capacity;

    Format(int capacity) {
        this.capacity = capacity;
    }

    int capacity() {
        return capacity;
    }

    /** The rounds that so many players need. A Swiss plays those {@code asked} for, if any, as far as it has opponents. */
    int rounds(int players, int asked) {
        int allPlayAll = players - 1 + players % 2;
        int halvings = Integer.SIZE - Integer.numberOfLeadingZeros(players - 1);
        return switch (this) {
            case SWISS -> asked == 0 ? halvings : Math.min(asked, allPlayAll);
            case KNOCKOUT -> halvings;
            case LEAGUE -> allPlayAll;
        };
    }
}
