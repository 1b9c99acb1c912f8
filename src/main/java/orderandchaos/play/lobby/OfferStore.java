package orderandchaos.play.lobby;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.play.KeptStore;
import orderandchaos.play.Player;
import orderandchaos.play.Post;
import org.jspecify.annotations.Nullable;

/** Offers as stored. */
public interface OfferStore extends KeptStore {
    Offer add(Player host, Offer.Terms terms, Post post, Instant now, Instant expires);

    Optional<Offer> find(long offerId);

    Optional<Offer> withCode(InviteCode code);

    List<Offer> openOf(long hostId);

    /** The open quick matches, longest waiting first. */
    List<Offer> queue();

    /** When the host made each challenge to this target since then that did not become a game, earliest first. */
    List<Instant> unansweredChallenges(long hostId, long targetId, Instant since);

    /**
     * Closes an offer only if it is still open, so one of any number of claims succeeds.
     *
     * @param redrawAt when to redraw its message unless that is confirmed earlier; null if the message needs no redraw
     */
    boolean close(long offerId, Offer.State state, @Nullable Instant redrawAt);

    @Override
    void reach(long offerId, Post post);

    @Override
    void redrawAt(long offerId, Instant when);

    /** Expires offers, marks the quick matches made before {@code lingeringSince}, and outdates their messages. */
    void expire(Instant now, Instant lingeringSince);

    /** Whether {@link #expire} would change anything, or a retry is due. */
    boolean anyDue(Instant now, Instant lingeringSince);

    void deleteClosedBefore(Instant expiry);

    /** Deletes the offers from and to this player. */
    void deleteOf(long playerId);
}
