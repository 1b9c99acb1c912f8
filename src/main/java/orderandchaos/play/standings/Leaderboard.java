package orderandchaos.play.standings;

import java.time.Instant;
import java.util.stream.Stream;

/** The leaderboards that a player can ask for. A constant's name is the option's value, and names its title in the bundle. */
public enum Leaderboard {
    WINS(Ladder.WINS, Scope.SERVER),
    RATING(Ladder.OVERALL, Scope.SERVER),
    ORDER(Ladder.ORDER, Scope.SERVER),
    CHAOS(Ladder.CHAOS, Scope.SERVER),
    AI(Ladder.AI, Scope.SERVER),
    GLOBAL(Ladder.OVERALL, Scope.GLOBAL),
    GLOBAL_ORDER(Ladder.ORDER, Scope.GLOBAL),
    GLOBAL_CHAOS(Ladder.CHAOS, Scope.GLOBAL),
    GLOBAL_WINS(Ladder.WINS, Scope.GLOBAL),
    GLOBAL_AI(Ladder.AI, Scope.GLOBAL),
    MATCH(Ladder.MATCH, Scope.SERVER),
    LADDER(Ladder.RUNGS, Scope.SERVER),
    GLOBAL_LADDER(Ladder.RUNGS, Scope.GLOBAL),
    PUZZLES(Ladder.PUZZLES, Scope.SERVER),
    GLOBAL_PUZZLES(Ladder.PUZZLES, Scope.GLOBAL);

    private enum Scope {
        SERVER,
        GLOBAL
    }

    private final Ladder ladder;
    private final Scope scope;

    Leaderboard(Ladder ladder, Scope scope) {
        this.ladder = ladder;
        this.scope = scope;
    }

    public boolean isGlobal() {
        return scope == Scope.GLOBAL;
    }

    public boolean hasPeriods() {
        return ladder == Ladder.WINS;
    }

    /** Whether the period is one to choose from. Only servers have seasons. */
    public boolean offers(Period period) {
        return !isGlobal() || period != Period.SEASON;
    }

    /** Outside servers, the global board of the same kind stands in, if there is one. */
    Leaderboard seenFrom(long serverId) {
        return serverId != 0
                ? this
                : Stream.of(values())
                        .filter(board -> board.isGlobal() && board.ladder == ladder)
                        .findFirst()
                        .orElse(this);
    }

    LeaderboardKey key(long serverId, Period period, Instant now) {
        long pool = isGlobal() ? Pools.GLOBAL : serverId;
        return hasPeriods() ? period.board(pool, now) : LeaderboardKey.of(pool, ladder);
    }
}
