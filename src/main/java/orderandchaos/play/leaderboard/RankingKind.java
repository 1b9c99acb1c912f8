package orderandchaos.play.leaderboard;

import orderandchaos.rules.Side;

/** What a leaderboard ranks by. Every pool keeps each kind, and the constants' names are stored. */
public enum RankingKind {
    WINS(Source.DERIVED),
    WINS_OF_MONTH(Source.DERIVED),
    WINS_OF_WEEK(Source.DERIVED),
    WINS_OF_SEASON(Source.COUNTED),
    MATCH_POINTS(Source.COUNTED),
    OVERALL(Source.DERIVED),
    ORDER(Source.DERIVED),
    CHAOS(Source.DERIVED),
    MATCH(Source.DERIVED),
    AI(Source.DERIVED),
    RUNGS(Source.DERIVED),
    PUZZLES(Source.COUNTED);

    /** Where a kind's lines come from, and so which table has them. */
    enum Source {
        /** Worked out from a player's games, and again after a void; in {@link StandingTable}. */
        DERIVED,
        /** Counted up and down by {@link ClubCounts}; in {@link ClubLineTable}. */
        COUNTED
    }

    private final Source source;

    RankingKind(Source source) {
        this.source = source;
    }

    public static RankingKind of(Side side) {
        return side == Side.ORDER ? ORDER : CHAOS;
    }

    Source source() {
        return source;
    }
}
