package orderandchaos.play.message;

import java.time.Instant;

/**
 * A request that may have posted a message. It is stored before it is made, and until the message's id is.
 *
 * @param part 0 for a {@link TrackedMessage} itself, or the number of a ping beside it
 * @param mark tells the message from the bot's others in that channel
 * @param byToken whether it was a follow-up, which has no nonce
 */
public record PostAttempt(int part, Instant at, int mark, boolean byToken) {}
