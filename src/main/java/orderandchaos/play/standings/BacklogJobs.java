package orderandchaos.play.standings;

import java.util.List;
import java.util.function.ToLongFunction;
import orderandchaos.db.Database;
import orderandchaos.play.leaderboard.ClubLineTable;
import orderandchaos.play.leaderboard.StandingTable;
import orderandchaos.play.rating.MatchRatings;
import orderandchaos.play.rating.MatchTable;
import orderandchaos.play.rating.Ratings;
import orderandchaos.play.result.BacklogTable;
import orderandchaos.play.result.BacklogTable.Job;
import orderandchaos.play.result.BacklogTable.Kind;
import orderandchaos.play.result.GameResult;
import orderandchaos.play.result.ResultTable;

/**
 * Starts the jobs of the {@link BacklogTable} and does them a slice at a time, inside the caller's write. A job's first slice
 * is done at once, which for most players and servers is all of it.
 */
public record BacklogJobs(
        BacklogTable backlog,
        ResultTable results,
        StandingTable lines,
        ClubLineTable clubLines,
        PlayerTotals totals,
        LadderLeaderboard ladder,
        Ratings ratings,
        MatchRatings matchRatings) {
    /** Slices are small, because every move that arrives meanwhile waits for one or two. */
    static final int GAMES_IN_A_SLICE = 100;

    private static final int ROWS_IN_A_SLICE = 500;

    /** Changing a player's lines costs several times as much as rating a game. */
    private static final int PLAYERS_IN_A_SLICE = 30;

    /** Outside a transaction: does up to so many slices of the backlog, each in a write of its own. */
    public void catchUp(Database database, int slices) {
        for (int slice = 0; slice < slices && database.read(backlog::next).isPresent(); slice++) {
            database.run(() -> backlog.next().ifPresent(this::advance));
        }
    }

    void forget(long playerId) {
        backlog.remove(Kind.RECOUNT, playerId);
        totals.clear(playerId);
        lines.deleteOf(playerId);
        clubLines.deleteOf(playerId);
    }

    void recount(long playerId) {
        if (!results.isForgotten(playerId)) {
            advance(new Job(Kind.RECOUNT, playerId, 0));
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
                if (job.doneUpTo() == 0) {
                    totals.clear(subject);
                    ladder.publish(subject);
                }
                List<GameResult> slice = results.ofPlayer(subject, job.doneUpTo(), GAMES_IN_A_SLICE);
                totals.add(subject, slice);
                note(job, slice, GameResult::endOrder);
            }
            case RERATE -> rerateSome(job);
            case RERATE_MATCHES -> {
                List<MatchTable.Rated> slice =
                        matchRatings.matches().ratedAfter(subject, job.doneUpTo(), GAMES_IN_A_SLICE);
                slice.forEach(matchRatings::rate);
                note(job, slice, MatchTable.Rated::endOrder);
            }
        }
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
        if (lines.deleteSome(serverId, ROWS_IN_A_SLICE) == ROWS_IN_A_SLICE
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
                .forEach(playerId -> backlog.save(new Job(Kind.RECOUNT, playerId, 0)));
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
