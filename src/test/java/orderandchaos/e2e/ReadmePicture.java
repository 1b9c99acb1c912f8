package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import orderandchaos.play.game.Grid;
import orderandchaos.rules.Cell;
import orderandchaos.standin.Attachment;
import orderandchaos.standin.Message;
import orderandchaos.standin.Snapshot;
import org.junit.jupiter.api.Test;

/**
 * Draws docs/game.png from the text, emoji and buttons that the bot sends in a game. It needs fonts, and runs only
 * when named: {@code ./mvnw test -Dtest=ReadmePicture}.
 */
class ReadmePicture extends WithBot {
    private static final int SCALE = 2;
    private static final int COLUMN = 430;
    private static final int MARGIN = 16;
    private static final int TILE = 24;
    private static final Color INK = new Color(0xDBDEE1);
    private static final Color PANEL = new Color(0x232428);
    private static final Map<Integer, Color> STYLES =
            Map.of(1, new Color(0x5865F2), 2, new Color(0x4E5058), 3, new Color(0x248046), 4, new Color(0xDA373C));
    private static final Pattern EMOJI = Pattern.compile("\\w+_v\\d+");
    private static final Pattern TIME = Pattern.compile("<t:(\\d+):R>");

    private final BufferedImage picture =
            new BufferedImage(2 * COLUMN * SCALE, 630 * SCALE, BufferedImage.TYPE_INT_RGB);
    private final Graphics2D pen = picture.createGraphics();
    private int y;

    @Test
    void draw() throws IOException {
        pen.scale(SCALE, SCALE);
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setColor(new Color(0x313338));
        pen.fillRect(0, 0, picture.getWidth(), picture.getHeight());
        Message board = game(ann, bob, general);

        play(board, ann, bob, "c3X d3O b2X c4O d2O c2X");
        ann.choose(board, "X");
        message(board.snapshot());
        ann.choose(board, "ask");
        play(board, ann, bob, "d4X a5O e5X a1O f6X");
        pen.translate(COLUMN, 0);
        message(board.snapshot());

        assertThat(board.text()).contains("wins with five in a row");
        ImageIO.write(picture, "png", Path.of("docs", "game.png").toFile());
    }

    private void message(Snapshot message) throws IOException {
        // Once to measure the text, and again on the panel behind it.
        text(message);
        box(PANEL, MARGIN, MARGIN, COLUMN - 2 * MARGIN, y - 6);
        text(message);
        y += 18;
        for (Snapshot.Menu menu : message.menus()) {
            box(PANEL, MARGIN, y, COLUMN - 2 * MARGIN, 36);
            menu.options().stream()
                    .filter(Snapshot.Option::selected)
                    .forEach(option -> write(option.label() + "  ▾", MARGIN + 12, y + 23, Font.PLAIN, 13));
            y += 44;
        }
        int x = MARGIN;
        for (int index = 0; index < message.buttons().size(); index++) {
            if (index > 0 && index <= Cell.PER_ROW * Grid.COLUMNS && index % Grid.COLUMNS == 0) {
                x = MARGIN;
                y += 40;
            }
            x += button(message.buttons().get(index), x) + 8;
        }
    }

    private void text(Snapshot message) throws IOException {
        y = MARGIN + 8;
        for (String line : message.text().lines().toList()) {
            if (line.startsWith("<:")) {
                int x = MARGIN + 12;
                for (Matcher emoji = EMOJI.matcher(line); emoji.find(); x += TILE) {
                    tile(emoji.group(), x, y + 4);
                }
                y += TILE;
            } else {
                words(line);
            }
        }
    }

    private void words(String line) {
        String shown = TIME.matcher(line.replace("-# ", "").replace("🏆 ", ""))
                .replaceAll(time ->
                        "in " + (Long.parseLong(time.group(1)) - clock.instant().getEpochSecond()) / 60 + " minutes");
        int size = line.startsWith("-# ") ? 11 : 13;
        int x = MARGIN + 12;
        boolean bold = false;
        y += 20;
        for (String run : shown.split("\\*\\*", -1)) {
            int style = bold ? Font.BOLD : Font.PLAIN;
            for (String word : run.split("(?<= )", -1)) {
                if (x + width(word, style, size) > COLUMN - MARGIN - 8) {
                    x = MARGIN + 12;
                    y += 20;
                }
                x += write(word, x, y - 3, style, size);
            }
            bold = !bold;
        }
    }

    private int button(Snapshot.Button button, int x) throws IOException {
        int width = Math.max(60, width(button.label(), Font.PLAIN, 13) + 28);
        Color colour = STYLES.get(button.style());
        box(button.enabled() ? colour : colour.darker(), x, y, width, 32);
        write(button.label(), x + (width - width(button.label(), Font.PLAIN, 13)) / 2, y + 21, Font.PLAIN, 13);
        Matcher emoji = EMOJI.matcher(String.valueOf(button.emoji()));
        if (emoji.find()) {
            tile(emoji.group(), x + (width - TILE) / 2, y + 4);
        }
        return width;
    }

    private void tile(String name, int x, int top) throws IOException {
        Attachment upload = discord.application().emoji().stream()
                .filter(emoji -> emoji.name().startsWith(name))
                .findFirst()
                .orElseThrow();
        Image image = ImageIO.read(new ByteArrayInputStream(upload.bytes()));
        pen.drawImage(
                image.getScaledInstance(TILE * SCALE, TILE * SCALE, Image.SCALE_SMOOTH), x, top, TILE, TILE, null);
    }

    private void box(Color colour, int x, int top, int width, int height) {
        pen.setColor(colour);
        pen.fillRoundRect(x, top, width, height, 10, 10);
    }

    private int write(String text, int x, int baseline, int style, int size) {
        int width = width(text, style, size);
        pen.setColor(INK);
        pen.drawString(text, x, baseline);
        return width;
    }

    private int width(String text, int style, int size) {
        pen.setFont(new Font(Font.SANS_SERIF, style, size));
        return pen.getFontMetrics().stringWidth(text);
    }
}
