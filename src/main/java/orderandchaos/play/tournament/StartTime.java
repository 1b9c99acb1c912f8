package orderandchaos.play.tournament;

import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;

/** Reads a start time as people write it. Discord does not tell a user's zone, so a time of day has to name one. */
final class StartTime {
    private static final Duration FURTHEST = Duration.ofDays(366);

    private static final Pattern STAMP = Pattern.compile("<t:(\\d{1,12})(?::\\w)?>");

    private static final String AMOUNT =
            "(\\d{1,6}(?:[.,]\\d{1,2})?|(?:half an?|an?|one)(?= )) ?(w(?:eeks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?)(?![a-z])";
    private static final Pattern DELAY =
            Pattern.compile("(?:in ?|\\+ ?)?(?:" + AMOUNT + "(?:,? ?(?:and )?))+(?:from now)?");

    /** A time of day and its zone, with the day before or after them. */
    private static final Pattern MOMENT = Pattern.compile(
            "(?:at |(?<before>.+?)(?:,? at |,? |(?<=\\d)t))??"
                    + "(?<hour>\\d\\d?)(?=[:.h]\\d\\d| ?[ap]\\.?m)(?:[:.h](?<minute>\\d\\d)(?::00(?:\\.0+)?)?)? ?(?:(?<half>[ap])\\.?m\\.?(?![a-z]))?"
                    + " ?\\(?(?<zone>[a-z]+/[-a-z_/]+|(?:utc|gmt)? ?[-+]\\d\\d?(?::?\\d\\d)?|[a-z]{1,4}(?![a-z]))?\\)?(?:,? (?<after>.+))?");

    private StartTime() {}

    static Result<Instant> read(String typed, Instant now) {
        String text = typed.toLowerCase(Locale.ROOT)
                .replaceAll("[\\s\\h`\"]+", " ")
                .replaceAll("[\\p{Pd}−]", "-")
                .strip();
        Result<Instant> start;
        try {
            start = parse(text, now);
        } catch (DateTimeException noSuchTime) {
            start = Result.refused(Because.START_UNCLEAR);
        }
        return start.require(now::isBefore, Because.START_PAST)
                .require(now.plus(FURTHEST)::isAfter, Because.START_TOO_FAR);
    }

    private static Result<Instant> parse(String text, Instant now) {
        Matcher stamp = STAMP.matcher(text);
        if (stamp.matches()) {
            return Result.ok(Instant.ofEpochSecond(Long.parseLong(stamp.group(1))));
        }
        String delay = text.replaceFirst("(\\dh ?\\d\\d)$", "$1m");
        // 19h30 is a time of day in much of the world.
        if (DELAY.matcher(delay).matches() && !text.matches("\\d+h\\d\\d")) {
            return Result.ok(now.plusSeconds(Pattern.compile(AMOUNT)
                    .matcher(delay)
                    .results()
                    .mapToLong(StartTime::seconds)
                    .sum()));
        }
        Matcher moment = MOMENT.matcher(text);
        if (!moment.matches() || (moment.group("before") != null && moment.group("after") != null)) {
            return Result.refused(Because.START_UNCLEAR);
        }
        return Result.of(Optional.ofNullable(moment.group("zone")).flatMap(TypedZone::read), Because.START_NEEDS_ZONE)
                .then(zone -> at(moment, zone, now));
    }

    private static long seconds(MatchResult amount) {
        double count = switch (amount.group(1)) {
            case "half a", "half an" -> 0.5;
            case "a", "an", "one" -> 1;
            default -> Double.parseDouble(amount.group(1).replace(',', '.'));
        };
        Duration unit = switch (amount.group(2).charAt(0)) {
            case 'w' -> Duration.ofDays(7);
            case 'd' -> Duration.ofDays(1);
            case 'h' -> Duration.ofHours(1);
            default -> Duration.ofMinutes(1);
        };
        return Math.round(count * unit.toSeconds());
    }

    private static Result<Instant> at(Matcher moment, TypedZone zone, Instant now) {
        String day = requireNonNullElse(moment.group("before"), requireNonNullElse(moment.group("after"), ""));
        LocalDateTime local = LocalDateTime.ofInstant(now, zone.region());
        return Result.of(
                        timeOfDay(moment, day)
                                .flatMap(time -> TypedDay.read(day, time, local).map(time::atDate)),
                        Because.START_UNCLEAR)
                .then(start -> Result.of(zone.instantOf(start), Because.START_NEEDS_ZONE));
    }

    /** Empty for 7:30, which may be morning or evening, unless a date in the year-first form shows a 24-hour clock. */
    private static Optional<LocalTime> timeOfDay(Matcher moment, String day) {
        int hour = Integer.parseInt(moment.group("hour"));
        int minute = Integer.parseInt(requireNonNullElse(moment.group("minute"), "0"));
        String half = moment.group("half");
        if (half == null) {
            return Optional.of(LocalTime.of(hour, minute))
                    .filter(any -> moment.group("hour").length() == 2 || day.matches("\\d{4}.*"));
        }
        return hour < 1 || hour > 12
                ? Optional.empty()
                : Optional.of(LocalTime.of(hour % 12 + (half.equals("p") ? 12 : 0), minute));
    }
}
