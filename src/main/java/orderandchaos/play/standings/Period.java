package orderandchaos.play.standings;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;

/** The time that a board of wins covers. Months and weeks follow the calendar in UTC, and a week starts on Monday. */
public enum Period {
    ALL(Ladder.WINS),
    MONTH(Ladder.WINS_OF_MONTH),
    WEEK(Ladder.WINS_OF_WEEK);

    private final Ladder ladder;

    Period(Ladder ladder) {
        this.ladder = ladder;
    }

    /** The board of wins for the period that holds this moment. */
    LeaderboardKey board(long pool, Instant when) {
        LocalDate day = LocalDate.ofInstant(when, ZoneOffset.UTC);
        LocalDate first = switch (this) {
            case ALL -> LocalDate.EPOCH;
            case MONTH -> day.withDayOfMonth(1);
            case WEEK -> day.with(DayOfWeek.MONDAY);
        };
        return new LeaderboardKey(pool, ladder, first.toEpochDay());
    }
}
