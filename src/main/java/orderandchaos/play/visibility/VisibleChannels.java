package orderandchaos.play.visibility;

import java.util.List;
import java.util.Set;
import orderandchaos.play.Place;

/**
 * The channels that someone is known to be able to read.
 *
 * @param place where they are
 * @param channels that place's channel, and any others of its server
 */
public record VisibleChannels(Place place, Set<Long> channels) {
    public static VisibleChannels onlyOf(Place place) {
        return new VisibleChannels(place, Set.of(place.channelId()));
    }

    public List<PublicChannel> among(List<PublicChannel> candidates) {
        return candidates.stream()
                .filter(channel -> channels.contains(channel.channelId()))
                .toList();
    }
}
