package orderandchaos.play.server;

import java.util.List;
import java.util.Optional;
import orderandchaos.play.Pace;
import orderandchaos.play.Place;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;

/**
 * What a server's managers have decided.
 *
 * @param channels where games may be played; anywhere if empty
 * @param deleted those of them that no longer exist. They stay listed, or losing the last would open every channel.
 */
public record ServerRules(List<Long> channels, Pace pace, boolean crossServer, List<Long> deleted) {
    public static final ServerRules DEFAULT = new ServerRules(List.of(), Pace.FIFTEEN_MINUTES, true, List.of());

    /** The allowed channels that still exist. */
    public List<Long> openChannels() {
        return channels.stream().filter(channel -> !deleted.contains(channel)).toList();
    }

    /** Why no game may start in that place, if none may. Threads and forum posts follow the channel that holds them. */
    public Optional<Refusal> objectionTo(Place place) {
        if (channels.isEmpty() || channels.contains(place.channelId()) || channels.contains(place.parentId())) {
            return Optional.empty();
        }
        List<Long> open = openChannels();
        return Optional.of(open.isEmpty() ? Because.NO_CHANNEL_LEFT : new Refusal.WrongChannel(open.get(0)));
    }
}
