package orderandchaos.play.watch;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.play.KeptStore;
import orderandchaos.play.PersonalData;
import orderandchaos.play.Post;
import orderandchaos.play.Sight;
import orderandchaos.play.Venue;
import orderandchaos.play.game.PublicGame;

/** Spectators and their boards. A board that has stopped is deleted once it has been drawn so. */
public interface WatchStore extends KeptStore, PersonalData {
    /** The live games that are public in these channels: those of tournaments, then those between people, newest first. */
    List<PublicGame> live(Sight sight, long offset, int limit);

    List<Venue> venuesOf(long gameId);

    Optional<String> tournamentOf(long gameId);

    Optional<Watch> find(long id);

    /** Makes that message the player's board for the game, whatever it was before, and gives the board's id. */
    long put(long playerId, long gameId, Post post, List<Long> seenIn);

    /** Stores the game that the board is to show, and where that game stands now. */
    void update(long id, long gameId, Watch.State state);

    /** The player's boards that follow a game, the one that was last clicked first. */
    List<Long> followingFor(long playerId);

    int countFollowing();

    int countFollowingIn(long serverId);

    /** The following boards whose game has changed, or whose token or game ends by that time. The least redrawn come first. */
    List<Long> behind(Instant expiringBy, Instant endedBy, int limit);

    void addSpectator(long playerId, long gameId);

    /** Whether {@link #sweep} has anything to delete. */
    boolean hasLeftovers(Instant now);

    /** Deletes the boards whose tokens have expired, and the spectators of games and matches that are over. */
    void sweep(Instant now);
}
