package orderandchaos.play;

import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;

/** The clock of a game between people: how long each move may take. */
public enum Pace {
    ONE_MINUTE("1m", Duration.ofMinutes(1), Duration.ofSeconds(20)),
    FIVE_MINUTES("5m", Duration.ofMinutes(5), Duration.ofMinutes(1)),
    FIFTEEN_MINUTES("15m", Duration.ofMinutes(15), Duration.ofMinutes(3)),
    ONE_DAY("1d", Duration.ofDays(1), Duration.ofHours(3));

    private final String code;
    private final Duration perMove;
    private final Duration warning;

    Pace(String code, Duration perMove, Duration warning) {
        this.code = code;
        this.perMove = perMove;
        this.warning = warning;
    }

    public static Optional<Pace> of(String code) {
        return Stream.of(values()).filter(pace -> pace.code.equals(code)).findFirst();
    }

    /** The name in commands and in the database. */
    public String code() {
        return code;
    }

    public Duration perMove() {
        return perMove;
    }

    /** How long before the deadline the mover is reminded. */
    public Duration warning() {
        return warning;
    }
}
