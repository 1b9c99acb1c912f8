package orderandchaos.play.watch;

import orderandchaos.play.message.TrackedMessage;
import orderandchaos.play.visibility.VisibleChannels;

/**
 * A spectator's private board.
 *
 * @param visible the channels of the game that they could see at their latest click
 */
public record Watch(TrackedMessage message, long gameId, VisibleChannels visible, State state) {
    /** Whether the board follows its game, or why it has stopped. */
    public enum State {
        FOLLOWING,
        /** Its token is about to expire, and nothing else reaches a private message. */
        EXPIRED,
        STOPPED,
        /** Its spectator has opened too many others. */
        DISPLACED,
        /** The game is over, or out of sight. */
        DONE
    }
}
