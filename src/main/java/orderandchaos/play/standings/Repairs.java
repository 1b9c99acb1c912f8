package orderandchaos.play.standings;

import java.util.List;
import java.util.function.ToLongFunction;
import orderandchaos.play.Transactions;
import orderandchaos.play.standings.Backlog.Job;
import orderandchaos.play.standings.Backlog.Kind;

/**
 * Starts the jobs of the {@link Backlog} and does them a slice at a time, inside the caller's write. A job's first slice
 * is done at once, which for most players and servers is all of it.
 */
public record Repairs(
        Backlog backlog,
        ResultStore results,
        StandingStore standings,
        ClubLines clubLines,
        Credits credits,
        Heights heights,
        Ratings ratings,
        MatchRatings matchRatings) {
    /** Slices are small, because every move that arrives meanwhile waits for one or two. */
    static final int GAMES_IN_A_SLICE = 100;

    private static final int ROWS_IN_A_SLICE = 500;

    /** Changing a player's lines costs several times as much as rating a game. */
    private static final int PLAYERS_IN_A_SLICE = 30;

    /** Outside a transaction: does up to so many slices of the backlog, each in a write of its own. */
    public void catchUp(Transactions transactions, int slices) {
        for (int slice = 0; slice < slices && transactions.read(backlog::next).isPresent(); slice++) {
            transactions.run(() -> backlog.next().ifPresent(this::advance));
        }
    }

    void forget(long playerId) {
        backlog.remove(Kind.RECOUNT, playerId);
        credits.clear(playerId);
        standings.deleteOf(playerId);
        clubLines.deleteOf(playerId);
    }

    void recount(long playerId) {
        if (!results.isForgotten(playerId)) {
            advance(restartCount(playerId));
        }
    }

    /** Starts a {@link Kind#RERATE} or {@link Kind#RERATE_MATCHES}, or takes one that is under way back to that game. */
    void rerate(Kind kind, long pool, long after) {
        long reached = backlog.find(kind, pool).map(Job::doneUpTo).orElse(after);
        advance(new Job(kind, pool, Math.min(reached, after)));
    }

    void clear(long serverId) {
        backlog.remove(Kind.RERATE, serverId);
        backlog.remove(Kind.RERATE_MATCHES, serverId);
        advance(new Job(Kind.CLEAR, serverId, 0));
    }

    /** Does one slice of a job, and stores what is left of it. */
    private void advance(Job job) {
        long subject = job.subject();
        switch (job.kind()) {
            case CLEAR -> clearSome(job);
            case RECOUNT -> {
                List<GameResult> slice = results.ofPlayer(subject, job.doneUpTo(), GAMES_IN_A_SLICE);
                credits.add(subject, slice);
                if (job.doneUpTo() == 0) {
                    heights.publish(subject);
                }
                note(job, slice, GameResult::endOrder);
            }
            case RERATE -> rerateSome(job);
            case RERATE_MATCHES -> {
                List<MatchStore.Rated> slice =
                        matchRatings.matches().ratedAfter(subject, job.doneUpTo(), GAMES_IN_A_SLICE);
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
        List<GameResult> slice = results.ratedAfter(job.subject(), job.doneUpTo(), GAMES_IN_A_SLICE);
        int players = 0;
        for (GameResult result : slice) {
            players += ratings.replay(job.subject(), result);
            if (players >= PLAYERS_IN_A_SLICE) {
                backlog.save(new Job(job.kind(), job.subject(), result.endOrder()));
                return;
            }
        }
        note(job, slice, GameResult::endOrder);
    }

    private void clearSome(Job job) {
        long serverId = job.subject();
        if (standings.deleteSome(serverId, ROWS_IN_A_SLICE) == ROWS_IN_A_SLICE
                || clubLines.clearSome(serverId, ROWS_IN_A_SLICE) == ROWS_IN_A_SLICE
                || ratings.deleteSome(serverId, ROWS_IN_A_SLICE) == ROWS_IN_A_SLICE) {
            backlog.save(job);
            return;
        }
        backlog.remove(Kind.CLEAR, serverId);
        // The games that have ended since the reset were kept off its boards, and go on them now.
        long reset = results.freshStart(serverId);
        results.playersAfter(serverId, reset).stream()
                .filter(playerId -> !results.isForgotten(playerId))
                .forEach(playerId -> backlog.save(restartCount(playerId)));
        rerate(Kind.RERATE, serverId, reset);
        rerate(Kind.RERATE_MATCHES, serverId, reset);
    }

    private <T> void note(Job job, List<T> slice, ToLongFunction<T> endOrder) {
        if (slice.size() < GAMES_IN_A_SLICE) {
            backlog.remove(job.kind(), job.subject());
        } else {
            backlog.save(new Job(job.kind(), job.subject(), endOrder.applyAsLong(slice.get(slice.size() - 1))));
        }
    }
}
