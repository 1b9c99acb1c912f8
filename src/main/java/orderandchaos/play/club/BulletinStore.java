package orderandchaos.play.club;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import orderandchaos.play.KeptStore;
import orderandchaos.play.Player;
import orderandchaos.play.Post;
import org.jspecify.annotations.Nullable;

/** Home channels and their bulletins, as stored. A bulletin that has been drawn is deleted, unless it is lost. */
public interface BulletinStore extends KeptStore {
    /** Someone who has solved a daily puzzle. */
    record Solver(Player player, boolean firstTry) {}

    /** A new message in the server's home channel, if it has one. */
    Optional<Post> home(long serverId);

    /** A {@code channelId} of 0 turns the home channel off. */
    void setHome(long serverId, long channelId, Locale language);

    /** The servers with a home channel that have had no bulletin for that day. */
    List<Long> awaitingPuzzle(LocalDate day, int limit);

    /** Notes that the server has had that day's. False if it had already. */
    boolean takePuzzle(long serverId, LocalDate day);

    /** The listed players who opened that day's puzzle in the server and solved it, in the order in which they began. */
    List<Solver> solvers(long serverId, LocalDate day);

    void add(Post post, Bulletin.Kind kind, long subject, Instant due, Instant expires);

    Optional<Bulletin> find(long id);

    /** Oldest first. */
    List<Bulletin> lostIn(long serverId);

    /** Settles where and in which language it is posted, and when that was first tried. */
    void address(long id, Post post, @Nullable Instant triedAt);

    void delete(long id);
}
