package orderandchaos.e2e;

import java.util.List;

/** The part of the {@link Audit} that checks tournaments. */
record TournamentAudit(Sql sql) {
    private static final String FLAWS = """
            WITH seat AS (SELECT first AS seed, second AS opponent, verdict LIKE 'FIRST%' OR verdict = 'BYE' AS won, * FROM pairing
                          UNION ALL SELECT second, first, verdict LIKE 'SECOND%', * FROM pairing),
            entry AS (SELECT seat.*, format, player_id FROM seat
                      JOIN entrant USING (tournament_id, seed) JOIN tournament ON tournament.id = tournament_id WHERE seed != 0)
            SELECT tournament_id, 'pairs a player twice in a round' FROM entry
            GROUP BY tournament_id, round, seed HAVING count(*) > 1
            UNION SELECT tournament_id, 'repeats a pairing' FROM entry WHERE opponent != 0
            GROUP BY tournament_id, seed, opponent HAVING count(*) > 1
            UNION SELECT tournament_id, 'pairs a player who is knocked out' FROM entry one JOIN entry later USING (tournament_id, seed)
            WHERE one.format = 'KNOCKOUT' AND later.round > one.round AND NOT one.won AND one.verdict != 'DRAW'
            UNION SELECT tournament_id, 'has left a pairing behind' FROM pairing JOIN tournament ON id = tournament_id
            WHERE verdict = 'PENDING' AND (pairing.round < tournament.round OR state = 'FINISHED')
            UNION SELECT tournament_id, 'has a champion who withdrew or never played' FROM final_line JOIN entrant USING (tournament_id, seed)
            WHERE champion AND (presence != 'IN' OR NOT EXISTS (SELECT 1 FROM seat
                WHERE (seat.tournament_id, seat.seed) = (entrant.tournament_id, entrant.seed) AND verdict IN ('FIRST_WINS', 'SECOND_WINS', 'DRAW')))
            UNION SELECT tournament_id, 'has a title that is not its winners''' FROM final_line JOIN entrant USING (tournament_id, seed)
                JOIN title USING (tournament_id)
            WHERE final_line.champion != EXISTS (SELECT 1 FROM champion WHERE title_id = title.id AND champion.player_id = entrant.player_id)
            UNION SELECT id, 'waits for nothing' FROM tournament WHERE state = 'RUNNING' AND NOT paused AND NOT EXISTS (
                SELECT 1 FROM pairing WHERE tournament_id = tournament.id AND verdict = 'PENDING' AND (deadline IS NOT NULL
                    OR EXISTS (SELECT 1 FROM game WHERE match_id IN (id, first_game) AND ending IS NULL)))
            UNION SELECT tournament_id, 'has a result that is not its match''s' FROM entry JOIN game ON first_game = match_id
            WHERE NOT voided AND NOT corrected AND match_outcome IS NOT NULL AND (player_id NOT IN (order_id, chaos_id) OR iif(
                match_outcome = 'DRAW',
                verdict != 'DRAW' AND format != 'KNOCKOUT',
                won != (player_id = iif(match_outcome = 'ORDER_WINS', order_id, chaos_id))))
            """;

    List<String> findings() {
        return sql.rows(FLAWS, row -> "Tournament " + row.getLong(1) + " " + row.getString(2));
    }
}
