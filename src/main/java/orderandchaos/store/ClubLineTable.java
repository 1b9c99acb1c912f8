package orderandchaos.store;

import java.util.List;
import java.util.Optional;
import orderandchaos.play.standings.ClubLines;
import orderandchaos.play.standings.Ladder;
import orderandchaos.play.standings.LeaderboardKey;
import orderandchaos.play.standings.MatchRecord;
import orderandchaos.play.standings.Merit;
import orderandchaos.play.standings.StandingStore;
import orderandchaos.play.standings.WinLoss;

/** The lines of seasons and of the puzzle leaderboards. Triggers count the puzzles. */
record ClubLineTable(Database database, PlayerTable players) implements ClubLines {
    /** The puzzles' board reads as empty from the moment of a reset, although its lines take a while to delete. */
    private static final String ON_BOARD = """
             FROM club_line WHERE pool = ?1 AND ladder = ?2 AND period = ?3
            AND player_id NOT IN (SELECT player_id FROM unlisted WHERE server_id = ?1)
            AND NOT (?2 = 'PUZZLES' AND EXISTS (SELECT 1 FROM backlog WHERE kind = 'CLEAR' AND subject = ?1))
            """;

    /** Counts the games that meet a condition, for both sides and on up to two ladders. ?1 is 1 to add them, or -1 to subtract. */
    private static final String ADD = """
            INSERT INTO club_line (pool, ladder, period, player_id, wins, draws, losses)
            SELECT server_id, ladder, period, player_id,
                   ?1 * sum(victor = side), ?1 * sum(victor = 'DRAW'), ?1 * sum(victor NOT IN (side, 'DRAW'))
            FROM (SELECT server_id, ladder, side, iif(side = 'ORDER', order_id, chaos_id) AS player_id,
                         iif(ladder = 'MATCH_POINTS', replace(match_outcome, '_WINS', ''), winner) AS victor,
                         iif(end_order > %1$s, %1$s, (SELECT starts_after FROM season WHERE server_id = game.server_id
                             AND game.end_order BETWEEN starts_after + 1 AND last_game)) AS period
                  FROM game CROSS JOIN (SELECT 'ORDER' AS side UNION ALL SELECT 'CHAOS')
                            CROSS JOIN (SELECT 'WINS_OF_SEASON' AS ladder UNION ALL SELECT 'MATCH_POINTS')
                  WHERE %%s AND server_id != 0 AND iif(ladder = 'MATCH_POINTS', rated, mode = 'CHALLENGE' AND for_wins))
            WHERE victor IS NOT NULL AND period IS NOT NULL AND player_id IN (SELECT player_id FROM identity)
            GROUP BY server_id, ladder, period, player_id
            ON CONFLICT DO UPDATE
            SET wins = wins + excluded.wins, draws = draws + excluded.draws, losses = losses + excluded.losses
            """.formatted(SeasonTable.runningStart("game.server_id"));

    private static final String ADD_ONE = ADD.formatted("game.id = ?2");
    private static final String RUNNING_START = SeasonTable.runningStart("?1");

    @Override
    public Optional<Merit> find(LeaderboardKey board, long playerId) {
        return database.first(
                "SELECT *" + ON_BOARD + "AND player_id = ?4",
                ClubLineTable::read,
                board.pool(),
                board.ladder(),
                period(board),
                playerId);
    }

    @Override
    public List<StandingStore.Line> lines(LeaderboardKey board, long offset, int limit) {
        return database.list(
                "SELECT *" + ON_BOARD + "ORDER BY score DESC, player_id LIMIT ?4 OFFSET ?5",
                row -> new StandingStore.Line(players.byId(row.number("player_id"), board.pool()), read(row)),
                board.pool(),
                board.ladder(),
                period(board),
                limit,
                offset);
    }

    @Override
    public int size(LeaderboardKey board) {
        return database.count("SELECT count(*) AS n" + ON_BOARD, board.pool(), board.ladder(), period(board));
    }

    @Override
    public int place(LeaderboardKey board, Merit merit) {
        return database.count(
                "SELECT 1 + count(*) AS n" + ON_BOARD + "AND score > ?4",
                board.pool(),
                board.ladder(),
                period(board),
                merit.score());
    }

    /** The players in first place, unless nobody has scored. */
    List<Long> leaders(LeaderboardKey board) {
        return database.ids(
                "SELECT player_id AS id" + ON_BOARD + "AND score > 0 AND score = (SELECT score" + ON_BOARD
                        + "ORDER BY score DESC LIMIT 1)",
                board.pool(),
                board.ladder(),
                period(board));
    }

    @Override
    public void add(long gameId) {
        database.update(ADD_ONE, 1, gameId);
    }

    @Override
    public void subtract(long gameId) {
        database.update(ADD_ONE, -1, gameId);
        database.update("""
                DELETE FROM club_line WHERE wins + draws + losses <= 0
                AND player_id IN (SELECT order_id FROM game WHERE id = ?1 UNION SELECT chaos_id FROM game WHERE id = ?1)
                """, gameId);
    }

    @Override
    public void recount() {
        database.update("DELETE FROM club_line WHERE ladder != 'PUZZLES'");
        database.update(ADD.formatted("NOT voided"), 1);
    }

    @Override
    public int clearSome(long serverId, int limit) {
        return database.update("""
                DELETE FROM club_line WHERE (pool, ladder, period, player_id) IN (
                    SELECT pool, ladder, period, player_id FROM club_line WHERE pool = ?1 AND (ladder = 'PUZZLES'
                        OR period NOT IN (SELECT starts_after FROM season WHERE server_id = ?1 UNION ALL SELECT %s)) LIMIT ?2)
                """.formatted(RUNNING_START), serverId, limit);
    }

    @Override
    public void deleteOf(long playerId) {
        database.update("DELETE FROM club_line WHERE player_id = ?", playerId);
    }

    private long period(LeaderboardKey board) {
        return board.period() == LeaderboardKey.RUNNING_SEASON
                ? database.ids("SELECT " + RUNNING_START + " AS id", board.pool())
                        .get(0)
                : board.period();
    }

    private static Merit read(Row row) {
        int wins = row.integer("wins");
        return switch (row.constant("ladder", Ladder.class)) {
            case PUZZLES -> new Merit.Solved(wins);
            case MATCH_POINTS -> new Merit.Points(new MatchRecord(wins, row.integer("draws"), row.integer("losses")));
            default -> new Merit.Wins(new WinLoss(wins, row.integer("losses")));
        };
    }
}
