package orderandchaos.discord.text;

import java.util.Optional;

/**
 * Where players find the owner's privacy policy, and where they report a problem. Discord's terms ask for both.
 *
 * @param problems a web address or an email address
 */
public record Contacts(Optional<String> privacyPolicy, Optional<String> problems) {
    public static final Contacts NONE = new Contacts(Optional.empty(), Optional.empty());

    /** The text, followed by a line for each contact that is set. */
    public String after(String text, Wording words) {
        return text
                + privacyPolicy
                        .map(url -> "\n" + words.of("contacts.privacy_policy", shown(url)))
                        .orElse("")
                + problems.map(to -> "\n" + words.of("contacts.problems", shown(to)))
                        .orElse("");
    }

    /** In angle brackets a link gets no preview, and its underscores are no markup. */
    private static String shown(String address) {
        return address.contains("://") ? "<" + address + ">" : "`" + address + "`";
    }
}
