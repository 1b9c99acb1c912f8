package orderandchaos.rating;

/** One game or match as a player saw it, with the opponent's rating from before it. Only a match can be drawn. */
record RatedResult(Rating opponent, boolean won, boolean drawn) {
    RatedResult {
        if (won && drawn) {
            throw new IllegalArgumentException("a result cannot be both won and drawn");
        }
    }
}
