package orderandchaos.picture;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Reduces opaque pictures to a byte a pixel, which a GIF needs and which makes a PNG small and quick. The colours are
 * the inks and their blends with the usual grounds, so edges stay smooth without dithering.
 */
final class Palette {
    private static final List<Ink> GROUNDS = List.of(Ink.NIGHT, Ink.SLATE, Ink.WHITE);
    private static final int STEPS = 6;
    private static final int[] COLOURS = colours();
    private static final IndexColorModel MODEL =
            new IndexColorModel(8, 256, Arrays.copyOf(COLOURS, 256), 0, false, -1, DataBufferByte.TYPE_BYTE);

    /** An index that no colour has. */
    static final int SPARE = COLOURS.length;

    private final Map<Integer, Byte> known = new HashMap<>();

    BufferedImage reduce(Canvas canvas) {
        BufferedImage full = canvas.image();
        BufferedImage reduced =
                new BufferedImage(full.getWidth(), full.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, MODEL);
        int[] pixels = ((DataBufferInt) full.getRaster().getDataBuffer()).getData();
        byte[] indices = indices(reduced);
        byte index = 0;
        for (int i = 0; i < pixels.length; i++) {
            if (i == 0 || pixels[i] != pixels[i - 1]) {
                index = known.computeIfAbsent(pixels[i], Palette::nearest);
            }
            indices[i] = index;
        }
        return reduced;
    }

    /** The pixels of a reduced picture, row by row. */
    static byte[] indices(BufferedImage reduced) {
        return ((DataBufferByte) reduced.getRaster().getDataBuffer()).getData();
    }

    private static byte nearest(int rgb) {
        int best = 0;
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < COLOURS.length; i++) {
            int distance = distance(rgb, COLOURS[i]);
            if (distance < least) {
                best = i;
                least = distance;
            }
        }
        return (byte) best;
    }

    private static int distance(int one, int other) {
        int red = ((one >> 16) & 0xFF) - ((other >> 16) & 0xFF);
        int green = ((one >> 8) & 0xFF) - ((other >> 8) & 0xFF);
        int blue = (one & 0xFF) - (other & 0xFF);
        return red * red + green * green + blue * blue;
    }

    private static int[] colours() {
        IntStream.Builder colours = IntStream.builder();
        for (Ink ground : GROUNDS) {
            for (Ink ink : Ink.values()) {
                for (int step = 1; step <= STEPS; step++) {
                    colours.add(blend(ground.color(), ink.color(), step));
                }
            }
        }
        return colours.build().distinct().toArray();
    }

    private static int blend(Color from, Color to, int step) {
        return new Color(
                        from.getRed() + (to.getRed() - from.getRed()) * step / STEPS,
                        from.getGreen() + (to.getGreen() - from.getGreen()) * step / STEPS,
                        from.getBlue() + (to.getBlue() - from.getBlue()) * step / STEPS)
                .getRGB();
    }
}
