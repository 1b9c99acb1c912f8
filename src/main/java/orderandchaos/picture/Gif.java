package orderandchaos.picture;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Map;
import java.util.function.IntFunction;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes a looping animation. A frame stores only the pixels that changed, and is drawn only when it is due. */
final class Gif {
    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    /** A picture that {@link Palette} has reduced, and how long it shows. */
    record Frame(BufferedImage image, Duration shown) {}

    private Gif() {}

    static byte[] encode(int count, IntFunction<Frame> frames) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            Frame first = frames.apply(0);
            write(writer, first, first.image().getRaster().getBounds(), true);
            byte[] shown = Palette.indices(first.image());
            for (int i = 1; i < count; i++) {
                Frame frame = frames.apply(i);
                write(writer, frame, keepChanges(frame.image(), shown), false);
            }
            writer.endWriteSequence();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    private static void write(ImageWriter writer, Frame frame, Rectangle area, boolean first) throws IOException {
        BufferedImage image = frame.image();
        ImageWriteParam param = writer.getDefaultWriteParam();
        param.setSourceRegion(area);
        param.setProgressiveMode(ImageWriteParam.MODE_DISABLED);

        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        root.appendChild(placement(area));
        root.appendChild(timing(frame.shown()));
        if (first) {
            root.appendChild(endlessLoop());
        }
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), param);
        metadata.mergeTree(FORMAT, root);
        writer.writeToSequence(new IIOImage(image, null, metadata), param);
    }

    /**
     * Makes the pixels that already show transparent, and copies the others to {@code shown}.
     *
     * @return the rectangle that holds the others; one pixel if there are none, since no frame is empty
     */
    private static Rectangle keepChanges(BufferedImage image, byte[] shown) {
        byte[] pixels = Palette.indices(image);
        Rectangle area = new Rectangle(-1, -1);
        for (int i = 0; i < pixels.length; i++) {
            if (pixels[i] == shown[i]) {
                pixels[i] = (byte) Palette.SPARE;
            } else {
                shown[i] = pixels[i];
                area.add(i % image.getWidth(), i / image.getWidth());
            }
        }
        return area.width < 0 ? new Rectangle(1, 1) : new Rectangle(area.x, area.y, area.width + 1, area.height + 1);
    }

    private static IIOMetadataNode placement(Rectangle area) {
        return node(
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition", area.x,
                        "imageTopPosition", area.y,
                        "imageWidth", area.width,
                        "imageHeight", area.height,
                        "interlaceFlag", "FALSE"));
    }

    private static IIOMetadataNode timing(Duration shown) {
        return node(
                "GraphicControlExtension",
                Map.of(
                        "delayTime", shown.toMillis() / 10,
                        "disposalMethod", "doNotDispose",
                        "userInputFlag", "FALSE",
                        "transparentColorFlag", "TRUE",
                        "transparentColorIndex", Palette.SPARE));
    }

    private static IIOMetadataNode endlessLoop() {
        IIOMetadataNode loop =
                node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
        loop.setUserObject(new byte[] {1, 0, 0});
        IIOMetadataNode extensions = new IIOMetadataNode("ApplicationExtensions");
        extensions.appendChild(loop);
        return extensions;
    }

    private static IIOMetadataNode node(String name, Map<String, Object> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        return node;
    }
}
