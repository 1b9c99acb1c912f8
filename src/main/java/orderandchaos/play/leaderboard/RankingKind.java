package orderandchaos.play.leaderboard;

import orderandchaos.rules.Side;

/** What a leaderboard ranks by. Every pool keeps each kind, and the constants' names are stored. */
public enum RankingKind {
    WINS(Source.DERIVED, 10),
    WINS_OF_MONTH(Source.DERIVED, 10),
    WINS_OF_WEEK(Source.DERIVED, 10),
    WINS_OF_SEASON(Source.COUNTED, 10),
    MATCH_POINTS(Source.COUNTED, 10),
    OVERALL(Source.DERIVED, 10),
    ORDER(Source.DERIVED, 10),
    CHAOS(Source.DERIVED, 10),
    MATCH(Source.DERIVED, 10),
    AI(Source.DERIVED, 5),
    RUNGS(Source.DERIVED, 5),
    PUZZLES(Source.COUNTED, 10);

    /** Where a kind's lines come from, and so which table has them. */
    enum Source {
        /** Worked out from a player's games, and again after a void; in {@link StandingTable}. */
        DERIVED,
        /** Counted up and down by {@link ClubCounts}; in {@link ClubLineTable}. */
        COUNTED
    }

    private final Source source;
    private final int pageSize;

    RankingKind(Source source, int pageSize) {
        this.source = source;
        this.pageSize = pageSize;
    }

    public static RankingKind of(Side side) {
        return side == Side.ORDER ? ORDER : CHAOS;
    }

    /** The lines that fit a phone's screen, where a score in words takes two or three. */
    int pageSize() {
        return pageSize;
    }

    Source source() {
        return source;
    }
}
