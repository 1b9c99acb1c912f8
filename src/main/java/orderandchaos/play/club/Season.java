package orderandchaos.play.club;

import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.Optional;
import orderandchaos.play.leaderboard.LeaderboardKey;
import orderandchaos.play.leaderboard.RankingKind;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of a server's games. Every server is in a season, the first from its first game on.
 *
 * @param startsAfter the place, in the order of endings, of the last game before it
 * @param cadence what has ended it, or is to
 * @param end null for a running season that only a manager ends
 */
public record Season(
        long serverId,
        int number,
        long startsAfter,
        boolean running,
        Cadence cadence,
        @Nullable Instant end) implements Contest {
    /** One of its two tables. */
    public LeaderboardKey table(RankingKind kind) {
        return new LeaderboardKey(serverId, kind, startsAfter);
    }

    /** The month with which it has ended by the calendar. */
    public Optional<YearMonth> lastMonth() {
        return Optional.ofNullable(end)
                .filter(any -> !running && cadence != Cadence.BY_HAND)
                .map(turn -> YearMonth.from(turn.atOffset(ZoneOffset.UTC)).minusMonths(1));
    }
}
