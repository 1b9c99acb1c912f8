package orderandchaos.play.standings;

import java.util.List;
import java.util.function.ToLongFunction;
import orderandchaos.play.standings.Backlog.Job;
import orderandchaos.play.standings.Backlog.Kind;

/**
 * Starts the jobs of the {@link Backlog} and does them a slice at a time, inside the caller's write. A job's first slice
 * is done at once, which for most players and servers is all of it.
 */
record Repairs(Books books, Credits credits, Ratings ratings, MatchRatings matchRatings) {
    /** Slices are small, because every move that arrives meanwhile waits for one or two. */
    static final int GAMES_IN_A_SLICE = 100;

    private static final int ROWS_IN_A_SLICE = 500;

    /** Changing a player's lines costs several times as much as rating a game. */
    private static final int PLAYERS_IN_A_SLICE = 30;

    void recount(long playerId) {
        if (!books.results().isForgotten(playerId)) {
            advance(restartCount(playerId));
        }
    }

    /** Starts a {@link Kind#RERATE} or {@link Kind#RERATE_MATCHES}, or takes one that is under way back to that game. */
    void rerate(Kind kind, long pool, long after) {
        long reached = books.backlog().find(kind, pool).map(Job::doneUpTo).orElse(after);
        advance(new Job(kind, pool, Math.min(reached, after)));
    }

    void clear(long serverId) {
        books.backlog().remove(Kind.RERATE, serverId);
        books.backlog().remove(Kind.RERATE_MATCHES, serverId);
        advance(new Job(Kind.CLEAR, serverId, 0));
    }

    /** Does one slice of a job, and stores what is left of it. */
    void advance(Job job) {
        long subject = job.subject();
        switch (job.kind()) {
            case CLEAR -> clearSome(job);
            case RECOUNT -> {
                List<GameResult> slice = books.results().ofPlayer(subject, job.doneUpTo(), GAMES_IN_A_SLICE);
                credits.add(subject, slice);
                if (job.doneUpTo() == 0) {
                    new Heights(books).publish(subject);
                }
                note(job, slice, GameResult::endOrder);
            }
            case RERATE -> rerateSome(job);
            case RERATE_MATCHES -> {
                List<MatchStore.Rated> slice = books.matches().ratedAfter(subject, job.doneUpTo(), GAMES_IN_A_SLICE);
                slice.forEach(matchRatings::rate);
                note(job, slice, MatchStore.Rated::endOrder);
            }
        }
    }

    private Job restartCount(long playerId) {
        credits.clear(playerId);
        return new Job(Kind.RECOUNT, playerId, 0);
    }

    private void rerateSome(Job job) {
        List<GameResult> slice = books.results().ratedAfter(job.subject(), job.doneUpTo(), GAMES_IN_A_SLICE);
        int players = 0;
        for (GameResult result : slice) {
            players += ratings.replay(job.subject(), result);
            if (players >= PLAYERS_IN_A_SLICE) {
                books.backlog().save(new Job(job.kind(), job.subject(), result.endOrder()));
                return;
            }
        }
        note(job, slice, GameResult::endOrder);
    }

    private void clearSome(Job job) {
        long serverId = job.subject();
        if (books.standings().deleteSome(serverId, ROWS_IN_A_SLICE) == ROWS_IN_A_SLICE
                || books.standings().club().clearSome(serverId, ROWS_IN_A_SLICE) == ROWS_IN_A_SLICE
                || books.ratings().deleteSome(serverId, ROWS_IN_A_SLICE) == ROWS_IN_A_SLICE) {
            books.backlog().save(job);
            return;
        }
        books.backlog().remove(Kind.CLEAR, serverId);
        // The games that have ended since the reset were kept off its boards, and go on them now.
        long reset = books.results().freshStart(serverId);
        books.results().playersAfter(serverId, reset).stream()
                .filter(playerId -> !books.results().isForgotten(playerId))
                .forEach(playerId -> books.backlog().save(restartCount(playerId)));
        rerate(Kind.RERATE, serverId, reset);
        rerate(Kind.RERATE_MATCHES, serverId, reset);
    }

    private <T> void note(Job job, List<T> slice, ToLongFunction<T> endOrder) {
        if (slice.size() < GAMES_IN_A_SLICE) {
            books.backlog().remove(job.kind(), job.subject());
        } else {
            books.backlog().save(new Job(job.kind(), job.subject(), endOrder.applyAsLong(slice.get(slice.size() - 1))));
        }
    }
}
