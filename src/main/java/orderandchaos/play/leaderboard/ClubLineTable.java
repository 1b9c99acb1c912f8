package orderandchaos.play.leaderboard;

import java.util.List;
import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.db.Row;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.play.result.MatchRecord;
import orderandchaos.play.result.WinLoss;

/**
 * The lines of seasons and of the puzzle leaderboards. The generated column {@code score} must equal each line's
 * {@link LeaderboardScore#sortKey}.
 */
public record ClubLineTable(Database database, PlayerTable players) implements Rankings {
    /** The puzzles' board reads as empty from the moment of a reset, although its lines take a while to delete. */
    private static final String ON_BOARD = """
             FROM club_line WHERE pool = ?1 AND ladder = ?2 AND period = ?3
            AND player_id NOT IN (SELECT player_id FROM unlisted WHERE server_id = ?1)
            AND NOT (?2 = 'PUZZLES' AND EXISTS (SELECT 1 FROM backlog WHERE kind = 'CLEAR' AND subject = ?1))
            """;

    /** SQL for the {@code end_order} after which the running season of the server ?1 starts. */
    public static final String RUNNING_START = """
            max(coalesce((SELECT last_game FROM season WHERE server_id = ?1 ORDER BY number DESC LIMIT 1), 0),
                coalesce((SELECT end_order FROM fresh_start WHERE server_id = ?1), 0))
            """;

    @Override
    public Optional<LeaderboardScore> find(LeaderboardKey board, long playerId) {
        return database.first(
                "SELECT *" + ON_BOARD + "AND player_id = ?4",
                ClubLineTable::read,
                board.pool(),
                board.kind(),
                period(board),
                playerId);
    }

    @Override
    public List<Rankings.RankedPlayer> lines(LeaderboardKey board, long offset, int limit) {
        return database.list(
                "SELECT *" + ON_BOARD + "ORDER BY score DESC, player_id LIMIT ?4 OFFSET ?5",
                row -> new Rankings.RankedPlayer(players.byId(row.number("player_id"), board.pool()), read(row)),
                board.pool(),
                board.kind(),
                period(board),
                limit,
                offset);
    }

    @Override
    public int size(LeaderboardKey board) {
        return database.count("SELECT count(*) AS n" + ON_BOARD, board.pool(), board.kind(), period(board));
    }

    @Override
    public int place(LeaderboardKey board, LeaderboardScore score) {
        return database.count(
                "SELECT 1 + count(*) AS n" + ON_BOARD + "AND score > ?4",
                board.pool(),
                board.kind(),
                period(board),
                score.sortKey());
    }

    /** The players in first place, unless nobody has scored. */
    public List<Long> leaders(LeaderboardKey board) {
        return database.ids(
                "SELECT player_id AS id" + ON_BOARD + "AND score > 0 AND score = (SELECT score" + ON_BOARD
                        + "ORDER BY score DESC LIMIT 1)",
                board.pool(),
                board.kind(),
                period(board));
    }

    /** Adds to a line's counters, and deletes a line that is back at nothing. */
    public void add(LeaderboardKey board, long playerId, int wins, int draws, int losses) {
        database.update("""
                INSERT INTO club_line (pool, ladder, period, player_id, wins, draws, losses) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
                ON CONFLICT DO UPDATE SET wins = wins + ?5, draws = draws + ?6, losses = losses + ?7
                """, board.pool(), board.kind(), board.period(), playerId, wins, draws, losses);
        if (wins + draws + losses < 0) {
            database.update("DELETE FROM club_line WHERE player_id = ? AND wins + draws + losses <= 0", playerId);
        }
    }

    /** Deletes up to so many of the lines that a reset has made obsolete, and returns how many that were. */
    public int clearSome(long serverId, int limit) {
        return database.update("""
                DELETE FROM club_line WHERE (pool, ladder, period, player_id) IN (
                    SELECT pool, ladder, period, player_id FROM club_line WHERE pool = ?1 AND (ladder = 'PUZZLES'
                        OR period NOT IN (SELECT starts_after FROM season WHERE server_id = ?1 UNION ALL SELECT %s)) LIMIT ?2)
                """.formatted(RUNNING_START), serverId, limit);
    }

    public void deleteOf(long playerId) {
        database.update("DELETE FROM club_line WHERE player_id = ?", playerId);
    }

    private long period(LeaderboardKey board) {
        return board.period() == LeaderboardKey.RUNNING_SEASON
                ? database.ids("SELECT " + RUNNING_START + " AS id", board.pool())
                        .get(0)
                : board.period();
    }

    private static LeaderboardScore read(Row row) {
        int wins = row.integer("wins");
        RankingKind kind = row.constant("ladder", RankingKind.class);
        return switch (kind) {
            case PUZZLES -> new LeaderboardScore.Count(wins);
            case MATCH_POINTS ->
                new LeaderboardScore.Points(new MatchRecord(wins, row.integer("draws"), row.integer("losses")));
            case WINS_OF_SEASON -> new LeaderboardScore.Wins(new WinLoss(wins, row.integer("losses")));
            default -> throw new IllegalStateException("no score is counted for " + kind);
        };
    }
}
