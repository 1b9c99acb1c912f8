package orderandchaos.play.starttime;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import org.jspecify.annotations.Nullable;

/** Finds every time that a text could mean, and never chooses among them. {@code zone} is the server's, if it has one. */
public final class StartTime {
    private static final Duration FURTHEST = Duration.ofDays(366);
    private static final Pattern STAMP = Pattern.compile("<t:(\\d{1,12})(?::\\w)?>");
    private static final Pattern AMOUNT = Pattern.compile("(\\d{1,6}(?:[.,]\\d\\d?)?) ?(w|d|hr|h|m)");
    private static final Map<String, Integer> SECONDS =
            Map.of("w", 604_800, "d", 86_400, "hr", 3600, "h", 3600, "m", 60);

    /** 19h30 is a time of day only. */
    private static final Pattern DELAY =
            Pattern.compile("(?!\\d\\dh\\d\\d$)(?:in ?|\\+ ?)?(?:" + AMOUNT + " ?)+(?:(?<=h|h |hr )\\d\\d)?");

    private StartTime() {}

    /** The time, if the text has one reading and that is within the coming year. */
    public static Result<Instant> read(String typed, @Nullable ZoneId zone, Instant now) {
        String text = TimeWords.plain(typed);
        if (zone == null
                && timesOfDay(text, null, now).isEmpty()
                && !timesOfDay(text, ZoneOffset.UTC, now).isEmpty()) {
            return Result.refused(Because.START_NEEDS_ZONE);
        }
        return Result.ok(readings(text, zone, now).map(ZonedDateTime::toInstant).toList())
                .require(times -> !times.isEmpty(), Because.START_UNCLEAR)
                .require(times -> times.stream().anyMatch(now::isBefore), Because.START_PAST)
                .require(times -> times.stream().anyMatch(now.plus(FURTHEST)::isAfter), Because.START_TOO_FAR)
                .require(times -> times.size() == 1, Because.START_AMBIGUOUS)
                .map(times -> times.get(0));
    }

    /** Each reading within the coming year, written out so that {@link #read} takes it for that time in any zone. */
    public static List<String> suggest(String typed, @Nullable ZoneId zone, Instant now, Locale language) {
        return readings(TimeWords.plain(typed), zone, now)
                .filter(time ->
                        now.isBefore(time.toInstant()) && now.plus(FURTHEST).isAfter(time.toInstant()))
                .map(TimeWords.inFull(language)::format)
                .toList();
    }

    /** Earliest first, and each instant once. */
    private static Stream<ZonedDateTime> readings(String text, @Nullable ZoneId zone, Instant now) {
        TreeSet<ZonedDateTime> times = new TreeSet<>(Comparator.comparing(ZonedDateTime::toInstant));
        times.addAll(timesOfDay(text, zone, now));
        ZoneId shownIn = requireNonNullElse(zone, ZoneOffset.UTC);
        Matcher stamp = STAMP.matcher(text);
        if (stamp.matches()) {
            times.add(Instant.ofEpochSecond(Long.parseLong(stamp.group(1))).atZone(shownIn));
        }
        String delay = TimeWords.inEnglish(text);
        if (DELAY.matcher(delay).matches()) {
            times.add(now.plusSeconds(seconds(delay)).atZone(shownIn));
        }
        return times.stream();
    }

    /** A number at the end, as in 1h30, is minutes. */
    private static long seconds(String delay) {
        return Math.round(AMOUNT.matcher(delay + "m")
                .results()
                .mapToDouble(amount -> Double.parseDouble(amount.group(1).replace(',', '.'))
                        * SECONDS.getOrDefault(amount.group(2), 0))
                .sum());
    }

    /** An hour that the clocks repeat has two readings, and one that they skip has none. */
    private static List<ZonedDateTime> timesOfDay(String text, @Nullable ZoneId server, Instant now) {
        TypedZone typed = TypedZone.in(text, server);
        String rest = TimeWords.inEnglish(typed.rest());
        return typed.zones().stream()
                .flatMap(zone -> TypedTime.readings(rest, now.atZone(zone).toLocalDateTime())
                        .flatMap(time ->
                                zone.getRules().getValidOffsets(time).stream().map(time::atZone)))
                .toList();
    }
}
