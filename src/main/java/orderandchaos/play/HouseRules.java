package orderandchaos.play;

import java.util.List;
import java.util.Optional;

/**
 * What a server's managers have decided.
 *
 * @param channels where games may be played; anywhere if empty
 */
public record HouseRules(List<Long> channels, Pace pace, boolean crossServer) {
    public static final HouseRules DEFAULT = new HouseRules(List.of(), Pace.FIFTEEN_MINUTES, true);

    /** Threads and forum posts follow the channel that holds them. */
    public Optional<Refusal> objectionTo(Place place) {
        return channels.isEmpty() || channels.contains(place.channelId()) || channels.contains(place.parentId())
                ? Optional.empty()
                : Optional.of(new Refusal.WrongChannel(channels.get(0)));
    }
}
