package orderandchaos.play.club;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.db.Row;
import orderandchaos.play.Place;
import orderandchaos.play.message.MessageColumns;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.message.TrackedMessageTable;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.play.server.ServerRulesTable;
import org.jspecify.annotations.Nullable;

/** Home channels, and the messages that have yet to be posted. */
public final class BulletinTable extends TrackedMessageTable {
    /** Someone who has solved a daily puzzle. */
    public record SolvedBy(Player player, boolean firstTry) {}

    private final PlayerTable players;

    public BulletinTable(Database database, PlayerTable players) {
        super(database, "bulletin");
        this.players = players;
    }

    /** A new message in the server's home channel, if it has one. */
    public Optional<MessageRef> home(long serverId) {
        return database.first(
                "SELECT * FROM home WHERE server_id = ? AND channel_id != 0",
                row -> {
                    long channelId = row.number("channel_id");
                    return new MessageRef(
                            new Place(serverId, channelId, channelId, Place.Access.MEMBER),
                            0,
                            false,
                            null,
                            new ServerRulesTable(database)
                                    .language(serverId)
                                    .orElseGet(() -> Locale.forLanguageTag(row.text("language"))));
                },
                serverId);
    }

    /** A {@code channelId} of 0 turns the home channel off. */
    public void setHome(long serverId, long channelId, Locale language) {
        database.update("""
                INSERT INTO home (server_id, channel_id, language) VALUES (?1, ?2, ?3)
                ON CONFLICT DO UPDATE SET channel_id = ?2, language = ?3
                """, serverId, channelId, language);
    }

    /** The servers with a home channel that have had no bulletin for that day. */
    public List<Long> awaitingPuzzle(LocalDate day, int limit) {
        return database.ids(
                "SELECT server_id AS id FROM home WHERE channel_id != 0 AND last_daily < ? LIMIT ?",
                day.toEpochDay(),
                limit);
    }

    /** Notes that the server has had that day's. False if it had already. */
    public boolean takePuzzle(long serverId, LocalDate day) {
        return 0
                < database.update(
                        "UPDATE home SET last_daily = ?2 WHERE server_id = ?1 AND last_daily < ?2",
                        serverId,
                        day.toEpochDay());
    }

    /** The listed players who opened that day's puzzle in the server and solved it, in the order in which they began. */
    public List<SolvedBy> solvers(long serverId, LocalDate day) {
        return database.list(
                """
                SELECT player_id, misses FROM puzzle_visit CROSS JOIN puzzle_attempt USING (player_id, day)
                WHERE server_id = ?1 AND day = ?2 AND stage = 'SOLVED'
                  AND player_id NOT IN (SELECT player_id FROM unlisted WHERE server_id = ?1)
                ORDER BY id
                """,
                row -> new SolvedBy(players.byId(row.number("player_id"), serverId), !row.flag("misses")),
                serverId,
                day.toString());
    }

    public void add(MessageRef ref, Bulletin.Kind kind, long subject, Instant due, Instant expires) {
        database.update(
                "INSERT INTO bulletin (" + MessageColumns.REF
                        + ", language, kind, subject, retry_at, expires) VALUES (" + MessageColumns.REF_VALUES
                        + ", ?, ?, ?, ?, ?)",
                MessageColumns.values(ref, ref.language(), kind, subject, due, expires));
    }

    public Optional<Bulletin> find(long id) {
        return database.first("SELECT * FROM bulletin WHERE id = ?", BulletinTable::read, id);
    }

    /** Oldest first. */
    public List<Bulletin> lostIn(long serverId) {
        return database.list(
                "SELECT * FROM bulletin WHERE server_id = ? AND lost AND kind IN ('DAILY_PUZZLE', 'RESULT') ORDER BY id",
                BulletinTable::read,
                serverId);
    }

    /** Settles where and in which language it is posted, and when that was first tried. */
    public void address(long id, MessageRef ref, @Nullable Instant triedAt) {
        database.update(
                "UPDATE bulletin SET channel_id = ?2, parent_id = ?3, language = ?4, tried_at = ?5 WHERE id = ?1",
                id,
                ref.place().channelId(),
                ref.place().parentId(),
                ref.language(),
                triedAt);
    }

    public void delete(long id) {
        database.update("DELETE FROM bulletin WHERE id = ?", id);
    }

    @Override
    public void drawn(long id, int version) {
        super.drawn(id, version);
        database.update(
                "DELETE FROM bulletin WHERE id = ? AND (NOT lost OR kind NOT IN ('DAILY_PUZZLE', 'RESULT'))", id);
    }

    private static Bulletin read(Row row) {
        return new Bulletin(
                tracked(row),
                row.constant("kind", Bulletin.Kind.class),
                row.number("subject"),
                row.instant("expires"),
                row.flag("tried_at") ? row.instant("tried_at") : null);
    }
}
