package orderandchaos.play.starttime;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A time of day, with any day before or after it. */
final class TypedTime {
    private static final Pattern PART_OF_DAY = Pattern.compile("\\b(?:morning|afternoon|night)\\b");

    /** Hour, minute and am or pm. A bare number is an hour only after a word that leads to one. */
    private static final Pattern TIME = Pattern.compile(
            "(?<![^ ])(?:(?<=at |night |today |morrow )|(?=\\d+(?:[:.]\\d| ?(?:[ap]m|h|oclock))))([01]?\\d|2[0-3])"
                    + "(?:(?:[:.]| ?h ?| oclock )([0-5]\\d)(?::00(?:\\.0+)?|(?<=\\d\\dh\\d\\d)m)?)?"
                    + "(?: ?(?:([ap])m|h|oclock))?(?![^ ])");

    private TypedTime() {}

    /** Takes text {@link TimeWords#inEnglish}. Whatever looks like a time is tried, since 10.11 may also be the day. */
    static Stream<LocalDateTime> readings(String text, LocalDateTime now) {
        Matcher part = PART_OF_DAY.matcher(text);
        String partOfDay = part.find() ? part.group() : "";
        return TIME.matcher(text).results().flatMap(time -> {
            String day = (text.substring(0, time.start()) + text.substring(time.end()))
                    .replaceAll("\\b(?:at|" + partOfDay + ")\\b", "")
                    .strip();
            int minute = Integer.parseInt(requireNonNullElse(time.group(2), "0"));
            return hours(partOfDay)
                    .filter(hour -> mayMean(time, hour % 24, partOfDay.isEmpty(), day))
                    .mapToObj(hour -> Duration.ofHours(hour).plusMinutes(minute))
                    .flatMap(sinceMidnight -> {
                        LocalDate today = now.toLocalDate();
                        boolean passed =
                                !today.atStartOfDay().plus(sinceMidnight).isAfter(now);
                        return TypedDay.readings(day, today, passed ? today.plusDays(1) : today)
                                .map(date -> date.atStartOfDay().plus(sinceMidnight));
                    });
        });
    }

    /** Counted from the start of the day. One o'clock on Saturday night may be early on Saturday, or on Sunday. */
    private static IntStream hours(String partOfDay) {
        return switch (partOfDay) {
            case "morning" -> IntStream.range(0, 12);
            case "afternoon" -> IntStream.range(12, 22);
            case "night" -> IntStream.range(0, 29).filter(hour -> hour < 5 || hour >= 17);
            default -> IntStream.range(0, 24);
        };
    }

    /** 7:30 may be morning or evening. Hour and minute in four digits, or a date with the year first, show a 24-hour clock. */
    private static boolean mayMean(MatchResult time, int hour, boolean anyPartOfDay, String day) {
        int typed = Integer.parseInt(time.group(1));
        boolean twelveHour = typed >= 1 && typed <= 12;
        if (time.group(3) != null) {
            return twelveHour && hour == typed % 12 + (time.group(3).equals("p") ? 12 : 0);
        }
        boolean exact = anyPartOfDay && (time.group().matches("0.*|\\d\\d\\D+\\d\\d.*") || day.matches("\\d{4}.*"));
        return (twelveHour && !exact) ? hour % 12 == typed % 12 : hour == typed;
    }
}
