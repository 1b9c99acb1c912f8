package orderandchaos.play;

/** Refusals about privacy and server management. */
public enum AccountRefusal implements Refusal {
    NOT_A_MANAGER,
    NOT_LIVE_HERE,
    NOT_COUNTED_HERE,
    NOTHING_STORED
}
