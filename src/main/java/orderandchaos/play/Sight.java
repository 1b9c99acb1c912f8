package orderandchaos.play;

import java.util.List;
import java.util.Set;

/**
 * The channels that someone is known to be able to read.
 *
 * @param place where they are
 * @param channels that place's channel, and any others of its server
 */
public record Sight(Place place, Set<Long> channels) {
    public static Sight onlyOf(Place place) {
        return new Sight(place, Set.of(place.channelId()));
    }

    public List<Venue> among(List<Venue> venues) {
        return venues.stream()
                .filter(venue -> channels.contains(venue.channelId()))
                .toList();
    }
}
