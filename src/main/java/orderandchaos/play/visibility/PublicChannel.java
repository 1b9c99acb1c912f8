package orderandchaos.play.visibility;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import orderandchaos.rules.Side;

/**
 * A channel in which a game is public: it has had a board there that everyone could see, or its tournament is held there.
 *
 * @param sides the seats that are shown there as their players see them; none once the board has moved on
 */
public record PublicChannel(long serverId, long channelId, Set<Side> sides) {
    public boolean isCurrent() {
        return !sides.isEmpty();
    }

    /** The seats whose view of the names someone has who can see all of these. */
    public static Set<Side> readers(List<PublicChannel> channels) {
        return channels.stream().flatMap(channel -> channel.sides().stream()).collect(Collectors.toSet());
    }
}
