package orderandchaos.discord.text;

import java.time.Instant;
import java.util.Locale;
import java.util.regex.Pattern;
import orderandchaos.play.BlankText;
import orderandchaos.play.Place;
import orderandchaos.play.message.MessageRef;

/** Discord's markup, which is the same in every language. Words come from a {@link Wording}. */
public final class Text {
    private static final Pattern MARKUP = Pattern.compile("[\\\\*_~`|<>\\[\\]():@#]");

    /** Line breaks and direction overrides would let a name rearrange the text round it. */
    private static final Pattern LAYOUT = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    private Text() {}

    /** What a player has typed or is called, so that it shows exactly as it is. */
    public static String escape(String text) {
        return MARKUP.matcher(plain(text)).replaceAll("\\\\$0");
    }

    /** The same for labels and placeholders, which have no markup. Discord refuses a blank label, so blank text shows as "???". */
    public static String plain(String text) {
        return BlankText.isBlank(text) ? "???" : LAYOUT.matcher(text).replaceAll("");
    }

    /** A name that someone has typed, as it is to be stored. Empty if nothing of it would show. */
    public static String typedName(String text) {
        return BlankText.isBlank(text) ? "" : plain(text).strip();
    }

    /** Each reader's client shows this as "in 5 minutes" and keeps it current. */
    public static String relative(Instant when) {
        return "<t:" + when.getEpochSecond() + ":R>";
    }

    public static String channel(long channelId) {
        return "<#" + channelId + ">";
    }

    /** Notifies only if the {@link View} also lists the user. */
    public static String mention(long userId) {
        return "<@" + userId + ">";
    }

    public static String link(MessageRef ref) {
        Place place = ref.place();
        return "https://discord.com/channels/" + (place.inServer() ? place.serverId() : "@me") + "/" + place.channelId()
                + (ref.exists() ? "/" + ref.messageId() : "");
    }

    public static String lower(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
