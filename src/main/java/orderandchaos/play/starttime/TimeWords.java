package orderandchaos.play.starttime;

import java.text.Normalizer;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The words for times in each language. All are read at once, since people do not always type in that of their Discord. */
final class TimeWords {
    static final List<Locale> LANGUAGES = Stream.of("en", "de", "es", "fr", "pt-BR")
            .map(Locale::forLanguageTag)
            .toList();

    /** Applied in order: the words on the right become the one on the left, or are dropped. */
    private static final List<Map.Entry<Pattern, String>> WORDS = """
                         = am(?= (?:[a-z]*tag|mittwoch|abend|\\d+\\.))|in the|from now
            overmorrow   = day after tomorrow|ue?bermorgen|apres demain|pasado manana|depois de amanha
            this night   = tonight
            this morning = heute morgen|esta manana
            this         = diese[nr]?|ce|cet(?= apres)|cette|n?est[ae]
            next         = nachste[nr]?|kommende[nr]?|prochain|proxim[oa]|que viene|que vem
            morning      = la manana|morgens|fruh|vormittags?|matin|manha
            afternoon    = nachmittags?|apres midi|tarde
            night        = evening|abends?|nachts?|soir|nuit|noche|noite
            today        = heute|aujourd.?hui|hoy|hoje
            tomorrow     = morgen|demain|manana|amanha
            12:00        = noon|mittags?|midi|mediodia|meio dia
            00:00 night  = midnight|mitternacht|minuit|medianoche|meia night
            30m          = half an hour|einer halben stunde|une demi heure|media hora|meia hora
            in           = dans|en|dentro de|em|daqui a
            w            = weeks?|wochen?|semaines?|semanas?
            d            = days?|tag(?:en?)?|jours?|dias?
            hr           = hours?|hrs|stunden?|std
            h            = heures?|horas?|hs
            m            = min(?:ut[eo])?[sn]?
            oclock       = uhr|o.clock
            1            = (?:an?|one|eine[rm]|un[ae]?|uma?)(?= (?:w|d|hr|h|m)\\b)
            at           = um|a las?|a[os]?
                         = on|the|of|and|den|und|del?|el|la|por|y|le|du|et|da|n[ao]|e|feira|(?<=\\d)(?:st|nd|rd|th|er|o)
            """.lines()
            .map(line -> line.split("= ", 2))
            .map(rule -> Map.entry(Pattern.compile("(?<![a-z])(?:" + rule[1] + ")(?![a-z])"), rule[0].strip()))
            .toList();

    private TimeWords() {}

    /** In lower case, without accents, and with one kind of space and of dash. */
    static String plain(String typed) {
        return Normalizer.normalize(typed, Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\p{M}\\p{Cf}]", "")
                .replaceAll("[\\s`\"()]+", " ")
                .replaceAll("[\\p{Pd}−]", "-")
                .strip();
    }

    /** Takes {@link #plain} text. Weekdays and months stay as they are. */
    static String inEnglish(String plain) {
        String text = plain.replaceAll("(?<=\\d) ?([ap])\\. ?m\\b\\.?", "$1m")
                .replaceAll("(?<=[a-z])-(?=[a-z])|(?<=\\d)t(?=\\d)|,(?!\\d)", " ");
        for (Map.Entry<Pattern, String> word : WORDS) {
            text = word.getKey().matcher(text).replaceAll(word.getValue());
        }
        return text.replaceAll(" +", " ").strip();
    }

    /** Such as "Samstag, 9. Januar 2027, 19:00 UTC+1". In English for a language that could not be read back. */
    static DateTimeFormatter inFull(Locale asked) {
        Locale language = LANGUAGES.contains(asked) ? asked : Locale.ENGLISH;
        return new DateTimeFormatterBuilder()
                .appendLocalized(FormatStyle.FULL, null)
                .appendPattern(language.equals(Locale.ENGLISH) ? ", h:mm a 'UTC'" : ", HH:mm 'UTC'")
                .appendOffset("+H:mm", "")
                .toFormatter(language);
    }
}
