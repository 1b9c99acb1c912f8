package orderandchaos.play.game;

/** How a game came about. */
public enum GameKind {
    CHALLENGE,
    INVITE,
    QUICK_MATCH,
    TOURNAMENT,
    /** Against one of the four levels. */
    AI,
    LADDER,
    PASS_AND_PLAY;

    /** Whether the players may be in different servers. */
    public boolean crossesServers() {
        return this == INVITE || this == QUICK_MATCH;
    }

    public boolean isBetweenPeople() {
        return !isAgainstAi() && this != PASS_AND_PLAY;
    }

    public boolean isAgainstAi() {
        return this == AI || this == LADDER;
    }

    /** Whether its match cannot be aborted, has no rematch, and uses none of a pair's daily cap. */
    public boolean isBinding() {
        return this == TOURNAMENT || this == LADDER;
    }
}
