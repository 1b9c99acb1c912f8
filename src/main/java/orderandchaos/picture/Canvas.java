package orderandchaos.picture;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.image.BufferedImage;

/** A sheet to draw on, transparent at first. It keeps {@link Graphics2D}, and so its fonts, from everyone else. */
final class Canvas {
    static {
        // Otherwise AWT looks for a display, and fails if DISPLAY names one that has gone.
        System.setProperty("java.awt.headless", "true");
    }

    private final BufferedImage image;
    private final Graphics2D graphics;

    Canvas(int width, int height) {
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    /** Covers the whole sheet. Pictures bring their own ground, and so look the same in every theme. */
    void clear() {
        graphics.setBackground(Ink.NIGHT.color());
        graphics.clearRect(0, 0, image.getWidth(), image.getHeight());
    }

    void fill(Shape shape, Ink ink) {
        graphics.setColor(ink.color());
        graphics.fill(shape);
    }

    void stroke(Shape shape, double width, Ink ink) {
        graphics.setColor(ink.color());
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
    }

    /** Writes a text that is centred on the point. */
    void write(String text, double x, double y, double height, Ink ink) {
        stroke(Glyphs.of(text, x, y, height), height * 0.2, ink);
    }

    /** Writes a text that starts at the point. */
    void writeFrom(String text, double left, double y, double height, Ink ink) {
        write(text, left + Glyphs.width(text, height) / 2, y, height, ink);
    }

    /** Writes a text that ends at the point. */
    void writeUpTo(String text, double right, double y, double height, Ink ink) {
        write(text, right - Glyphs.width(text, height) / 2, y, height, ink);
    }

    BufferedImage image() {
        return image;
    }
}
