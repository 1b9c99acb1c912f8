package orderandchaos.play.server;

import static java.util.Objects.requireNonNullElse;

import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import orderandchaos.play.Pace;
import orderandchaos.play.Place;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import org.jspecify.annotations.Nullable;

/**
 * What a server's managers have decided.
 *
 * @param channels where games may be played; anywhere if empty
 * @param chosenPace the default clock; null until a manager chooses one
 * @param deleted the channels that no longer exist. They stay listed, or losing the last would open every channel.
 * @param zone in which start times are read; null until a manager chooses one
 */
public record ServerRules(
        List<Long> channels,
        @Nullable Pace chosenPace,
        boolean crossServer,
        List<Long> deleted,
        @Nullable ZoneId zone) {
    public static final ServerRules DEFAULT = new ServerRules(List.of(), null, true, List.of(), null);

    /** The clock of a game that asks for none. */
    public Pace pace() {
        return requireNonNullElse(chosenPace, Pace.FIFTEEN_MINUTES);
    }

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
