package orderandchaos.discord;

import java.util.Optional;

/**
 * Where players find the owner's privacy policy, and where they report a problem. Discord's terms ask for both.
 *
 * @param problems a web address or an email address
 */
public record Contacts(Optional<String> privacyPolicy, Optional<String> problems) {
    public static final Contacts NONE = new Contacts(Optional.empty(), Optional.empty());
}
