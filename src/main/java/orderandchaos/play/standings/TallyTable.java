package orderandchaos.play.standings;

import java.util.EnumMap;
import java.util.Map;
import orderandchaos.db.Database;
import orderandchaos.db.Row;
import orderandchaos.play.result.WinLoss;

/** Each player's tallies. */
public record TallyTable(Database database) {

    /** In the order of {@link Opposition}. */
    public Map<Opposition, Tally> of(long playerId) {
        Map<Opposition, Tally> tallies = new EnumMap<>(Opposition.class);
        database.list(
                        "SELECT * FROM tally WHERE player_id = ?",
                        row -> Map.entry(row.constant("opposition", Opposition.class), read(row)),
                        playerId)
                .forEach(entry -> tallies.put(entry.getKey(), entry.getValue()));
        return tallies;
    }

    public void save(long playerId, Opposition opposition, Tally tally) {
        database.update(
                "INSERT OR REPLACE INTO tally VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                playerId,
                opposition,
                tally.asOrder().wins(),
                tally.asOrder().losses(),
                tally.asChaos().wins(),
                tally.asChaos().losses(),
                tally.streak(),
                tally.bestStreak(),
                tally.quickestWin(),
                tally.oldPerfect());
    }

    public void deleteOf(long playerId) {
        database.update("DELETE FROM tally WHERE player_id = ?", playerId);
    }

    private static Tally read(Row row) {
        return new Tally(
                new WinLoss(row.integer("order_wins"), row.integer("order_losses")),
                new WinLoss(row.integer("chaos_wins"), row.integer("chaos_losses")),
                row.integer("streak"),
                row.integer("best_streak"),
                row.integer("quickest_win"),
                row.flag("old_perfect"));
    }
}
