package orderandchaos.play.club;

import orderandchaos.play.Sight;

/** What a title is won in. */
public sealed interface Contest permits Season, Contest.Tournament {
    /** Whether those who can read these channels of its server may know of it. */
    default boolean isSeenIn(Sight sight) {
        return !(this instanceof Tournament tournament) || sight.channels().contains(tournament.channelId());
    }

    record Tournament(long id, String name, long channelId) implements Contest {}
}
