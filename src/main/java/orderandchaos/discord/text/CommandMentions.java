package orderandchaos.discord.text;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Turns a command that the bundle names in backticks into a mention, which a reader can tap to type it. */
public final class CommandMentions {
    private static final Pattern NAMED = Pattern.compile("`/(([a-z]+)( [a-z]+)?)`");

    /** The ids that Discord gave the commands. A process runs one bot, so there is one set of them. */
    private static final Map<String, String> IDS = new ConcurrentHashMap<>();

    private CommandMentions() {}

    public static void note(String command, String id) {
        IDS.put(command, id);
    }

    /** A command stays as it is written until its id is known. */
    public static String in(String text) {
        if (!text.contains("`/")) {
            return text;
        }
        return NAMED.matcher(text).replaceAll(named -> {
            String id = IDS.get(named.group(2));
            return id == null ? "$0" : "</$1:" + id + ">";
        });
    }
}
