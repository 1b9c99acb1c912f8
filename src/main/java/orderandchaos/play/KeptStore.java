package orderandchaos.play;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** One kind of {@link Kept} message, as stored. */
public interface KeptStore {
    Optional<Kept> message(long id);

    /** Outdates the message, to be redrawn at that time unless a redraw is confirmed earlier. */
    void redrawAt(long id, Instant when);

    /** The outdated messages whose retry is due, earliest first. */
    List<Long> due(Instant now, int limit);

    /** Moves the next retry, if the message is outdated. */
    void retryAt(long id, Instant when);

    /** Has no effect if the message has been outdated again since that version. */
    void drawn(long id, int version);

    /** Stores a way to reach the message, which is then no longer lost. */
    void reach(long id, Post post);

    void lose(long id);

    List<Sending> sendings(long id, int part);

    /** Those of the message itself are deleted by {@link #reach}. */
    void addSending(long id, Sending sending);

    void deleteSending(long id, Sending sending);
}
