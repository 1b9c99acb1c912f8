import java.util.ListResourceBundle;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A pseudo-locale under the name of Thai: English in full-width letters, so that any plain letter has bypassed it. */
@SuppressWarnings({"DefaultPackage", "IdentifierName"}) // Java finds a bundle by this name.
public final class messages_th extends ListResourceBundle {
    private static final Pattern SYNTAX_OR_LETTER = Pattern.compile("\\{\\d+,\\w+|([A-Za-z])");

    @Override
    protected Object[][] getContents() {
        ResourceBundle english = ResourceBundle.getBundle("messages", Locale.ROOT);
        return english.keySet().stream()
                .map(key -> new Object[] {key, widen(english.getString(key))})
                .toArray(Object[][]::new);
    }

    private static String widen(String pattern) {
        return SYNTAX_OR_LETTER
                .matcher(pattern)
                .replaceAll(found -> found.group(1) == null
                        ? Matcher.quoteReplacement(found.group())
                        : Character.toString(found.group().charAt(0) - 'A' + 'Ａ'));
    }
}
