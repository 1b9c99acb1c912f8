package orderandchaos.rating;

/** One game or match as a player saw it, with the opponent's rating from before it. Only a match can be drawn. */
public record Result(Rating opponent, boolean won, boolean drawn) {
    public Result {
        if (won && drawn) {
            throw new IllegalArgumentException("a result cannot be both won and drawn");
        }
    }

    public Result(Rating opponent, boolean won) {
        this(opponent, won, false);
    }
}
