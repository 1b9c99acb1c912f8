package orderandchaos.play.tournament;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.play.KeptStore;

/** The messages of tournaments, as stored. */
public interface NoticeStore extends KeptStore {
    /** Adds one that is outdated. Its id and version are ignored. */
    void add(Notice notice, Instant retryAt);

    Optional<Notice> find(long id);

    /** Oldest first, like the lists below. */
    List<Notice> of(long tournamentId, Notice.Kind kind);

    List<Notice> outdatedOf(long tournamentId);

    List<Notice> readBy(long playerId);

    /** Makes the card an old one, and deletes the older ones that have been told so. */
    void retireCard(long tournamentId, Instant retryAt);

    void delete(long id);
}
