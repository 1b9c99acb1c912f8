package orderandchaos.store;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import orderandchaos.engine.solver.Solver;
import orderandchaos.play.Place;
import orderandchaos.play.Post;
import orderandchaos.play.club.Bulletin;
import orderandchaos.play.club.BulletinStore;
import org.jspecify.annotations.Nullable;

/** Home channels, and the messages that have yet to be posted. */
public final class BulletinTable extends KeptTable implements BulletinStore {
    private final PlayerTable players;

    public BulletinTable(Database database, PlayerTable players) {
        super(database, "bulletin");
        this.players = players;
    }

    @Override
    public Optional<Post> home(long serverId) {
        return database.first(
                "SELECT * FROM home WHERE server_id = ? AND channel_id != 0",
                row -> {
                    long channelId = row.number("channel_id");
                    return new Post(
                            new Place(serverId, channelId, channelId, Place.Access.MEMBER),
                            0,
                            false,
                            null,
                            new HouseRulesTable(database)
                                    .language(serverId)
                                    .orElseGet(() -> Locale.forLanguageTag(row.text("language"))));
                },
                serverId);
    }

    @Override
    public void setHome(long serverId, long channelId, Locale language) {
        database.update("""
                INSERT INTO home (server_id, channel_id, language) VALUES (?1, ?2, ?3)
                ON CONFLICT DO UPDATE SET channel_id = ?2, language = ?3
                """, serverId, channelId, language);
    }

    @Override
    public List<Long> awaitingPuzzle(LocalDate day, int limit) {
        return database.ids(
                "SELECT server_id AS id FROM home WHERE channel_id != 0 AND last_daily < ? LIMIT ?",
                day.toEpochDay(),
                limit);
    }

    @Override
    public boolean takePuzzle(long serverId, LocalDate day) {
        return 0
                < database.update(
                        "UPDATE home SET last_daily = ?2 WHERE server_id = ?1 AND last_daily < ?2",
                        serverId,
                        day.toEpochDay());
    }

    @Override
    public List<Solver> solvers(long serverId, LocalDate day) {
        return database.list(
                """
                SELECT player_id, misses FROM puzzle_visit CROSS JOIN puzzle_attempt USING (player_id, day)
                WHERE server_id = ?1 AND day = ?2 AND stage = 'SOLVED'
                  AND player_id NOT IN (SELECT player_id FROM unlisted WHERE server_id = ?1)
                ORDER BY id
                """,
                row -> new Solver(players.byId(row.number("player_id"), serverId), !row.flag("misses")),
                serverId,
                day.toString());
    }

    @Override
    public void add(Post post, Bulletin.Kind kind, long subject, Instant due, Instant expires) {
        database.update(
                "INSERT INTO bulletin (" + Columns.POST + ", language, kind, subject, retry_at, expires) VALUES ("
                        + Columns.POST_VALUES + ", ?, ?, ?, ?, ?)",
                Columns.values(post, post.language(), kind, subject, due, expires));
    }

    @Override
    public Optional<Bulletin> find(long id) {
        return database.first("SELECT * FROM bulletin WHERE id = ?", BulletinTable::read, id);
    }

    @Override
    public List<Bulletin> lostIn(long serverId) {
        return database.list(
                "SELECT * FROM bulletin WHERE server_id = ? AND lost AND kind != 'WELCOME' ORDER BY id",
                BulletinTable::read,
                serverId);
    }

    @Override
    public void address(long id, Post post, @Nullable Instant triedAt) {
        database.update(
                "UPDATE bulletin SET channel_id = ?2, parent_id = ?2, language = ?3, tried_at = ?4 WHERE id = ?1",
                id,
                post.place().channelId(),
                post.language(),
                triedAt);
    }

    @Override
    public void delete(long id) {
        database.update("DELETE FROM bulletin WHERE id = ?", id);
    }

    @Override
    public void drawn(long id, int version) {
        super.drawn(id, version);
        database.update("DELETE FROM bulletin WHERE id = ? AND (NOT lost OR kind = 'WELCOME')", id);
    }

    private static Bulletin read(Row row) {
        return new Bulletin(
                kept(row),
                row.constant("kind", Bulletin.Kind.class),
                row.number("subject"),
                row.instant("expires"),
                row.flag("tried_at") ? row.instant("tried_at") : null);
    }
}
