package orderandchaos.store;

import java.util.EnumMap;
import java.util.Map;
import orderandchaos.play.standings.Opposition;
import orderandchaos.play.standings.Tally;
import orderandchaos.play.standings.TallyStore;
import orderandchaos.play.standings.WinLoss;

/** Each player's tallies. */
public final class TallyTable implements TallyStore {
    private final Database database;

    public TallyTable(Database database) {
        this.database = database;
    }

    @Override
    public Map<Opposition, Tally> of(long playerId) {
        Map<Opposition, Tally> tallies = new EnumMap<>(Opposition.class);
        database.list(
                        "SELECT * FROM tally WHERE player_id = ?",
                        row -> Map.entry(row.constant("opposition", Opposition.class), read(row)),
                        playerId)
                .forEach(entry -> tallies.put(entry.getKey(), entry.getValue()));
        return tallies;
    }

    @Override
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

    @Override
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
