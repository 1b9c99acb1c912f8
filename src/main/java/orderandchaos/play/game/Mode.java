package orderandchaos.play.game;

/** How a game came about. */
public enum Mode {
    CHALLENGE,
    INVITE,
    QUICK_MATCH,
    AI,
    PASS_AND_PLAY;

    /** Whether the players may be in different servers. */
    public boolean crossesServers() {
        return this == INVITE || this == QUICK_MATCH;
    }

    public boolean isBetweenPeople() {
        return this != AI && this != PASS_AND_PLAY;
    }
}
