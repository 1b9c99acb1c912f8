package orderandchaos.standin;

/** A way for one request to go wrong. With {@code _AFTER}, the request takes effect and only its answer suffers. */
public enum Fault {
    /** A 429 that asks for a wait of one second. */
    RATE_LIMITED(false),
    /** A 403 with code 50013. */
    FORBIDDEN(false),
    /** JDA does not retry a 500. */
    ERROR_500(false),
    ERROR_500_AFTER(true),
    /** JDA retries a 502 three times, first after half a second. */
    ERROR_502(false),
    ERROR_502_AFTER(true),
    /** JDA retries it like a 502. */
    ERROR_503(false),
    /** The request is held until {@link Faults#release}, so later ones can overtake it. */
    SLOW(false),
    SLOW_AFTER(true),
    /** The request succeeds, and the gateway drops. */
    DROP_GATEWAY(true);

    final boolean takesEffectFirst;

    Fault(boolean takesEffectFirst) {
        this.takesEffectFirst = takesEffectFirst;
    }
}
