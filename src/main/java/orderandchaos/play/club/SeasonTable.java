package orderandchaos.play.club;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.db.Row;
import orderandchaos.play.game.Game;
import orderandchaos.play.leaderboard.ClubLineTable;
import orderandchaos.play.leaderboard.LeaderboardKey;
import orderandchaos.play.leaderboard.RankingKind;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.PlayerTable;
import org.jspecify.annotations.Nullable;

/** The seasons that have ended, and when the running ones will. */
public record SeasonTable(Database database, PlayerTable players) {
    private static final String RUNNING = """
            SELECT (SELECT coalesce(max(number), 0) + 1 FROM season WHERE server_id = ?1) AS number, %s AS starts_after,
                   coalesce((SELECT cadence FROM season_plan WHERE server_id = ?1), 'BY_HAND') AS cadence,
                   (SELECT turn FROM season_plan WHERE server_id = ?1) AS turn
            """.formatted(ClubLineTable.RUNNING_START);

    public Season running(long serverId) {
        return database.list(
                        RUNNING,
                        row -> {
                            Cadence cadence = row.constant("cadence", Cadence.class);
                            return new Season(
                                    serverId,
                                    row.integer("number"),
                                    row.number("starts_after"),
                                    true,
                                    cadence,
                                    cadence == Cadence.BY_HAND ? null : row.instant("turn"));
                        },
                        serverId)
                .get(0);
    }

    public Optional<Season> ended(long serverId, int number) {
        return database.first(
                "SELECT * FROM season WHERE server_id = ? AND number = ? AND number > 0",
                SeasonTable::read,
                serverId,
                number);
    }

    /** The season in which a server's game ended; none if a reset has emptied it since. */
    public Optional<Season> holding(Game game) {
        long endOrder = database.ids("SELECT end_order AS id FROM game WHERE id = ?", game.id())
                .get(0);
        return Optional.of(running(game.setup().serverId()))
                .filter(season -> endOrder > season.startsAfter())
                .or(() -> database.first(
                        "SELECT * FROM season WHERE server_id = ? AND ? BETWEEN starts_after + 1 AND last_game",
                        SeasonTable::read,
                        game.setup().serverId(),
                        endOrder));
    }

    /** Whether anyone has a line in its tables. */
    public boolean hasResults(Season season) {
        return !database.ids("""
                SELECT player_id AS id FROM club_line
                WHERE pool = ? AND ladder IN ('WINS_OF_SEASON', 'MATCH_POINTS') AND period = ? LIMIT 1
                """, season.serverId(), season.startsAfter()).isEmpty();
    }

    /** The players in first place on one of its tables, unless nobody has scored there. */
    public List<Long> leaders(LeaderboardKey table) {
        return new ClubLineTable(database, players).leaders(table);
    }

    /** Stores the running season as ended. It keeps the games that ended before {@code cutOff}. The season takes at least one place in the order of endings, or the next would share its lines. */
    public void end(Season running, Cadence by, Instant at, Instant cutOff) {
        database.update("""
                INSERT INTO season VALUES (?1, ?2, ?3, coalesce(
                    (SELECT end_order FROM game WHERE end_order > ?3 AND ended_at < ?6 ORDER BY end_order DESC LIMIT 1),
                    ?3 + 1), ?4, ?5)
                """, running.serverId(), running.number(), running.startsAfter(), by, at, cutOff);
    }

    /** Has one of a player's matches count for other points. A forgotten player has no line. */
    public void rescore(Season season, Player player, double before, double after) {
        if (!player.isForgotten()) {
            new ClubLineTable(database, players)
                    .add(
                            season.table(RankingKind.MATCH_POINTS),
                            player.id(),
                            change(1, before, after),
                            change(0.5, before, after),
                            change(0, before, after));
        }
    }

    /** Null leaves the end of seasons to the managers. */
    public void plan(long serverId, Cadence cadence, @Nullable Instant turn) {
        if (turn == null) {
            database.update("DELETE FROM season_plan WHERE server_id = ?", serverId);
        } else {
            database.update("INSERT OR REPLACE INTO season_plan VALUES (?, ?, ?)", serverId, cadence, turn);
        }
    }

    /** The servers whose turn has come. */
    public List<Long> due(Instant now, int limit) {
        return database.ids(
                "SELECT server_id AS id FROM season_plan WHERE turn <= ? ORDER BY turn LIMIT ?", now, limit);
    }

    private static Season read(Row row) {
        return new Season(
                row.number("server_id"),
                row.integer("number"),
                row.number("starts_after"),
                false,
                row.constant("cadence", Cadence.class),
                row.instant("ended_at"));
    }

    /** By how much the count of matches with that score changes. */
    private static int change(double score, double before, double after) {
        return (after == score ? 1 : 0) - (before == score ? 1 : 0);
    }
}
