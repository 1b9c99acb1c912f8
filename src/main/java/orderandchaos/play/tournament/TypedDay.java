package orderandchaos.play.tournament;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.temporal.TemporalAdjusters;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The day of a {@link StartTime}, in lower case. Whatever it leaves out, it means the next such day. */
final class TypedDay {
    private static final Pattern YEAR_FIRST = Pattern.compile("(\\d{4})[-/. ](\\d\\d?)[-/. ](\\d\\d?)");
    private static final Pattern YEAR_LAST = Pattern.compile("(\\d\\d?)([-/.])(\\d\\d?)\\2(\\d{4})");
    private static final Pattern NAMED_MONTH =
            Pattern.compile("(?:(\\d\\d?) ?([a-z]+)|([a-z]+) ?(\\d\\d?))(?: (\\d{4}))?");

    private TypedDay() {}

    /** Empty if it is no day, or could be either of two. */
    static Optional<LocalDate> read(String typed, LocalTime time, LocalDateTime now) {
        String day = typed.replaceAll("^(on|this) |(?<=\\d)(st|nd|rd|th)\\b| of\\b|,", "");
        LocalDate today = now.toLocalDate();
        LocalDate earliest = time.isAfter(now.toLocalTime()) ? today : today.plusDays(1);
        return switch (day) {
            case "" -> Optional.of(earliest);
            case "today", "tonight" -> Optional.of(today);
            case "tomorrow" -> Optional.of(today.plusDays(1));
            default -> {
                String[] words = day.split(" ", 2);
                Optional<DayOfWeek> weekday = named(words[0], DayOfWeek.values());
                if (weekday.isEmpty()) {
                    yield date(day, today);
                }
                yield words.length == 1
                        ? Optional.of(earliest.with(TemporalAdjusters.nextOrSame(weekday.get())))
                        : date(words[1], today).filter(date -> date.getDayOfWeek() == weekday.get());
            }
        };
    }

    private static Optional<LocalDate> date(String day, LocalDate today) {
        Matcher date = YEAR_FIRST.matcher(day);
        if (date.matches()) {
            return Optional.of(LocalDate.of(number(date, 1), number(date, 2), number(date, 3)));
        }
        if (date.usePattern(YEAR_LAST).matches()) {
            return yearLast(
                    number(date, 1),
                    number(date, 3),
                    number(date, 4),
                    date.group(2).equals("."));
        }
        if (!date.usePattern(NAMED_MONTH).matches()) {
            return Optional.empty();
        }
        boolean dayFirst = date.group(1) != null;
        return named(date.group(dayFirst ? 2 : 3), Month.values()).map(month -> {
            boolean hasYear = date.group(5) != null;
            LocalDate found =
                    LocalDate.of(hasYear ? number(date, 5) : today.getYear(), month, number(date, dayFirst ? 1 : 4));
            return hasYear || !found.isBefore(today) ? found : found.plusYears(1);
        });
    }

    /** 9/1 is in January or in September, by the writer's country. With dots the day comes first everywhere. */
    private static Optional<LocalDate> yearLast(int one, int other, int year, boolean dotted) {
        if (dotted || one > 12 || one == other) {
            return Optional.of(LocalDate.of(year, other, one));
        }
        return other > 12 ? Optional.of(LocalDate.of(year, one, other)) : Optional.empty();
    }

    private static <E extends Enum<E>> Optional<E> named(String word, E[] constants) {
        return Stream.of(constants)
                .filter(constant -> word.length() >= 3 && constant.name().startsWith(word.toUpperCase(Locale.ROOT)))
                .findFirst();
    }

    private static int number(Matcher date, int group) {
        return Integer.parseInt(date.group(group));
    }
}
