package orderandchaos.discord.admin;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.section.Section;
import net.dv8tion.jda.api.components.selections.SelectMenu;
import net.dv8tion.jda.api.components.selections.SelectOption;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.admin.AdminPanel.AdminPage;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.admin.Management;

/**
 * The choice of a server's time zone, on the Games page of {@code /admin}. There are hundreds, so a manager picks the
 * time that their own clock shows, and then a city that has that time.
 */
public final class ServerTimeZone implements Controls {
    private static final String FEATURE = "zone";

    /** UTC and the zones that are named after a place, in the order of those names. */
    private static final List<ZoneId> ZONES = ZoneId.getAvailableZoneIds().stream()
            .filter(id ->
                    id.matches("UTC|(Africa|America|Antarctica|Asia|Atlantic|Australia|Europe|Indian|Pacific)/.+"))
            .map(ZoneId::of)
            .sorted(Comparator.comparing(ServerTimeZone::city).thenComparing(ZoneId::getId))
            .toList();

    private final Management management;
    private final AdminPanel panel;
    private final Clock clock;

    public ServerTimeZone(Management management, AdminPanel panel, Clock clock) {
        this.management = management;
        this.panel = panel;
        this.clock = clock;
        panel.add(AdminPage.GAMES, this::setting);
    }

    @Override
    public String feature() {
        return FEATURE;
    }

    @Override
    public void press(Press press) {
        press.onSuccess(AdminPanel.managedServer(press), serverId -> press.replace(act(press, serverId)));
    }

    private View act(Press press, long serverId) {
        return switch (press.id().action()) {
            case "times" -> times(press.words());
            case "cities" -> cities(press.words(), chosen(press));
            case "set" -> {
                management.setZone(serverId, chosen(press));
                yield panel.page(press, AdminPage.GAMES);
            }
            default -> throw new ComponentId.UnknownException();
        };
    }

    private List<ContainerChildComponent> setting(Call call) {
        Wording words = call.words();
        ZoneId zone = management.rules(call.place().serverId()).zone();
        return List.of(Section.of(
                toTimes(words.of("zone.change")),
                TextDisplay.of(zone == null ? words.of("zone.none") : words.of("zone.set", city(zone)))));
    }

    /** Each time's value is one of the zones that have it. */
    private View times(Wording words) {
        Instant now = clock.instant();
        DateTimeFormatter format = new DateTimeFormatterBuilder()
                .appendPattern("EEE ")
                .appendLocalized(null, FormatStyle.SHORT)
                .toFormatter(words.language());
        Map<LocalDateTime, ZoneId> byTime = new TreeMap<>();
        ZONES.forEach(zone -> byTime.putIfAbsent(LocalDateTime.ofInstant(now, zone), zone));
        List<SelectOption> times = byTime.entrySet().stream()
                .map(time -> SelectOption.of(
                        format.format(time.getKey()), time.getValue().getId()))
                .toList();
        return question(
                words.of("zone.which_time"),
                "cities",
                times,
                AdminPanel.buttonTo(AdminPage.GAMES, words.of("button.cancel")));
    }

    private View cities(Wording words, ZoneId like) {
        Instant now = clock.instant();
        ZoneOffset offset = like.getRules().getOffset(now);
        List<SelectOption> cities = ZONES.stream()
                .filter(zone -> zone.getRules().getOffset(now).equals(offset))
                .map(zone -> SelectOption.of(city(zone), zone.getId()).withDescription(zone.getId()))
                .toList();
        return question(words.of("zone.which_city"), "set", cities, toTimes(words.of("admin.back")));
    }

    /** Spreads the options evenly over as many menus as they need, each named after its first and last. */
    private static View question(String text, String action, List<SelectOption> options, Button back) {
        List<MessageTopLevelComponent> parts = new ArrayList<>(List.of(TextDisplay.of(text)));
        int menus = (options.size() - 1) / SelectMenu.OPTIONS_MAX_AMOUNT + 1;
        for (int menu = 0; menu < menus; menu++) {
            List<SelectOption> some =
                    options.subList(options.size() * menu / menus, options.size() * (menu + 1) / menus);
            String last =
                    some.size() == 1 ? "" : " – " + some.get(some.size() - 1).getLabel();
            parts.add(ActionRow.of(StringSelectMenu.create(ComponentId.write(FEATURE, action, menu))
                    .setPlaceholder(some.get(0).getLabel() + last)
                    .addOptions(some)
                    .build()));
        }
        parts.add(ActionRow.of(back));
        return View.of(parts);
    }

    private static Button toTimes(String label) {
        return Button.secondary(ComponentId.write(FEATURE, "times"), label);
    }

    private static ZoneId chosen(Press press) {
        String id = press.value();
        return ZONES.stream()
                .filter(zone -> zone.getId().equals(id))
                .findFirst()
                .orElseThrow(ComponentId.UnknownException::new);
    }

    private static String city(ZoneId zone) {
        String id = zone.getId();
        return id.substring(id.lastIndexOf('/') + 1).replace('_', ' ');
    }
}
