package orderandchaos.play.message;

/**
 * A message that the bot keeps current, such as a board or an offer.
 *
 * <pre>
 *                change: version + 1
 *   CURRENT  ----------------------->  OUTDATED  --- no answer, or a 5xx: tried again after
 *      ^                                |  |  ^                           5 s, then every 30 s,
 *      '----- that version is drawn ----'  |  '-------------------------- and after a restart
 *                                          | Discord refuses
 *                                          v
 *                                        LOST: no retries, but one try for each change.
 *                                              A try that lands, or a click, ends this state.
 * </pre>
 *
 * A board counts as drawn only once the ping beside it is right too. Until then it is outdated but {@code shown}: its
 * retries repeat the ping alone, and the clock does not take it to be behind.
 */
public record TrackedMessage(long id, MessageRef ref, int version, boolean lost) {
    /** Whether it is not known to exist and be within reach. */
    public boolean isUnconfirmed() {
        return lost || !ref.exists();
    }
}
