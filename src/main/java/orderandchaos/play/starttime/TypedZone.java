package orderandchaos.play.starttime;

import static java.util.Map.entry;

import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The zones that a text could mean, and the rest of that text. */
record TypedZone(List<ZoneId> zones, String rest) {
    /** Whoever writes EST in July may mean that offset, or New York's time. In January the two agree. */
    private static final Map<String, String> SHORT_NAMES = Map.ofEntries(
            entry("utc", "Z"),
            entry("gmt", "Z"),
            entry("z", "Z"),
            entry("jst", "+9"),
            entry("cet", "+1 Europe/Paris"),
            entry("cest", "+2 Europe/Paris"),
            entry("eet", "+2 Europe/Athens"),
            entry("eest", "+3 Europe/Athens"),
            entry("et", "America/New_York"),
            entry("est", "-5 America/New_York"),
            entry("edt", "-4 America/New_York"),
            entry("pt", "America/Los_Angeles"),
            entry("pst", "-8 America/Los_Angeles"),
            entry("pdt", "-7 America/Los_Angeles"),
            entry("cst", "-6 America/Chicago Asia/Shanghai"));

    /** A bare minus starts an offset only in the ISO form, since 14:00-16:00 is a span of time. "Cet après-midi" names no zone. */
    private static final Pattern ZONE = Pattern.compile(
            "(?:(?:utc|gmt) ?|(?<=:\\d\\d ?)(?=\\+)|(?<=\\dt[\\d:.]{5,12}))([-+])(0?\\d|1[0-4])(?::?([0-5]\\d))?(?![\\w:])"
                    + "|(?<![a-z])([a-z]+/[-a-z_/]+|" + String.join("|", SHORT_NAMES.keySet())
                    + ")(?![a-z]| apres.midi)");

    /** Takes {@link TimeWords#plain} text. One that names no zone is in the server's. */
    static TypedZone in(String text, @Nullable ZoneId server) {
        Matcher zone = ZONE.matcher(text);
        return zone.find()
                ? new TypedZone(ids(zone).map(ZoneId::of).toList(), zone.replaceFirst(" "))
                : new TypedZone(Stream.ofNullable(server).toList(), text);
    }

    private static Stream<String> ids(Matcher zone) {
        String name = zone.group(4);
        if (name == null) {
            String hours = (zone.group(2).length() == 1 ? "0" : "") + zone.group(2);
            return Stream.of(zone.group(1) + hours + (zone.group(3) == null ? "" : zone.group(3)));
        }
        return SHORT_NAMES.containsKey(name)
                ? Stream.of(SHORT_NAMES.get(name).split(" "))
                : ZoneId.getAvailableZoneIds().stream().filter(name::equalsIgnoreCase);
    }
}
