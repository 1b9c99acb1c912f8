package orderandchaos.play.club;

import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.Optional;

/** What ends a season. Months and quarters follow the calendar in UTC. */
public enum Cadence {
    BY_HAND,
    MONTH,
    QUARTER;

    /** The first turn of the month or quarter after that moment. */
    Optional<Instant> turnAfter(Instant moment) {
        YearMonth month = YearMonth.from(moment.atOffset(ZoneOffset.UTC));
        int ahead = this == QUARTER ? 3 - (month.getMonthValue() - 1) % 3 : 1;
        return this == BY_HAND
                ? Optional.empty()
                : Optional.of(month.plusMonths(ahead)
                        .atDay(1)
                        .atStartOfDay(ZoneOffset.UTC)
                        .toInstant());
    }
}
