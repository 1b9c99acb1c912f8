package orderandchaos.play.tournament;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import orderandchaos.play.Place;
import orderandchaos.play.Post;
import org.jspecify.annotations.Nullable;

/** Tournaments with their entrants and pairings, and who may organise them. */
public interface TournamentStore {
    /** Stores the terms of a new one, and gives its id. */
    long add(Tournaments.Plan plan, @Nullable Instant startsAt, Post home);

    Optional<Tournament> find(long id);

    /** A server's tournaments: those that are not over first, then the newest. */
    List<Long> in(long serverId);

    List<Long> unfinishedIn(long serverId);

    List<Long> enteredBy(long playerId);

    /** Those of {@link #enteredBy} that are not over, or in whose table the player has no line. */
    List<Long> toBeLeftBy(long playerId);

    /** The tournament that started a match, even if its pairing has been played again since. */
    Optional<Long> ofMatch(long matchId);

    /** Those whose start time, or one of whose check-in deadlines, has come. */
    List<Long> due(Instant now);

    void begin(long id, int rounds);

    /** Stores the next round. It fails if that round has been paired already. */
    void addRound(long id, int round, List<Pairing> pairings);

    /** Also closes every check-in. */
    void end(long id, Tournament.State state, Instant now);

    void move(long id, Post home);

    void save(long id, Entrant entrant);

    void deleteEntrant(long id, long playerId);

    void save(long id, Pairing pairing);

    void deletePairing(long id, Pairing pairing);

    /** Moves the check-in deadlines of the tournaments in such places, and gives those that had any. */
    List<Long> postpone(Duration by, Predicate<Place> places);

    Optional<Long> organiserRole(long serverId);

    void setOrganiserRole(long serverId, @Nullable Long roleId);
}
