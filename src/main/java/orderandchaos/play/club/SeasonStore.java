package orderandchaos.play.club;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.play.game.Game;
import orderandchaos.play.standings.LeaderboardKey;
import org.jspecify.annotations.Nullable;

/** Seasons as stored. */
public interface SeasonStore {
    Season running(long serverId);

    Optional<Season> ended(long serverId, int number);

    /** The season in which a server's game ended; none if a reset has emptied it since. */
    Optional<Season> holding(Game game);

    /** Whether anyone has a line in its tables. */
    boolean hasResults(Season season);

    /** The players in first place on one of its tables, unless nobody has scored there. */
    List<Long> leaders(LeaderboardKey table);

    /** Stores the running season as ended. It keeps the games that ended before {@code cutOff}. */
    void end(Season running, Cadence by, Instant at, Instant cutOff);

    /** Null leaves the end of seasons to the managers. */
    void plan(long serverId, Cadence cadence, @Nullable Instant turn);

    /** The servers whose turn has come. */
    List<Long> due(Instant now, int limit);
}
