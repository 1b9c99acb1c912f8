package orderandchaos.play.leaderboard;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;

/** The time that a board of wins covers. Months and weeks follow the calendar in UTC, and a week starts on Monday. */
public enum Period {
    ALL(RankingKind.WINS),
    MONTH(RankingKind.WINS_OF_MONTH),
    WEEK(RankingKind.WINS_OF_WEEK),
    SEASON(RankingKind.WINS_OF_SEASON);

    /** Those that a game's date alone puts it in. */
    public static final List<Period> BY_CALENDAR = List.of(ALL, MONTH, WEEK);

    private final RankingKind kind;

    Period(RankingKind kind) {
        this.kind = kind;
    }

    /** The board of wins for the period that holds this moment; for seasons, that of the running one. */
    public LeaderboardKey board(long pool, Instant when) {
        LocalDate day = LocalDate.ofInstant(when, ZoneOffset.UTC);
        long period = switch (this) {
            case ALL -> 0;
            case MONTH -> day.withDayOfMonth(1).toEpochDay();
            case WEEK -> day.with(DayOfWeek.MONDAY).toEpochDay();
            case SEASON -> LeaderboardKey.RUNNING_SEASON;
        };
        return new LeaderboardKey(pool, kind, period);
    }
}
