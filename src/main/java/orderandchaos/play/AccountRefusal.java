package orderandchaos.play;

/** Refusals about standings, preferences, privacy and server management. */
public enum AccountRefusal implements Refusal {
    NOT_IN_SERVER
}
