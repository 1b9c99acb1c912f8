package orderandchaos.play.learn;

import java.time.Instant;
import java.util.Optional;
import orderandchaos.play.KeptStore;
import orderandchaos.play.Post;

/** The messages that ask someone to wait, as stored. One that has been redrawn is deleted. */
public interface WaitStore extends KeptStore {
    long add(Post post, String again);

    Optional<String> again(long id);

    void remove(long id);

    boolean isAny();

    void outdateAll(Instant retryAt);
}
