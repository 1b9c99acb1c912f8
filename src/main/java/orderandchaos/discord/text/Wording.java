package orderandchaos.discord.text;

import java.text.MessageFormat;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import net.dv8tion.jda.api.interactions.DiscordLocale;
import orderandchaos.engine.Level;
import orderandchaos.rules.Side;

/**
 * What players read, in one language, from the {@code messages} bundle. It comes with the {@link Call} that is being
 * answered, or with the {@link MessageRef} that is being drawn.
 */
public final class Wording {
    private static final Map<Locale, Wording> BY_LOCALE = new ConcurrentHashMap<>();

    /** For what has no reader, such as the default description of a command. */
    public static final Wording ENGLISH = in(Locale.ENGLISH);

    private static final Map<DiscordLocale, Wording> TRANSLATIONS = translations();

    private final ResourceBundle bundle;
    private final Locale language;

    /** Parsed patterns, since parsing one costs more than filling it in. A format is not thread-safe. */
    private final Map<String, MessageFormat> formats = new ConcurrentHashMap<>();

    private Wording(Locale asked) {
        // Without this control, a language that has no bundle would get the host's instead of English.
        bundle = ResourceBundle.getBundle(
                "messages", asked, ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_DEFAULT));
        language = bundle.getLocale().equals(Locale.ROOT) ? Locale.ENGLISH : bundle.getLocale();
    }

    /** The wording in that language, or in English if there is no bundle for it. */
    public static Wording in(Locale locale) {
        return BY_LOCALE.computeIfAbsent(locale, Wording::new);
    }

    /** Each language that has a bundle, English first. */
    public static List<Wording> all() {
        return Stream.concat(Stream.of(ENGLISH), TRANSLATIONS.values().stream())
                .map(Wording::language)
                .distinct()
                .map(Wording::in)
                .toList();
    }

    /** A text in each of Discord's locales that has a bundle, for the definition of a command. */
    public static Map<DiscordLocale, String> everywhere(Function<Wording, String> text) {
        Map<DiscordLocale, String> texts = new EnumMap<>(DiscordLocale.class);
        TRANSLATIONS.forEach((locale, words) -> texts.put(locale, text.apply(words)));
        return texts;
    }

    public Locale language() {
        return language;
    }

    public String of(String key, Object... values) {
        if (values.length == 0) {
            return pattern(key);
        }
        MessageFormat format = formats.computeIfAbsent(pattern(key), pattern -> new MessageFormat(pattern, language));
        synchronized (format) {
            return format.format(values);
        }
    }

    /** The wording for one constant of an enum, under {@code family.constant_name}. */
    public String of(String family, Enum<?> constant, Object... values) {
        return of(family + "." + Text.lower(constant), values);
    }

    public String side(Side side) {
        return of("side", side);
    }

    public String level(Level level) {
        return of("level", level);
    }

    /** At least one item, as in "a, b and c". */
    public String list(List<String> items) {
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : of("list.and", String.join(", ", items.subList(0, last)), items.get(last));
    }

    /** The same for people, of whom only so many are named: "a, b and 3 others". */
    public String list(List<String> names, int most) {
        return names.size() <= most
                ? list(names)
                : list(Stream.concat(names.stream().limit(most), Stream.of(of("list.others", names.size() - most)))
                        .toList());
    }

    private String pattern(String key) {
        return CommandMentions.in(bundle.getString(key));
    }

    private static Map<DiscordLocale, Wording> translations() {
        Map<DiscordLocale, Wording> translations = new EnumMap<>(DiscordLocale.class);
        for (DiscordLocale locale : EnumSet.complementOf(EnumSet.of(DiscordLocale.UNKNOWN))) {
            translations.put(locale, in(Locale.forLanguageTag(locale.getLocale())));
        }
        translations.values().removeIf(words -> words.language.equals(Locale.ENGLISH));
        return translations;
    }
}
