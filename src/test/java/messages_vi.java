import java.util.Comparator;
import java.util.List;
import java.util.ListResourceBundle;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import net.dv8tion.jda.api.interactions.DiscordLocale;

/** A pseudo-locale under the name of Vietnamese: the longest translation of each key, so what fits here fits in all. */
@SuppressWarnings({"DefaultPackage", "IdentifierName"}) // Java finds a bundle by this name.
public final class messages_vi extends ListResourceBundle {
    @Override
    protected Object[][] getContents() {
        ResourceBundle.Control files =
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);
        List<ResourceBundle> bundles = Stream.of(DiscordLocale.values())
                .filter(locale -> locale != DiscordLocale.VIETNAMESE && locale != DiscordLocale.THAI)
                .map(locale -> ResourceBundle.getBundle("messages", Locale.forLanguageTag(locale.getLocale()), files))
                .distinct()
                .toList();
        return bundles.get(0).keySet().stream()
                .map(key -> new Object[] {
                    key,
                    bundles.stream()
                            .map(bundle -> bundle.getString(key))
                            .max(Comparator.comparingInt(String::length))
                            .orElseThrow()
                })
                .toArray(Object[][]::new);
    }
}
