package orderandchaos.play.result;

/** Games won and lost; there are no draws. */
public record WinLoss(int wins, int losses) {
    public static final WinLoss NONE = new WinLoss(0, 0);

    public int games() {
        return wins + losses;
    }

    public WinLoss after(boolean won) {
        return won ? new WinLoss(wins + 1, losses) : new WinLoss(wins, losses + 1);
    }
}
