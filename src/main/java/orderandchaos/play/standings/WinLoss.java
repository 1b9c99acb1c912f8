package orderandchaos.play.standings;

/** Games won and lost; there are no draws. */
public record WinLoss(int wins, int losses) {
    static final WinLoss NONE = new WinLoss(0, 0);

    public int games() {
        return wins + losses;
    }

    WinLoss after(boolean won) {
        return won ? new WinLoss(wins + 1, losses) : new WinLoss(wins, losses + 1);
    }
}
