package orderandchaos.play.standings;

import java.util.Optional;

/** The work on the standings that is too long for one write. It is stored, so that it goes on after a crash. */
public interface Backlog {
    /** In the order in which they are done. */
    enum Kind {
        /** Deletes a server's lines and ratings after a reset. Until then it has none, and gets no new ones. */
        CLEAR,
        /** Counts a player's games again from their first. Games that end meanwhile wait for their turn. */
        RECOUNT,
        /** Rates the later games of a pool again. */
        RERATE,
        /** Rates the later matches of a server again. */
        RERATE_MATCHES
    }

    /**
     * One piece of work.
     *
     * @param subject a player for {@link Kind#RECOUNT}, and otherwise a pool
     * @param doneUpTo the {@link GameResult#endOrder} after which it goes on
     */
    record Job(Kind kind, long subject, long doneUpTo) {}

    Optional<Job> find(Kind kind, long subject);

    Optional<Job> next();

    /** Replaces any job of the same kind and subject. */
    void save(Job job);

    void remove(Kind kind, long subject);
}
