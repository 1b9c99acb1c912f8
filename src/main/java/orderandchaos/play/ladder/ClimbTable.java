package orderandchaos.play.ladder;

import orderandchaos.db.Database;
import orderandchaos.db.Row;
import orderandchaos.play.game.Ending;
import orderandchaos.rules.MatchOutcome;

/** Reads climbs off the games. A match is judged by its game 2, or by game 1 if there is no other. */
public record ClimbTable(Database database) {
    private static final String ATTEMPTS = """
            SELECT one.rung, one.server_id, one.end_order, one.voided OR last.voided AS voided,
                   last.ending, last.match_outcome, last.assisted
            FROM game AS one INDEXED BY game_on_ladder
            CROSS JOIN game AS last ON last.id = coalesce((SELECT id FROM game WHERE first_game = one.id), one.id)
            WHERE one.order_id = ? AND one.rung IS NOT NULL AND one.match_game = 1 AND last.ending IS NOT NULL
            ORDER BY one.id
            """;

    public Climb of(long playerId) {
        return new Climb(database.list(ATTEMPTS, ClimbTable::read, playerId));
    }

    /** Marks a match, by its game 1, as one whose pass is announced. */
    void announcePass(long gameId) {
        database.update("UPDATE game SET announces_pass = 1 WHERE id = ?", gameId);
    }

    public boolean announcesPass(long gameId) {
        return database.count("SELECT count(*) AS n FROM game WHERE id = ? AND announces_pass", gameId) > 0;
    }

    boolean latestAnnouncesPass(long playerId) {
        return database.first("""
                SELECT announces_pass FROM game INDEXED BY game_on_ladder
                WHERE order_id = ? AND rung IS NOT NULL AND match_game = 1 ORDER BY id DESC LIMIT 1
                """, row -> row.flag("announces_pass"), playerId).orElse(false);
    }

    private static Attempt read(Row row) {
        int rung = row.integer("rung");
        AttemptResult result = AttemptResult.of(
                rung,
                row.constant("ending", Ending.class),
                row.flag("voided"),
                row.constantOrNull("match_outcome", MatchOutcome.class),
                row.flag("assisted"));
        return new Attempt(rung, row.number("server_id"), row.number("end_order"), result);
    }
}
