package orderandchaos.discord.interaction;

import java.util.List;
import java.util.function.Function;
import orderandchaos.discord.text.Text;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;

/**
 * What a button or menu stands for, as in {@code 1:game:tap:42:7:c3}: the format's version, a feature, an action and
 * its arguments. Messages outlive releases, so an id that was once sent must keep its meaning.
 */
public record ComponentId(String feature, String action, List<String> arguments) {
    private static final String VERSION = "1";

    /** An id or a menu value that this bot never sent. */
    public static final class UnknownException extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** The text of an id. Enum constants are written in lower case. */
    public static String write(String feature, String action, Object... arguments) {
        StringBuilder id = new StringBuilder(VERSION + ":" + feature + ":" + action);
        for (Object argument : arguments) {
            id.append(':').append(argument instanceof Enum<?> constant ? Text.lower(constant) : argument);
        }
        return id.toString();
    }

    public static ComponentId parse(String text) {
        List<String> parts = List.of(text.split(":", -1));
        if (parts.size() < 3 || !parts.get(0).equals(VERSION)) {
            throw new UnknownException();
        }
        return new ComponentId(parts.get(1), parts.get(2), parts.subList(3, parts.size()));
    }

    public String text(int index) {
        if (index >= arguments.size()) {
            throw new UnknownException();
        }
        return arguments.get(index);
    }

    public long number(int index) {
        return read(index, Long::parseLong);
    }

    public int integer(int index) {
        return read(index, Integer::parseInt);
    }

    public Cell cell(int index) {
        return Notation.cell(text(index)).orElseThrow(UnknownException::new);
    }

    public Move move(int index) {
        return read(index, Notation::move);
    }

    public <E extends Enum<E>> E constant(int index, Class<E> type) {
        return Choices.read(text(index), type).orElseThrow(UnknownException::new);
    }

    private <T> T read(int index, Function<String, T> parser) {
        try {
            return parser.apply(text(index));
        } catch (IllegalArgumentException e) {
            throw new UnknownException();
        }
    }
}
