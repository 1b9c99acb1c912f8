package orderandchaos.play.leaderboard;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import orderandchaos.db.Database;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.PlayerTable;

/** Reads the leaderboards, a page at a time. */
public record Leaderboards(
        Database database, PlayerTable players, StandingTable lines, ClubLineTable clubLines, Clock clock) {

    /** A line of a board. Equals share a place. */
    public record Placed(int place, Player player, LeaderboardScore score) {}

    /**
     * A page, counted from 0.
     *
     * @param size the number of players on the whole board
     * @param own the asker's line, whichever page it is on
     */
    public record LeaderboardPage(
            Leaderboard board,
            RankingKind kind,
            Period period,
            int number,
            int size,
            List<Placed> lines,
            Optional<Placed> own) {
        public int pages() {
            return lastPage(kind, size) + 1;
        }
    }

    /** A server's most wins, or outside servers the global rating. If that is empty, the AI's or the ladder's stands in. */
    public LeaderboardPage opening(long userId, long serverId) {
        LeaderboardPage people =
                page(userId, serverId, serverId == 0 ? Leaderboard.GLOBAL : Leaderboard.WINS, Period.ALL, 0);
        if (people.size() > 0) {
            return people;
        }
        return Stream.of(Leaderboard.AI, Leaderboard.LADDER)
                .map(board -> page(userId, serverId, board, Period.ALL, 0))
                .filter(page -> page.size() > 0)
                .findFirst()
                .orElse(people);
    }

    /** The page asked for, or the last one if the board has shrunk. */
    public LeaderboardPage page(long userId, long serverId, Leaderboard asked, Period period, int wanted) {
        Leaderboard board = asked.seenFrom(serverId);
        Period offered = board.offers(period) ? period : Period.ALL;
        return page(userId, board, offered, board.key(serverId, offered, clock.instant()), wanted);
    }

    /** A page of one of a season's two tables, which passes for the board of matches or of wins. */
    public LeaderboardPage ofSeason(long userId, LeaderboardKey table, int wanted) {
        return page(
                userId,
                table.kind() == RankingKind.MATCH_POINTS ? Leaderboard.MATCH : Leaderboard.WINS,
                Period.SEASON,
                table,
                wanted);
    }

    /** Whether a player is on any of a server's leaderboards. Runs inside the caller's transaction. */
    public boolean lists(long serverId, long playerId) {
        return Stream.of(Leaderboard.values())
                .filter(board -> !board.isGlobal())
                .map(board -> board.key(serverId, Period.ALL, clock.instant()))
                .anyMatch(key -> rankings(key).find(key, playerId).isPresent());
    }

    private Rankings rankings(LeaderboardKey key) {
        return switch (key.kind().source()) {
            case DERIVED -> lines;
            case COUNTED -> clubLines;
        };
    }

    private LeaderboardPage page(long userId, Leaderboard board, Period period, LeaderboardKey key, int wanted) {
        Rankings rankings = rankings(key);
        return database.read(() -> {
            int size = rankings.size(key);
            int number = Math.max(0, Math.min(wanted, lastPage(key.kind(), size)));
            Optional<Placed> own = players.byUser(userId, key.pool())
                    .flatMap(player -> rankings.find(key, player.id())
                            .map(score -> new Placed(rankings.place(key, score), player, score)));
            return new LeaderboardPage(
                    board,
                    key.kind(),
                    period,
                    number,
                    size,
                    lines(rankings, key, number * key.kind().pageSize()),
                    own);
        });
    }

    private static List<Placed> lines(Rankings rankings, LeaderboardKey key, int offset) {
        List<Placed> placed = new ArrayList<>();
        for (Rankings.RankedPlayer line : rankings.lines(key, offset, key.kind().pageSize())) {
            LeaderboardScore score = line.score();
            int place;
            if (placed.isEmpty()) {
                place = rankings.place(key, score);
            } else {
                Placed above = placed.get(placed.size() - 1);
                boolean tied = above.score().sortKey() == score.sortKey()
                        && above.score().tiebreak() == score.tiebreak();
                place = tied ? above.place() : offset + placed.size() + 1;
            }
            placed.add(new Placed(place, line.player(), score));
        }
        return placed;
    }

    private static int lastPage(RankingKind kind, int size) {
        return Math.max(0, size - 1) / kind.pageSize();
    }
}
