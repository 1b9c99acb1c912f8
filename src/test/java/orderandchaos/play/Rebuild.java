package orderandchaos.play;

import java.util.stream.Stream;
import orderandchaos.app.Play;
import orderandchaos.db.Database;

/** Derives all standings from nothing but the stored games, to compare with those that were kept game by game. */
public final class Rebuild {
    /** The seasons' tables by another method than the bot's. */
    private static final String SEASONS = """
            INSERT INTO club_line (pool, ladder, period, player_id, wins, draws, losses)
            SELECT server_id, ladder, period, player_id, sum(victor = side), sum(victor = 'DRAW'), sum(victor NOT IN (side, 'DRAW'))
            FROM (SELECT server_id, ladder, side, iif(side = 'ORDER', order_id, chaos_id) AS player_id,
                         iif(ladder = 'MATCH_POINTS', replace(match_outcome, '_WINS', ''), winner) AS victor,
                         iif(end_order > %1$s, %1$s,
                             (SELECT starts_after FROM season
                              WHERE server_id = game.server_id AND game.end_order BETWEEN starts_after + 1 AND last_game)) AS period
                  FROM game
                  CROSS JOIN (SELECT 'ORDER' AS side UNION ALL SELECT 'CHAOS')
                  CROSS JOIN (SELECT 'WINS_OF_SEASON' AS ladder UNION ALL SELECT 'MATCH_POINTS')
                  WHERE NOT voided AND server_id != 0 AND iif(ladder = 'MATCH_POINTS', rated, mode = 'CHALLENGE' AND for_wins))
            WHERE victor IS NOT NULL AND period IS NOT NULL AND player_id IN (SELECT player_id FROM identity)
            GROUP BY server_id, ladder, period, player_id
            """.formatted("""
            max(coalesce((SELECT last_game FROM season WHERE server_id = game.server_id ORDER BY number DESC LIMIT 1), 0),
                coalesce((SELECT end_order FROM fresh_start WHERE server_id = game.server_id), 0))
            """);

    private Rebuild() {}

    public static void standings(Play play) {
        Database database = play.database;
        database.run(() -> {
            Stream.of("backlog", "tally", "score_count", "standing", "rating", "club_line WHERE ladder != 'PUZZLES'")
                    .forEach(rows -> database.update("DELETE FROM " + rows));
            database.update(SEASONS);
            database.update("INSERT INTO backlog SELECT 'RECOUNT', player_id, 0 FROM identity");
            database.update("""
                    INSERT INTO backlog SELECT kind, pool, coalesce((SELECT end_order FROM fresh_start WHERE server_id = pool), 0)
                    FROM (SELECT DISTINCT server_id AS pool FROM game), (SELECT 'RERATE' AS kind UNION SELECT 'RERATE_MATCHES')
                    """);
        });
        play.jobs.catchUp(database, Integer.MAX_VALUE);
    }
}
