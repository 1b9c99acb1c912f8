package orderandchaos.rating;

/** One game as a player saw it, with the opponent's rating from before it. There are no draws. */
public record Result(Rating opponent, boolean won) {}
