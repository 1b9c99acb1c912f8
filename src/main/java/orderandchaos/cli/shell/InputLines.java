package orderandchaos.cli.shell;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Optional;
import orderandchaos.rules.Notation;

/** Reads input a line at a time, in bounded memory, and never waits for more than the line it returns. */
public final class InputLines {
    /** In characters; a whole game in notation takes 143. */
    static final int MAX_LENGTH = 1000;

    private final Reader reader;
    private int number;
    private boolean afterCarriageReturn;

    public InputLines(Reader reader) {
        this.reader = new BufferedReader(reader);
    }

    /**
     * The next line that is not blank, without the spaces around it; empty at the end of the input.
     *
     * @throws CommandException for a line over {@link #MAX_LENGTH}; the next call reads on after it
     */
    public Optional<String> next() {
        StringBuilder line = new StringBuilder();
        boolean more = true;
        while (more) {
            number++;
            more = readInto(line);
            if (line.length() > MAX_LENGTH) {
                throw CommandException.usage("line " + number + " is longer than " + MAX_LENGTH + " characters");
            }
            String text = Notation.tidy(line.toString());
            if (!text.isEmpty()) {
                return Optional.of(text);
            }
            line.setLength(0);
        }
        return Optional.empty();
    }

    /** The number of the line last read, from 1, as an editor shows it. */
    int number() {
        return number;
    }

    /** Keeps one character more than the limit at most, and says whether the input goes on. */
    private boolean readInto(StringBuilder line) {
        try {
            for (int character = reader.read(); character >= 0; character = reader.read()) {
                boolean endOfCrLf = afterCarriageReturn && character == '\n';
                afterCarriageReturn = character == '\r';
                if (endOfCrLf) {
                    continue;
                }
                if (character == '\n' || character == '\r') {
                    return true;
                }
                if (line.length() <= MAX_LENGTH) {
                    line.append((char) character);
                }
            }
            return false;
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the input", e);
        }
    }
}
