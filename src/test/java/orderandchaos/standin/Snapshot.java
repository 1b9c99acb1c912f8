package orderandchaos.standin;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A message at one moment. Clicking it is clicking on a screen that has not caught up. */
public final class Snapshot implements View {
    /** A button. The label, the custom id of a link button and the emoji's name are "" where there is none. */
    public record Button(String label, String id, boolean enabled, int style, String emoji, String url) {}

    /** A select menu of any type. */
    public record Menu(
            int type,
            String id,
            String placeholder,
            boolean enabled,
            int minValues,
            int maxValues,
            List<Option> options) {
        public List<String> values() {
            return options.stream().map(Option::value).toList();
        }

        /** The values shown as chosen; in a channel select, the channels' ids. */
        public List<String> selected() {
            return options.stream().filter(Option::selected).map(Option::value).toList();
        }

        public boolean selectsChannels() {
            return type == Components.CHANNEL_SELECT;
        }

        Optional<Option> option(String valueOrLabel) {
            return Stream.concat(
                            options.stream().filter(option -> option.value().equals(valueOrLabel)),
                            options.stream().filter(option -> option.label().equals(valueOrLabel)))
                    .findFirst();
        }
    }

    /** One entry of a menu. */
    public record Option(String label, String value, String description, boolean selected) {}

    private final Message message;
    private final Body body;
    private final int edits;
    private final long nanoTime = System.nanoTime();

    Snapshot(Message message, Body body, int edits) {
        this.message = message;
        this.body = body;
        this.edits = edits;
    }

    /** The live message. */
    public Message message() {
        return message;
    }

    /** How many edits the message had had. */
    public int edits() {
        return edits;
    }

    /** The value of {@link System#nanoTime} when the message came to look like this. */
    public long nanoTime() {
        return nanoTime;
    }

    /** The components as JSON, for a reader under load that cannot afford to parse them. */
    public String json() {
        return body.components();
    }

    @Override
    public Snapshot snapshot() {
        return this;
    }

    Body body() {
        return body;
    }

    @Override
    public String toString() {
        return dump();
    }
}
