package orderandchaos.play.club;

import orderandchaos.play.visibility.VisibleChannels;

/** What a title is won in. */
public sealed interface Contest permits Season, Contest.Tournament {
    /** Whether those who can read these channels of its server may know of it. */
    default boolean isSeenIn(VisibleChannels visible) {
        return !(this instanceof Tournament tournament) || visible.channels().contains(tournament.channelId());
    }

    record Tournament(long id, String name, long channelId) implements Contest {}
}
