package orderandchaos.e2e;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.tournament.Format;

/** The kinds of game and event that a randomised run must have had, each with the rows that prove it. */
final class Coverage {
    private Coverage() {}

    static List<String> missingFrom(Sql sql) {
        Map<String, String> proofs = new LinkedHashMap<>();
        for (GameKind kind : GameKind.values()) {
            proofs.put(
                    kind.name(),
                    switch (kind) {
                        case TOURNAMENT -> "game WHERE binding AND mode = 'CHALLENGE'";
                        case LADDER -> "game WHERE rung IS NOT NULL AND moves != ''";
                        default -> "game WHERE match_game IS NULL AND mode = '" + kind + "'";
                    });
        }
        proofs.put("result", "game WHERE winner IS NOT NULL");
        proofs.put("rating", "rating");

        proofs.put(
                "match",
                "game WHERE match_game = 2 AND rung IS NULL AND first_game NOT IN (SELECT match_id FROM fixture)");
        for (Format format : Format.values()) {
            String finished = " JOIN tournament ON tournament.id = tournament_id AND state = 'FINISHED' AND format = '"
                    + format + "'";
            proofs.put(format + " match", "fixture JOIN game ON first_game = match_id" + finished);
            proofs.put(format + " forfeit", "pairing" + finished + " WHERE verdict LIKE '%FORFEIT'");
        }
        proofs.put("no-show", "entrant WHERE misses > 0 OR presence = 'ABSENT'");
        proofs.put("leaver", "entrant WHERE presence = 'LEFT'");
        proofs.values().removeIf(rows -> sql.number("SELECT count(*) FROM " + rows) > 0);
        return List.copyOf(proofs.keySet());
    }
}
