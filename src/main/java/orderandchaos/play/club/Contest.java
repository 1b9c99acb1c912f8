package orderandchaos.play.club;

import orderandchaos.play.visibility.VisibleChannels;

/** What a title is won in. */
public sealed interface Contest permits Season, Contest.OfTournament {
    /** Whether those who can read these channels of its server may know of it. */
    default boolean isSeenIn(VisibleChannels visible) {
        return !(this instanceof OfTournament tournament) || visible.channels().contains(tournament.channelId());
    }

    record OfTournament(long id, String name, long channelId) implements Contest {}
}
