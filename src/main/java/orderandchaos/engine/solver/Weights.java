package orderandchaos.engine.solver;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import orderandchaos.rules.Side;

/**
 * For each side, what each of the {@link Features} says for a move being the one with the smallest proof. The weights
 * only order the search, so bad ones cost time and never a wrong answer. {@link Trainer} fits them.
 */
public final class Weights {
    private static final String FILE = "weights.gz";

    /** A move that scores this much more than another is e times as likely to be the best. */
    static final int UNIT = 64;

    private final short[] order;
    private final short[] chaos;

    Weights(short[] order, short[] chaos) {
        this.order = order;
        this.chaos = chaos;
    }

    /** The weights that come with the program. */
    public static Weights bundled() {
        try (InputStream in = Objects.requireNonNull(Weights.class.getResourceAsStream(FILE), FILE)) {
            return read(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Weights read(InputStream in) throws IOException {
        short[] order = new short[Features.COUNT];
        short[] chaos = new short[Features.COUNT];
        try (InputStream unpacked = new GZIPInputStream(in)) {
            ByteBuffer.wrap(unpacked.readAllBytes()).asShortBuffer().get(order).get(chaos);
        }
        return new Weights(order, chaos);
    }

    /** What {@link #read} reads. */
    public byte[] toBytes() {
        ByteBuffer plain = ByteBuffer.allocate(2 * Features.COUNT * Short.BYTES);
        plain.asShortBuffer().put(order).put(chaos);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream packed = new GZIPOutputStream(bytes)) {
            packed.write(plain.array());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    short[] of(Side mover) {
        return mover == Side.ORDER ? order : chaos;
    }
}
