package orderandchaos.play.standings;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.play.Sight;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.PublicGame;

/** The finished games, as the standings read them. Lists hold only games that count, in the order of their ends. */
public interface ResultStore {
    /** A game that has a winner, even if it has been voided. */
    Optional<GameResult> find(long gameId);

    /** The player's games that ended after that one. */
    List<GameResult> ofPlayer(long playerId, long endOrder, int limit);

    /** The people who have a game in that server that ended after that one. */
    List<Long> playersAfter(long serverId, long endOrder);

    /** The games that move a pool's Order and Chaos ratings and ended after that one. */
    List<GameResult> ratedAfter(long serverId, long endOrder, int limit);

    boolean isForgotten(long playerId);

    /**
     * The other games between this one's players that ended since then and went on a board of wins. A match is one game, and
     * this game's own match and binding ones are none.
     */
    int countForWinsBeside(long gameId, Instant since);

    /** Stores that a game does not count on the boards of wins. */
    void keepOffWins(long gameId);

    /** A player's wins and losses against another. Quick matches are left out, as they would identify an anonymous opponent. */
    WinLoss headToHead(long playerId, long opponentId);

    /** The same in the games that were public in these channels. */
    WinLoss headToHead(long playerId, long opponentId, Sight sight);

    /** A player's games that were public in these channels, other than quick matches. */
    List<GameResult> seenIn(long playerId, Sight sight);

    /** A player's finished games, whether or not they count, latest first. */
    List<Game> history(long playerId, long offset, int limit);

    /** Those of them that were public, with the player's name, in these channels. */
    List<PublicGame> publicHistory(long playerId, Sight sight, long offset, int limit);

    /** The {@link GameResult#endOrder} after which a server's boards begin. */
    long freshStart(long serverId);

    /** From now on a server's boards begin after the game that ended last. */
    void startAfresh(long serverId);
}
