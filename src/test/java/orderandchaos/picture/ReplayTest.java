package orderandchaos.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Symbol;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
    private static final String WON = "b2X a6O c3X f1O d4X c5O e2O e5X f6X";

    private record Shown(Pixels pixels, int hundredths) {}

    @ParameterizedTest
    @ValueSource(strings = {"", "c3X", WON})
    void opensOnTheResultThenShowsEveryPosition(String game) throws IOException {
        List<Move> moves = Notation.game(game);
        List<Shown> frames = watch(new Replay(moves).gif());

        assertThat(frames).hasSize(moves.size() + 2);
        assertShows(frames.get(0), moves);
        for (int played = 0; played <= moves.size(); played++) {
            assertShows(frames.get(played + 1), moves.subList(0, played));
        }
    }

    @Test
    void restsOnTheResultAndLoops() throws IOException {
        byte[] gif = new Replay(Notation.game("c3X d4O")).gif();

        assertThat(watch(gif)).extracting(Shown::hundredths).containsExactly(90, 90, 90, 300);
        assertThat(new String(gif, ISO_8859_1)).containsOnlyOnce("NETSCAPE2.0\3\1\0\0");
    }

    @Test
    void theCaptionNamesTheMoverUntilThereIsAWinner() throws IOException {
        List<Shown> frames = watch(new Replay(Notation.game("a1X b1X c1X d1X f6O e1X")).gif());

        assertThat(frames)
                .extracting(frame -> frame.pixels().part(0, Cells.END + 10, Cells.SIZE, 50))
                .extracting(caption -> caption.has(Ink.GOLD) ? "order" : caption.has(Ink.VIOLET) ? "chaos" : "")
                .containsExactly("order", "", "order", "chaos", "order", "chaos", "order", "order");
    }

    @Test
    void aFullGameThatJumpsAboutStaysUnder500Kilobytes() {
        List<Move> moves = new ArrayList<>();
        for (Cell cell : Cell.ALL) {
            moves.add(new Move(cell, (cell.column() / 2 + cell.row()) % 2 == 0 ? Symbol.X : Symbol.O));
        }
        Collections.shuffle(moves, new Random(1));

        assertThat(new Replay(moves).gif()).hasSizeLessThan(500_000);
    }

    private static void assertShows(Shown frame, List<Move> moves) {
        Pixels still = Pixels.of(BoardPicture.after(moves).png());

        assertThat(grid(frame.pixels()).sameAs(grid(still)))
                .as("after %s", moves)
                .isTrue();
    }

    private static Pixels grid(Pixels picture) {
        return picture.part(0, 0, Cells.SIZE, Cells.END + 10);
    }

    /** What a viewer sees: each frame laid over those before it. */
    private static List<Shown> watch(byte[] gif) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(gif)));
        List<Shown> frames = new ArrayList<>();
        for (int i = 0; i < reader.getNumImages(true); i++) {
            IIOMetadataNode tree =
                    (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
            BufferedImage screen =
                    new BufferedImage(reader.getWidth(0), reader.getHeight(0), BufferedImage.TYPE_INT_ARGB);
            if (i > 0) {
                screen.setData(frames.get(i - 1).pixels().image().getRaster());
            }
            int left = number(tree, "ImageDescriptor", "imageLeftPosition");
            int top = number(tree, "ImageDescriptor", "imageTopPosition");
            screen.createGraphics().drawImage(reader.read(i), left, top, null);
            frames.add(new Shown(new Pixels(screen), number(tree, "GraphicControlExtension", "delayTime")));
        }
        return frames;
    }

    private static int number(IIOMetadataNode tree, String element, String attribute) {
        return Integer.parseInt(
                ((IIOMetadataNode) tree.getElementsByTagName(element).item(0)).getAttribute(attribute));
    }
}
