package orderandchaos.play.game;

/** How a game came about. */
public enum Mode {
    CHALLENGE,
    INVITE,
    QUICK_MATCH,
    AI,
    PASS_AND_PLAY;

    public boolean isBetweenPeople() {
        return this != AI && this != PASS_AND_PLAY;
    }
}
