package orderandchaos.standin;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * Estimates how a message is laid out on a phone, in CSS pixels, with Noto Sans at 15 px. It has never been compared with
 * Discord's app, so budgets should leave some room.
 */
public record Phone(int width) {
    /** Leaves about 640 px of height for the chat. */
    public static final Phone USUAL = new Phone(390);

    public static final Phone SMALL = new Phone(360);

    private static final int MARGINS = 83;
    private static final int AUTHOR_LINE = 30;
    private static final int GAP = 8;
    private static final int PADDING = 16;
    private static final int BUTTON_HEIGHT = 32;
    private static final int MENU_HEIGHT = 40;
    private static final int TALLEST_PICTURE = 350;
    private static final int THUMBNAIL = 85;

    /** Stands for one of the bot's own emoji. */
    private static final String TILE = "\uFFFC";

    private static final Pattern PREFIX = Pattern.compile("(-# |#{1,3} |)(.*)", Pattern.DOTALL);

    /** The widths of letters, in hundredths of the font's size. Any other has 60. */
    private static final Map<String, Integer> WIDTHS = Map.of(
            "’'ijl",
            24,
            "· !,.:;J",
            27,
            "()-I[]/ft",
            34,
            "“”„\"r?_",
            41,
            "csz",
            48,
            "–«»FLkvxy",
            52,
            "×*+0123456789=ESTYZae",
            57,
            "&DGUHNOQw…",
            75,
            "%@MWm—⋯",
            92);

    public int height(View message) {
        Body body = message.snapshot().body();
        List<Double> parts = new ArrayList<>();
        if (!body.content().isEmpty()) {
            parts.add(text(body.content(), width - MARGINS));
        }
        body.tree().forEach(component -> parts.add(height(component, width - MARGINS, body)));
        return (int) Math.round(AUTHOR_LINE + stacked(parts));
    }

    /** How many rows of buttons break into two. */
    public int wrappedRows(View message) {
        return wrappedRows(message.snapshot().body().tree(), width - MARGINS);
    }

    /** The words of the text, without those on buttons. */
    public static int words(View message) {
        return (int) Stream.of(shown(message.text()).split("\\s+"))
                .filter(word -> word.codePoints().anyMatch(Character::isLetter))
                .count();
    }

    private static int wrappedRows(JsonNode components, double room) {
        int wrapped = 0;
        for (JsonNode component : components) {
            if (Components.type(component) == Components.CONTAINER) {
                wrapped += wrappedRows(component.path("components"), room - 2 * PADDING);
            } else if (Components.type(component) == Components.ROW && rowLines(component, room) > 1) {
                wrapped++;
            }
        }
        return wrapped;
    }

    private static double height(JsonNode component, double room, Body body) {
        return switch (Components.type(component)) {
            case Components.TEXT -> text(Json.text(component, "content"), room);
            case Components.CONTAINER -> 2 * PADDING + children(component, room - 2 * PADDING, body);
            case Components.ROW ->
                Components.isSelect(component.path("components").get(0))
                        ? MENU_HEIGHT
                        : rowLines(component, room) * (BUTTON_HEIGHT + GAP) - GAP;
            case Components.SECTION -> {
                JsonNode accessory = component.path("accessory");
                boolean button = Components.type(accessory) == Components.BUTTON;
                yield Math.max(
                        button ? BUTTON_HEIGHT : THUMBNAIL,
                        children(component, room - 12 - (button ? buttonWidth(accessory) : THUMBNAIL), body));
            }
            case Components.GALLERY ->
                stacked(Json.list(component.path("items")).stream()
                        .map(item -> picture(item, room, body))
                        .toList());
            case Components.SEPARATOR -> 17;
            default -> MENU_HEIGHT;
        };
    }

    private static double children(JsonNode parent, double room, Body body) {
        return stacked(Json.list(parent.path("components")).stream()
                .map(child -> height(child, room, body))
                .toList());
    }

    private static double stacked(List<Double> heights) {
        return heights.stream().mapToDouble(height -> height + GAP).sum() - GAP;
    }

    private static double picture(JsonNode item, double room, Body body) {
        String url = Json.text(item.path("media"), "url");
        Attachment file = body.files().stream()
                .filter(each -> url.endsWith("/" + each.name()))
                .findFirst()
                .orElseThrow();
        try {
            BufferedImage image = ImageIO.read(new ByteArrayInputStream(file.bytes()));
            return Math.min(TALLEST_PICTURE, image.getHeight() * Math.min(1, room / image.getWidth()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int rowLines(JsonNode row, double room) {
        return lines(
                Json.list(row.path("components")).stream()
                        .map(Phone::buttonWidth)
                        .toList(),
                GAP,
                room);
    }

    private static double buttonWidth(JsonNode button) {
        String label = Json.text(button, "label");
        double emoji = button.hasNonNull("emoji") ? textWidth(TILE, 14) + (label.isEmpty() ? 0 : 4) : 0;
        return Math.max(60, 2 * PADDING + emoji + textWidth(label, 14));
    }

    private static double text(String text, double room) {
        return Stream.of(text.split("\n", -1))
                .mapToDouble(line -> paragraph(line, room))
                .sum();
    }

    private static double paragraph(String line, double room) {
        Matcher parts = PREFIX.matcher(line);
        String prefix = parts.matches() ? parts.group(1) : "";
        boolean heading = prefix.startsWith("#");
        int size = switch (prefix) {
            case "-# " -> 13;
            case "### " -> 16;
            case "## " -> 20;
            case "# " -> 24;
            default -> 15;
        };
        List<Double> words = new ArrayList<>();
        boolean bold = false;
        for (String word : shown(parts.group(2)).split(" ", -1)) {
            double width = 0;
            String[] runs = word.split("\\*\\*", -1);
            for (int run = 0; run < runs.length; run++) {
                bold ^= run > 0;
                width += textWidth(runs[run], size) * (bold || heading ? 1.07 : 1);
            }
            words.add(width);
        }
        return lines(words, textWidth(" ", size), room) * (size == 13 ? 18 : size * 1.47) + (heading ? 8 : 0);
    }

    /** An item that is wider than the room is broken. */
    private static int lines(List<Double> widths, double gap, double room) {
        int lines = 1;
        double used = -gap;
        for (double width : widths) {
            if (used > 0 && used + gap + width > room) {
                lines++;
                used = -gap;
            }
            for (used += gap + width; used > room; used -= room) {
                lines++;
            }
        }
        return lines;
    }

    /** What Discord makes of its markup, apart from bold. */
    private static String shown(String markup) {
        return markup.replaceAll("<a?:\\w+:\\d+>", TILE)
                .replaceAll("</([^:>]+):\\d+>", "/$1")
                .replaceAll("<([@#])&?\\d+>", "$1someone")
                .replaceAll("<t:\\d+:R>", "in 15 minutes")
                .replaceAll("<t:\\d+(:\\w)?>", "9 January 2027 19:00")
                .replaceAll("https://discord\\S+", "#games")
                .replaceAll("\\\\(.)|`", "$1");
    }

    private static double textWidth(String text, int size) {
        return Normalizer.normalize(text, Normalizer.Form.NFD)
                        .codePoints()
                        .map(Phone::letterWidth)
                        .sum()
                * size
                / 100.0;
    }

    private static int letterWidth(int letter) {
        if (Character.getType(letter) == Character.NON_SPACING_MARK || Character.getType(letter) == Character.FORMAT) {
            return 0;
        }
        if (letter == TILE.charAt(0)) {
            return 147;
        }
        if (Character.getType(letter) == Character.OTHER_SYMBOL) {
            return 125;
        }
        return WIDTHS.entrySet().stream()
                .filter(group -> group.getKey().indexOf(letter) >= 0)
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(60);
    }
}
