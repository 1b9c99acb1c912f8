package orderandchaos.play.standings;

import java.time.Instant;
import java.util.stream.Stream;

/** The boards that a player can ask for: their server's, and all but the match rating also across all servers. */
public enum Leaderboard {
    WINS(Ladder.WINS, false),
    RATING(Ladder.OVERALL, false),
    ORDER(Ladder.ORDER, false),
    CHAOS(Ladder.CHAOS, false),
    AI(Ladder.AI, false),
    GLOBAL(Ladder.OVERALL, true),
    GLOBAL_ORDER(Ladder.ORDER, true),
    GLOBAL_CHAOS(Ladder.CHAOS, true),
    GLOBAL_WINS(Ladder.WINS, true),
    GLOBAL_AI(Ladder.AI, true),
    MATCH(Ladder.MATCH, false),
    LADDER(Ladder.RUNGS, false),
    GLOBAL_LADDER(Ladder.RUNGS, true),
    PUZZLES(Ladder.PUZZLES, false),
    GLOBAL_PUZZLES(Ladder.PUZZLES, true);

    private final Ladder ladder;
    private final boolean global;

    Leaderboard(Ladder ladder, boolean global) {
        this.ladder = ladder;
        this.global = global;
    }

    public boolean isGlobal() {
        return global;
    }

    public boolean hasPeriods() {
        return ladder == Ladder.WINS;
    }

    /** Whether the period is one to choose from. Only servers have seasons. */
    public boolean offers(Period period) {
        return !global || period != Period.SEASON;
    }

    /** Outside servers, the global board of the same kind stands in, if there is one. */
    Leaderboard seenFrom(long serverId) {
        return serverId != 0
                ? this
                : Stream.of(values())
                        .filter(board -> board.global && board.ladder == ladder)
                        .findFirst()
                        .orElse(this);
    }

    LeaderboardKey key(long serverId, Period period, Instant now) {
        long pool = global ? LeaderboardKey.GLOBAL : serverId;
        return hasPeriods() ? period.board(pool, now) : LeaderboardKey.of(pool, ladder);
    }
}
