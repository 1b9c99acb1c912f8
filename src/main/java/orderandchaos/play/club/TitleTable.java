package orderandchaos.play.club;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.db.Row;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.PlayerTable;

/** Titles and their holders. */
public record TitleTable(Database database, PlayerTable players) {
    private static final String HELD = """
             FROM title JOIN champion ON title_id = title.id WHERE NOT EXISTS (
                SELECT 1 FROM unlisted WHERE unlisted.server_id = title.server_id AND unlisted.player_id = champion.player_id)
            """;

    public long add(long serverId, Contest contest, Instant wonAt) {
        Contest.OfTournament tournament = contest instanceof Contest.OfTournament event ? event : null;
        return database.ids(
                        "INSERT INTO title (server_id, season, tournament_id, name, won_at) VALUES (?, ?, ?, ?, ?) RETURNING id",
                        serverId,
                        contest instanceof Season season ? season.number() : null,
                        tournament == null ? null : tournament.id(),
                        tournament == null ? null : tournament.name(),
                        wonAt)
                .get(0);
    }

    /** Replaces its holders. */
    public void award(long titleId, List<Long> playerIds) {
        database.update("DELETE FROM champion WHERE title_id = ?", titleId);
        playerIds.forEach(playerId -> database.update("INSERT INTO champion VALUES (?, ?)", titleId, playerId));
    }

    public Optional<Title> find(long titleId) {
        return database.first("SELECT * FROM title WHERE id = ?", this::read, titleId);
    }

    public Optional<Title> of(Season season) {
        return database.first(
                "SELECT * FROM title WHERE server_id = ? AND season = ?",
                this::read,
                season.serverId(),
                season.number());
    }

    public Optional<Long> ofTournament(long serverId, long tournamentId) {
        return database.first(
                "SELECT id FROM title WHERE server_id = ? AND tournament_id = ?",
                row -> row.number("id"),
                serverId,
                tournamentId);
    }

    /** Ascending, and with those who are off the leaderboards. */
    public List<Long> holderIds(long titleId) {
        return database.ids("SELECT player_id AS id FROM champion WHERE title_id = ? ORDER BY 1", titleId);
    }

    /** The server's latest title that anyone has won, even if they are off the leaderboards now. */
    public Optional<Title> latest(long serverId) {
        return database.first(
                "SELECT title.* FROM title JOIN champion ON title_id = id WHERE server_id = ? ORDER BY id DESC LIMIT 1",
                this::read,
                serverId);
    }

    /** The ids of the titles that a player holds in a server, latest first. */
    public List<Long> heldIn(long serverId, long playerId) {
        return database.ids(
                "SELECT id" + HELD + "AND server_id = ? AND player_id = ? ORDER BY id DESC", serverId, playerId);
    }

    /** How many titles a player holds in all servers. */
    public int countOf(long playerId) {
        return database.count("SELECT count(*) AS n" + HELD + "AND player_id = ?", playerId);
    }

    private Title read(Row row) {
        long id = row.number("id");
        long serverId = row.number("server_id");
        String name = row.textOrNull("name");
        Contest contest = name == null
                ? new SeasonTable(database, players)
                        .ended(serverId, row.integer("season"))
                        .orElseThrow()
                : tournament(row.number("tournament_id"), name);
        List<Player> holders = database.list(
                "SELECT player_id" + HELD + "AND id = ? ORDER BY player_id",
                holder -> players.byId(holder.number("player_id"), serverId),
                id);
        return new Title(id, contest, holders);
    }

    private Contest tournament(long id, String name) {
        long channelId = database.first(
                        "SELECT channel_id FROM tournament WHERE id = ?", row -> row.number("channel_id"), id)
                .orElse(0L);
        return new Contest.OfTournament(id, name, channelId);
    }
}
