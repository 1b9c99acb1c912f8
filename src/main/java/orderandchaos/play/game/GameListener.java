package orderandchaos.play.game;

/** Hears, after the commit, of the changes that no caller is waiting to draw: an AI move, a reminder, a timeout. */
@FunctionalInterface
public interface GameListener {
    void changed(long gameId);
}
