package orderandchaos.play.leaderboard;

import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import orderandchaos.play.result.Pools;

/** The leaderboards that a player can ask for. A constant's name is the option's value, and names its title in the bundle. */
public enum Leaderboard {
    WINS(RankingKind.WINS, Scope.SERVER, Entry.CHALLENGE),
    RATING(RankingKind.OVERALL, Scope.SERVER, Entry.CHALLENGE),
    ORDER(RankingKind.ORDER, Scope.SERVER, Entry.CHALLENGE),
    CHAOS(RankingKind.CHAOS, Scope.SERVER, Entry.CHALLENGE),
    AI(RankingKind.AI, Scope.SERVER, Entry.PLAY),
    GLOBAL(RankingKind.OVERALL, Scope.GLOBAL, Entry.QUICKMATCH),
    GLOBAL_ORDER(RankingKind.ORDER, Scope.GLOBAL, Entry.QUICKMATCH),
    GLOBAL_CHAOS(RankingKind.CHAOS, Scope.GLOBAL, Entry.QUICKMATCH),
    GLOBAL_WINS(RankingKind.WINS, Scope.GLOBAL, Entry.QUICKMATCH),
    GLOBAL_AI(RankingKind.AI, Scope.GLOBAL, Entry.PLAY),
    MATCH(RankingKind.MATCH, Scope.SERVER, Entry.MATCH),
    LADDER(RankingKind.RUNGS, Scope.SERVER, Entry.LADDER),
    GLOBAL_LADDER(RankingKind.RUNGS, Scope.GLOBAL, Entry.LADDER),
    PUZZLES(RankingKind.PUZZLES, Scope.SERVER, Entry.PUZZLE),
    GLOBAL_PUZZLES(RankingKind.PUZZLES, Scope.GLOBAL, Entry.PUZZLE);

    /** How a player gets on a board, which an empty one says. */
    public enum Entry {
        CHALLENGE,
        QUICKMATCH,
        MATCH,
        PLAY,
        LADDER,
        PUZZLE
    }

    private enum Scope {
        SERVER,
        GLOBAL
    }

    private final RankingKind kind;
    private final Scope scope;
    private final Entry entry;

    Leaderboard(RankingKind kind, Scope scope, Entry entry) {
        this.kind = kind;
        this.scope = scope;
        this.entry = entry;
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

    public Entry entry() {
        return entry;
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
