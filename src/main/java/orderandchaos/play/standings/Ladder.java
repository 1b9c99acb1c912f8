package orderandchaos.play.standings;

import orderandchaos.rules.Side;

/** The rankings that every pool keeps. */
public enum Ladder {
    WINS,
    WINS_OF_MONTH,
    WINS_OF_WEEK,
    OVERALL,
    ORDER,
    CHAOS,
    AI,
    MATCH,
    RUNGS,
    /** This and the next two are {@link ClubLines}. */
    WINS_OF_SEASON,
    MATCH_POINTS,
    PUZZLES;

    static Ladder of(Side side) {
        return side == Side.ORDER ? ORDER : CHAOS;
    }
}
