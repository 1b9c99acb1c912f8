package orderandchaos.play.starttime;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The day of a {@link TypedTime}. Whatever it leaves out, it means the next such day. */
final class TypedDay {
    private static final Pattern YEAR = Pattern.compile("\\b\\d{4}\\b");
    private static final Pattern FIELD = Pattern.compile("[a-z]+|\\d+");

    /** The orders in which people write weekday, day and month. */
    private static final List<String> ORDERS = List.of("W", "WD", "DM", "MD", "WDM", "WMD");

    private TypedDay() {}

    /** {@code earliest} is the first day on which the time is still to come. */
    static Stream<LocalDate> readings(String day, LocalDate today, LocalDate earliest) {
        if (day.matches("next [a-z]+|[a-z]+ next")) {
            return dates(day.replace("next", ""), today, earliest).flatMap(date -> Stream.of(date, date.plusWeeks(1)));
        }
        return switch (day) {
            case "" -> Stream.of(earliest);
            case "today", "this" -> Stream.of(today);
            case "tomorrow" -> Stream.of(today.plusDays(1));
            case "overmorrow" -> Stream.of(today.plusDays(2));
            default ->
                day.matches("(?:[a-z\\d. ]|\\b[-/]\\b)+")
                        ? dates(day.replace("this ", ""), today, earliest)
                        : Stream.empty();
        };
    }

    /** 9/1 is in January or in September. After a year the month comes first, and with dots the day, everywhere. */
    private static Stream<LocalDate> dates(String day, LocalDate today, LocalDate earliest) {
        Matcher year = YEAR.matcher(day);
        boolean hasYear = year.find();
        LocalDate from = hasYear ? LocalDate.of(Integer.parseInt(year.group()), 1, 1) : today;
        String needed = day.matches("\\d{4}.*") ? "MD" : day.matches(".*\\d\\.\\d.*") ? "DM" : hasYear ? "M" : "";
        List<String> fields = FIELD.matcher(year.replaceFirst(""))
                .results()
                .map(MatchResult::group)
                .toList();
        return ORDERS.stream()
                .filter(order -> order.length() == fields.size() && order.contains(needed))
                .flatMap(order -> candidates(order, from, earliest)
                        .filter(IntStream.range(0, fields.size())
                                .mapToObj(index -> fits(order.charAt(index), fields.get(index)))
                                .reduce(any -> true, Predicate::and)));
    }

    /** The days in which each weekday, day of the month or date comes once. */
    private static Stream<LocalDate> candidates(String order, LocalDate from, LocalDate earliest) {
        return switch (order) {
            case "W" -> earliest.datesUntil(earliest.plusWeeks(1));
            case "WD" -> earliest.datesUntil(earliest.plusMonths(1));
            default -> from.datesUntil(from.plusYears(1));
        };
    }

    private static Predicate<LocalDate> fits(char role, String field) {
        int number = field.matches("\\d\\d?") ? Integer.parseInt(field) : 0;
        return switch (role) {
            case 'W' -> {
                List<DayOfWeek> weekdays =
                        named(field, DayOfWeek.values(), (day, in) -> day.getDisplayName(TextStyle.FULL, in));
                yield date -> weekdays.contains(date.getDayOfWeek());
            }
            case 'M' -> {
                List<Month> months =
                        named(field, Month.values(), (month, in) -> month.getDisplayName(TextStyle.FULL, in));
                yield date -> date.getMonthValue() == number || months.contains(date.getMonth());
            }
            default -> date -> date.getDayOfMonth() == number;
        };
    }

    /** Those whose name starts so in any language. */
    private static <T> List<T> named(String start, T[] all, BiFunction<T, Locale, String> name) {
        return Arrays.stream(all)
                .filter(each -> start.length() >= 2
                        && TimeWords.LANGUAGES.stream()
                                .anyMatch(in ->
                                        TimeWords.plain(name.apply(each, in)).startsWith(start)))
                .toList();
    }
}
