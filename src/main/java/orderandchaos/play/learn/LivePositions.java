package orderandchaos.play.learn;

import java.util.List;
import orderandchaos.rules.Board;

/** Where the games that are going on stand. */
public interface LivePositions {

    /** The positions of the live rated games that have at least so many stones. */
    List<Board> rated(int fewestStones);

    /** The positions of the live games of others that the player has watched, or whose match they have. */
    List<Board> watchedBy(long playerId);
}
