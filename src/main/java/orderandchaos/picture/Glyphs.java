package orderandchaos.picture;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/** The few characters that pictures need, as pen strokes: a server may have no fonts, and no two have the same. */
final class Glyphs {
    private static final double HEIGHT = 10;
    private static final double WIDTH = 6;
    private static final double ADVANCE = 9.2;

    /** A character, then its strokes as SVG path commands, in a box 6 wide and 10 high with y running down. */
    private static final String STROKES = """
            0 M3,0 C-1,0,-1,10,3,10 C7,10,7,0,3,0
            1 M1,2 L3.8,0 L3.8,10
            2 M0.2,2.2 C0.8,-1,6.4,-0.6,5.7,3.2 C5.3,5.2,2,7.4,0.1,10 L6,10
            3 M0.4,1.4 C2,-1,5.7,0,5.6,2.4 Q5.5,4.7,2.6,4.8 Q6,4.8,6,7.3 C6,10.4,1.4,10.9,0,8.4
            4 M4.8,10 L4.8,0 L-0.2,7.2 L6.4,7.2
            5 M5.4,0 L1,0 L0.5,4.6 C3,3,6,4,6,6.9 C6,10.4,1.6,10.9,0.1,8.6
            6 M5,0.3 C2,-0.8,0,2,0,6.6 C0,11.2,6,11,6,6.9 C6,3.2,0.8,3.2,0,6.6
            7 M0,0 L6,0 L2,10
            8 M3,4.7 C-0.5,4.5,-0.5,0,3,0 C6.5,0,6.5,4.5,3,4.7 C-1,4.9,-1,10,3,10 C7,10,7,4.9,3,4.7
            9 M1,9.7 C4,10.8,6,8,6,3.4 C6,-1.2,0,-1,0,3.1 C0,6.8,5.2,6.8,6,3.4
            A M-0.6,10 L3,0 L6.6,10 M0.6,7.2 L5.4,7.2
            B M0.2,4.8 L3,4.8 C6.5,4.8,6.5,0,3,0 L0.2,0 L0.2,10 L3.2,10 C7.2,10,7.2,4.8,3,4.8
            C M6.3,1.3 C4,-1.2,-0.4,0,-0.4,5 C-0.4,10,4,11.2,6.3,8.7
            D M0,0 L0,10 L2,10 C7.9,10,7.9,0,2,0 L0,0
            E M5.8,0 L0.4,0 L0.4,10 L5.8,10 M0.4,4.9 L5,4.9
            F M5.9,0 L0.6,0 L0.6,10 M0.6,5 L5,5
            # M2.2,0 L1,10 M5.4,0 L4.2,10 M-0.2,3.2 L6.8,3.2 M-0.6,6.8 L6.4,6.8
            - M1,5.5 L5,5.5
            """;

    private static final Map<Character, Shape> SHAPES = STROKES.lines()
            .collect(Collectors.toUnmodifiableMap(line -> line.charAt(0), line -> trace(line.substring(2))));

    private Glyphs() {}

    static double width(String text, double height) {
        return (ADVANCE * (text.length() - 1) + WIDTH) * height / HEIGHT;
    }

    /** The path of the pen through a text that is centred on the point. */
    static Shape of(String text, double x, double y, double height) {
        AffineTransform pen = AffineTransform.getTranslateInstance(x - width(text, height) / 2, y - height / 2);
        pen.scale(height / HEIGHT, height / HEIGHT);
        Path2D path = new Path2D.Double();
        for (int i = 0; i < text.length(); i++) {
            path.append(glyph(text.charAt(i)).getPathIterator(pen), false);
            pen.translate(ADVANCE, 0);
        }
        return path;
    }

    private static Shape glyph(char character) {
        Shape shape = SHAPES.get(character);
        if (shape == null) {
            throw new IllegalArgumentException("no glyph is drawn for '" + character + "'");
        }
        return shape;
    }

    private static Shape trace(String commands) {
        Path2D path = new Path2D.Double();
        for (String command : commands.split(" ", -1)) {
            double[] n = Arrays.stream(command.substring(1).split(",", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            switch (command.charAt(0)) {
                case 'M' -> path.moveTo(n[0], n[1]);
                case 'L' -> path.lineTo(n[0], n[1]);
                case 'Q' -> path.quadTo(n[0], n[1], n[2], n[3]);
                case 'C' -> path.curveTo(n[0], n[1], n[2], n[3], n[4], n[5]);
                default -> throw new IllegalArgumentException("unknown path command " + command);
            }
        }
        return path;
    }
}
