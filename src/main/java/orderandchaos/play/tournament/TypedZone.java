package orderandchaos.play.tournament;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The zone of a {@link StartTime}.
 *
 * @param summer whether its name claims summer time, as CEST does, or denies it; null if it says neither
 */
record TypedZone(ZoneId region, @Nullable Boolean summer) {
    private static final Pattern OFFSET = Pattern.compile("(?:utc|gmt)? ?([-+])(\\d\\d?)(?::?(\\d\\d))?");

    /** Only names that mean one place: CST, IST and BST each mean several. */
    private static final Map<String, TypedZone> SHORT_NAMES = Map.ofEntries(
            name("utc", "UTC", null),
            name("gmt", "UTC", null),
            name("z", "UTC", null),
            name("cet", "Europe/Paris", false),
            name("cest", "Europe/Paris", true),
            name("eet", "Europe/Athens", false),
            name("eest", "Europe/Athens", true),
            name("et", "America/New_York", null),
            name("est", "America/New_York", false),
            name("edt", "America/New_York", true),
            name("pt", "America/Los_Angeles", null),
            name("pst", "America/Los_Angeles", false),
            name("pdt", "America/Los_Angeles", true),
            name("jst", "Asia/Tokyo", null));

    /** Takes lower case. */
    static Optional<TypedZone> read(String typed) {
        Matcher offset = OFFSET.matcher(typed);
        if (offset.matches()) {
            int sign = offset.group(1).equals("-") ? -1 : 1;
            int minutes = Integer.parseInt(requireNonNullElse(offset.group(3), "0"));
            return Optional.of(new TypedZone(
                    ZoneOffset.ofHoursMinutes(sign * Integer.parseInt(offset.group(2)), sign * minutes), null));
        }
        return Optional.ofNullable(SHORT_NAMES.get(typed))
                .or(() -> ZoneId.getAvailableZoneIds().stream()
                        .filter(id -> id.contains("/") && id.equalsIgnoreCase(typed))
                        .findFirst()
                        .map(id -> new TypedZone(ZoneId.of(id), null)));
    }

    /** Empty where the clocks skip or repeat that time, and for EST in July, whose writer may well mean EDT. */
    Optional<Instant> instantOf(LocalDateTime time) {
        List<Instant> meanings = region.getRules().getValidOffsets(time).stream()
                .map(time::toInstant)
                .filter(instant -> summer == null || summer == region.getRules().isDaylightSavings(instant))
                .toList();
        return meanings.size() == 1 ? Optional.of(meanings.get(0)) : Optional.empty();
    }

    private static Map.Entry<String, TypedZone> name(String name, String region, @Nullable Boolean summer) {
        return Map.entry(name, new TypedZone(ZoneId.of(region), summer));
    }
}
