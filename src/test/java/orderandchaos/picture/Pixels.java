package orderandchaos.picture;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import orderandchaos.rules.Cell;

/** A decoded picture, or a part of one. */
record Pixels(BufferedImage image) {
    static Pixels of(byte[] png) {
        try {
            return new Pixels(ImageIO.read(new ByteArrayInputStream(png)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Pixels part(int x, int y, int width, int height) {
        return new Pixels(image.getSubimage(x, y, width, height));
    }

    /** The middle of a cell in a board picture, clear of its neighbours' marks. */
    Pixels cell(Cell cell) {
        return part((int) Cells.centre(cell.column()) - 32, (int) Cells.centre(cell.row()) - 32, 64, 64);
    }

    int[] rgb() {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    boolean sameAs(Pixels other) {
        return Arrays.equals(rgb(), other.rgb());
    }

    boolean has(Ink ink) {
        return !extent(ink).isEmpty();
    }

    /** The smallest rectangle that holds all of an ink. */
    Rectangle extent(Ink ink) {
        int wanted = ink.color().getRGB();
        int[] rgb = rgb();
        Rectangle extent = new Rectangle(-1, -1);
        for (int i = 0; i < rgb.length; i++) {
            if (rgb[i] == wanted) {
                extent.add(new Rectangle(i % image.getWidth(), i / image.getWidth(), 1, 1));
            }
        }
        return extent;
    }

    /** The share of pixels that still differ clearly without colour, on a page of that grey (0 to 255). */
    double greyDifference(Pixels other, int page) {
        int[] mine = rgb();
        int[] theirs = other.rgb();
        long different = IntStream.range(0, mine.length)
                .filter(i -> Math.abs(grey(mine[i], page) - grey(theirs[i], page)) > 40)
                .count();
        return (double) different / mine.length;
    }

    private static double grey(int argb, int page) {
        Color color = new Color(argb, true);
        double grey = 0.3 * color.getRed() + 0.59 * color.getGreen() + 0.11 * color.getBlue();
        return page + (grey - page) * color.getAlpha() / 255;
    }
}
