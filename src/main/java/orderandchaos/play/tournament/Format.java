package orderandchaos.play.tournament;

import orderandchaos.play.pairing.Knockout;
import orderandchaos.play.pairing.League;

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

    /** The rounds that so many players need. A Swiss plays those {@code asked} for, if any. */
    int rounds(int players, int asked) {
        return switch (this) {
            case SWISS -> asked == 0 ? Knockout.rounds(players) : asked;
            case KNOCKOUT -> Knockout.rounds(players);
            case LEAGUE -> League.rounds(players);
        };
    }
}
