package orderandchaos.play.leaderboard;

import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import orderandchaos.play.result.Pools;

/** The leaderboards that a player can ask for. A constant's name is the option's value, and names its title in the bundle. */
public enum Leaderboard {
    WINS(RankingKind.WINS, Scope.SERVER),
    RATING(RankingKind.OVERALL, Scope.SERVER),
    ORDER(RankingKind.ORDER, Scope.SERVER),
    CHAOS(RankingKind.CHAOS, Scope.SERVER),
    AI(RankingKind.AI, Scope.SERVER),
    GLOBAL(RankingKind.OVERALL, Scope.GLOBAL),
    GLOBAL_ORDER(RankingKind.ORDER, Scope.GLOBAL),
    GLOBAL_CHAOS(RankingKind.CHAOS, Scope.GLOBAL),
    GLOBAL_WINS(RankingKind.WINS, Scope.GLOBAL),
    GLOBAL_AI(RankingKind.AI, Scope.GLOBAL),
    MATCH(RankingKind.MATCH, Scope.SERVER),
    LADDER(RankingKind.RUNGS, Scope.SERVER),
    GLOBAL_LADDER(RankingKind.RUNGS, Scope.GLOBAL),
    PUZZLES(RankingKind.PUZZLES, Scope.SERVER),
    GLOBAL_PUZZLES(RankingKind.PUZZLES, Scope.GLOBAL);

    private enum Scope {
        SERVER,
        GLOBAL
    }

    private final RankingKind kind;
    private final Scope scope;

    Leaderboard(RankingKind kind, Scope scope) {
        this.kind = kind;
        this.scope = scope;
    }

    public boolean isGlobal() {
        return scope == Scope.GLOBAL;
    }

    public boolean hasPeriods() {
        return kind == RankingKind.WINS;
    }

    /** Whether the period is one to choose from. Only servers have seasons. */
    public boolean offers(Period period) {
        return !isGlobal() || period != Period.SEASON;
    }

    /** Whether it differs enough from the others to be in the menu. The ratings of one side are only options of the command. */
    public boolean isInMenu() {
        return kind != RankingKind.ORDER && kind != RankingKind.CHAOS;
    }

    public RankingKind kind() {
        return kind;
    }

    /** The global board of a server's board, and the other way round. */
    public Optional<Leaderboard> counterpart() {
        return Stream.of(values())
                .filter(board -> board.kind == kind && board.scope != scope)
                .findFirst();
    }

    /** Outside servers, the global board of the same kind stands in, if there is one. */
    Leaderboard seenFrom(long serverId) {
        return serverId != 0 || isGlobal() ? this : counterpart().orElse(this);
    }

    LeaderboardKey key(long serverId, Period period, Instant now) {
        long pool = isGlobal() ? Pools.GLOBAL : serverId;
        return hasPeriods() ? period.board(pool, now) : LeaderboardKey.of(pool, kind);
    }
}
