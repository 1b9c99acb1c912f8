package orderandchaos.play.standings;

import java.util.List;
import java.util.Optional;
import orderandchaos.rules.Line;

/** The leaderboards as stored. A player has one line on each ladder of a pool, for their latest period. */
public interface StandingStore extends Rankings {

    @Override
    Optional<Merit> find(LeaderboardKey board, long playerId);

    @Override
    List<Line> lines(LeaderboardKey board, long offset, int limit);

    @Override
    int size(LeaderboardKey board);

    @Override
    int place(LeaderboardKey board, Merit merit);

    void save(LeaderboardKey board, long playerId, Merit merit);

    void delete(LeaderboardKey board, long playerId);

    void deleteOf(long playerId);

    /** Deletes the player's lines on the boards of wins, of the AI and of the ladder. */
    void deleteUnratedOf(long playerId);

    /** Deletes up to so many of a pool's lines, and returns how many that were. */
    int deleteSome(long pool, int limit);

    /** Deletes the player's lines in one pool. */
    void deleteOf(long playerId, long pool);
}
