package orderandchaos.play.result;

/** Matches won, drawn and lost. */
public record MatchRecord(int wins, int draws, int losses) {
    public static final MatchRecord NONE = new MatchRecord(0, 0, 0);

    public int matches() {
        return wins + draws + losses;
    }

    public MatchRecord plus(MatchRecord other) {
        return new MatchRecord(wins + other.wins, draws + other.draws, losses + other.losses);
    }
}
