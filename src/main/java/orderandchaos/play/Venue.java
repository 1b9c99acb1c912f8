package orderandchaos.play;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import orderandchaos.rules.Side;

/**
 * A channel in which a game is public: it has had a board there that everyone could see, or its tournament is held there.
 *
 * @param sides the seats that are shown there as their players see them; none once the board has moved on
 */
public record Venue(long serverId, long channelId, Set<Side> sides) {
    public boolean isCurrent() {
        return !sides.isEmpty();
    }

    /** The seats whose view of the names someone has who can see all of these. */
    public static Set<Side> readers(List<Venue> venues) {
        return venues.stream().flatMap(venue -> venue.sides().stream()).collect(Collectors.toSet());
    }
}
