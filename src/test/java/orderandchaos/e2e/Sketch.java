package orderandchaos.e2e;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import orderandchaos.standin.Application;
import orderandchaos.standin.Attachment;
import orderandchaos.standin.Snapshot;
import orderandchaos.standin.User;

/** Draws messages one below the other, roughly as Discord lays them out on a phone. */
final class Sketch {
    private static final int SCALE = 2;
    private static final int WIDTH = 340;
    private static final int MARGIN = 16;
    private static final int PADDING = 12;
    private static final int TILE = 24;
    private static final Color INK = new Color(0xDBDEE1);
    private static final Color PANEL = new Color(0x232428);
    private static final Map<Integer, Color> STYLES =
            Map.of(1, new Color(0x5865F2), 2, new Color(0x4E5058), 3, new Color(0x248046), 4, new Color(0xDA373C));
    private static final Map<String, Color> SQUARES = Map.of("🟥", new Color(0xDD2E44), "🟨", new Color(0xFDCB58));
    private static final Pattern EMOJI = Pattern.compile("\\w+_\\d+");
    private static final Pattern TIME = Pattern.compile("<t:(\\d+):R>");

    private final Application application;
    private final Clock clock;
    private final List<User> users;
    private final BufferedImage picture = new BufferedImage(WIDTH * SCALE, 1500 * SCALE, BufferedImage.TYPE_INT_RGB);
    private final Graphics2D pen = picture.createGraphics();
    private List<Attachment> files = List.of();
    private int y = MARGIN;

    Sketch(Application application, Clock clock, List<User> users) {
        this.application = application;
        this.clock = clock;
        this.users = users;
        pen.scale(SCALE, SCALE);
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setColor(new Color(0x313338));
        pen.fillRect(0, 0, picture.getWidth(), picture.getHeight());
    }

    void add(Snapshot message) throws IOException {
        files = message.files();
        JsonNode components = new ObjectMapper().readTree(message.json());
        // Such a message has its text outside its components.
        if (components.findValue("content") == null) {
            text(message.text(), MARGIN);
            y += 8;
        }
        all(components, MARGIN);
        y += MARGIN + 8;
    }

    void write(Path file) throws IOException {
        ImageIO.write(picture.getSubimage(0, 0, picture.getWidth(), (y - MARGIN) * SCALE), "png", file.toFile());
    }

    /** Draws components one below the other, that far in from each edge. The numbers are Discord's types. */
    private void all(JsonNode components, int inset) throws IOException {
        for (JsonNode component : components) {
            switch (component.path("type").asInt()) {
                case 1 -> row(component.path("components"), inset);
                case 9 -> section(component, inset);
                case 10 -> text(component.path("content").asText(), inset);
                case 12 -> attachment(inset);
                case 17 -> container(component.path("components"), inset);
                default -> throw new AssertionError("There is no drawing for " + component);
            }
            y += 8;
        }
    }

    private void container(JsonNode components, int inset) throws IOException {
        int top = y;
        // Once to measure the contents, and again on the panel behind them.
        for (int pass = 0; pass < 2; pass++) {
            box(PANEL, inset, top, WIDTH - 2 * inset, y - top);
            y = top + 8;
            all(components, inset + PADDING);
            y += 4;
        }
    }

    private void section(JsonNode section, int inset) throws IOException {
        JsonNode button = section.path("accessory");
        int bottom = y + 32;
        button(button, WIDTH - inset - buttonWidth(button));
        all(section.path("components"), inset);
        y = Math.max(y - 8, bottom);
    }

    private int buttonWidth(JsonNode button) {
        return Math.max(60, width(button.path("label").asText(), Font.PLAIN, 13) + 24);
    }

    private void row(JsonNode controls, int inset) throws IOException {
        int x = inset;
        for (JsonNode control : controls) {
            if (control.has("options")) {
                menu(control, inset);
            } else {
                x += button(control, x) + 8;
            }
        }
        y += 32;
    }

    private void menu(JsonNode menu, int inset) {
        box(PANEL, inset, y, WIDTH - 2 * inset, 32);
        for (JsonNode option : menu.path("options")) {
            if (option.path("default").asBoolean()) {
                write(option.path("label").asText() + "  ▾", inset + PADDING, y + 21, Font.PLAIN, 13);
            }
        }
    }

    private int button(JsonNode button, int x) throws IOException {
        String label = button.path("label").asText();
        int width = buttonWidth(button);
        Color colour = STYLES.get(button.path("style").asInt());
        box(button.path("disabled").asBoolean() ? colour.darker() : colour, x, y, width, 32);
        write(label, x + (width - width(label, Font.PLAIN, 13)) / 2, y + 21, Font.PLAIN, 13);
        Matcher emoji = EMOJI.matcher(button.path("emoji").path("name").asText());
        if (emoji.find()) {
            tile(emoji.group(), x + (width - TILE) / 2, y + 4);
        }
        return width;
    }

    private void text(String text, int inset) throws IOException {
        for (String line : text.lines().toList()) {
            if (line.startsWith("<:")) {
                int x = inset;
                for (Matcher emoji = EMOJI.matcher(line); emoji.find(); x += TILE) {
                    tile(emoji.group(), x, y + 2);
                }
                y += TILE;
            } else {
                words(line, inset);
            }
        }
    }

    private void words(String line, int inset) {
        boolean bold = line.startsWith("### ");
        int size = bold ? 16 : line.startsWith("-# ") ? 11 : 13;
        int x = inset;
        y += size + 6;
        for (String run : shown(line).split("\\*\\*", -1)) {
            int style = bold ? Font.BOLD : Font.PLAIN;
            for (String word : run.split("(?<= )", -1)) {
                if (x + width(word.strip(), style, size) > WIDTH - inset) {
                    x = inset;
                    y += size + 6;
                }
                if (SQUARES.containsKey(word.strip())) {
                    box(SQUARES.get(word.strip()), x, y - 16, 15, 15);
                    x += 20;
                } else {
                    x += write(word, x, y - 3, style, size);
                }
            }
            bold = !bold;
        }
    }

    /** The line with times and mentions filled in, and without the trophy, which the font lacks. */
    private String shown(String line) {
        String shown = TIME.matcher(line.replaceAll("^(-#|###) |🏆 |`", ""))
                .replaceAll(time ->
                        "in " + (Long.parseLong(time.group(1)) - clock.instant().getEpochSecond()) / 60 + " minutes");
        for (User user : users) {
            shown = shown.replace(user.mention(), "@" + user);
        }
        return shown;
    }

    private void attachment(int inset) throws IOException {
        BufferedImage image = read(files.get(0));
        int width = 260;
        int height = width * image.getHeight() / image.getWidth();
        image(image, inset, y, width, height);
        y += height;
    }

    private void tile(String name, int x, int top) throws IOException {
        Attachment upload = application.emoji().stream()
                .filter(emoji -> emoji.name().startsWith(name))
                .findFirst()
                .orElseThrow();
        image(read(upload), x, top, TILE, TILE);
    }

    private static BufferedImage read(Attachment file) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(file.bytes()));
    }

    private void image(Image image, int x, int top, int width, int height) {
        Image scaled = image.getScaledInstance(width * SCALE, height * SCALE, Image.SCALE_SMOOTH);
        pen.drawImage(scaled, x, top, width, height, null);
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
