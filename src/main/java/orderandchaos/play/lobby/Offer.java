package orderandchaos.play.lobby;

import java.time.Instant;
import orderandchaos.play.Pace;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.SideChoice;
import org.jspecify.annotations.Nullable;

/**
 * A player's standing offer of a game, and the message that shows it.
 *
 * @param lingering whether a quick match has waited long enough to be offered the AI
 */
public record Offer(
        long id, Player host, Terms terms, MessageRef ref, Instant expires, State state, boolean lingering) {
    public enum State {
        OPEN,
        TAKEN,
        DECLINED,
        WITHDRAWN,
        EXPIRED
    }

    /** What is offered, and to whom. */
    public sealed interface Terms {
        Pace pace();

        /** Whether it is for a match rather than a single game. */
        default boolean match() {
            return false;
        }
    }

    /** Open to anyone in the channel when there is no {@code target}; {@code side} is the host's, in game 1 of a match. */
    public record Challenge(@Nullable Player target, SideChoice side, Pace pace, Stakes stakes, boolean match)
            implements Terms {}

    public record Invite(InviteCode code, Pace pace, boolean match) implements Terms {}

    public record QuickMatch(Pace pace) implements Terms {}

    public enum Stakes {
        RATED,
        UNRATED,
        /** Unrated, because this pair has had its rated games for the day. */
        CAPPED
    }

    public boolean isOpenAt(Instant now) {
        return state == State.OPEN && now.isBefore(expires);
    }

    /** Whether this is an accepted challenge, whose message must never be drawn as an offer again. */
    public boolean isBoard() {
        return becomesBoard(state);
    }

    boolean becomesBoard(State next) {
        return next == State.TAKEN && terms instanceof Challenge;
    }
}
