package orderandchaos.play.watch;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import orderandchaos.db.Database;
import orderandchaos.db.Row;
import orderandchaos.play.PersonalData;
import orderandchaos.play.message.MessageColumns;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.message.TrackedMessageTable;
import orderandchaos.play.visibility.PublicGameTable;
import orderandchaos.play.visibility.VisibleChannels;

/** Spectators and their boards. There are few enough boards to be searched without an index. */
public final class WatchTable extends TrackedMessageTable implements PersonalData {
    /** The live game of the row {@code spectator}: the one that was watched, or game 2 of its match. */
    public static final String LIVE_GAME =
            "(game.id = spectator.game_id OR game.first_game = spectator.game_id) AND game.ending IS NULL";

    /** Changes with whatever a spectator is shown of the row {@code game}. */
    private static final String STAMP = "json_array(revision, deadline, ending)";

    private static final String FOLLOWING = "state = 'FOLLOWING'";
    private static final String OF_FINISHED = "spectator WHERE NOT EXISTS (SELECT 1 FROM game WHERE " + LIVE_GAME + ")";

    public WatchTable(Database database) {
        super(database, "watch");
    }

    public Optional<Watch> find(long id) {
        List<Long> seenIn = database.ids("SELECT value AS id FROM watch, json_each(seen_in) WHERE watch.id = ?", id);
        return message(id)
                .flatMap(message -> database.first(
                        "SELECT game_id, state FROM watch WHERE id = ?",
                        row -> new Watch(
                                message,
                                row.number("game_id"),
                                new VisibleChannels(message.ref().place(), Set.copyOf(seenIn)),
                                row.constant("state", Watch.State.class)),
                        id));
    }

    /** Makes that message the player's board for the game, whatever it was before, and gives the board's id. */
    public long put(long playerId, long gameId, MessageRef ref, List<Long> seenIn) {
        long id = database.ids(
                        "INSERT INTO watch (" + MessageColumns.REF
                                + ", language, player_id, game_id, seen_in, state) VALUES ("
                                + MessageColumns.REF_VALUES + ", ?, ?, ?, ?, 'FOLLOWING')"
                                + " ON CONFLICT DO UPDATE SET seen_in = excluded.seen_in RETURNING id",
                        MessageColumns.values(ref, ref.language(), playerId, gameId, PublicGameTable.json(seenIn)))
                .get(0);
        reach(id, ref);
        return id;
    }

    /** Stores the game that the board is to show, and where that game stands now. */
    public void update(long id, long gameId, Watch.State state) {
        database.update(
                "UPDATE watch SET game_id = ?2, state = ?3, stamp = (SELECT " + STAMP
                        + " FROM game WHERE game.id = ?2) WHERE id = ?1",
                id,
                gameId,
                state);
    }

    /** The player's boards that follow a game, the one that was last clicked first. */
    public List<Long> followingFor(long playerId) {
        return database.ids(
                "SELECT id FROM watch WHERE player_id = ? AND " + FOLLOWING + " ORDER BY token_expires DESC, id DESC",
                playerId);
    }

    public int countFollowing() {
        return database.count("SELECT count(*) AS n FROM watch WHERE " + FOLLOWING);
    }

    public int countFollowingIn(long serverId) {
        return database.count("SELECT count(*) AS n FROM watch WHERE server_id = ? AND " + FOLLOWING, serverId);
    }

    /** The following boards whose game has changed, or whose token or game ends by that time. The least redrawn come first. */
    public List<Long> behind(Instant expiringBy, Instant endedBy, int limit) {
        return database.ids(
                "SELECT watch.id FROM watch CROSS JOIN game ON game.id = game_id WHERE " + FOLLOWING + " AND (stamp != "
                        + STAMP + " OR token_expires <= ? OR ended_at <= ?) ORDER BY version LIMIT ?",
                expiringBy,
                endedBy,
                limit);
    }

    @Override
    public void drawn(long id, int version) {
        super.drawn(id, version);
        database.update("DELETE FROM watch WHERE id = ? AND version = ? AND NOT " + FOLLOWING, id, version);
    }

    /** A private message that is out of reach has been dismissed. If not, its next click stores it anew. */
    @Override
    public void lose(long id) {
        database.update("DELETE FROM watch WHERE id = ?", id);
    }

    public void addSpectator(long playerId, long gameId) {
        database.update("INSERT OR IGNORE INTO spectator VALUES (?, ?)", playerId, gameId);
    }

    /** Whether {@link #sweep} has anything to delete. */
    public boolean hasLeftovers(Instant now) {
        return 0
                < database.count(
                        "SELECT EXISTS (SELECT 1 FROM watch WHERE token_expires <= ?) OR EXISTS (SELECT 1 FROM "
                                + OF_FINISHED + ") AS n",
                        now);
    }

    /** Deletes the boards whose tokens have expired, and the spectators of games and matches that are over. */
    public void sweep(Instant now) {
        database.update("DELETE FROM watch WHERE token_expires <= ?", now);
        database.update("DELETE FROM " + OF_FINISHED);
    }

    @Override
    public Map<String, Object> export(long playerId) {
        return Map.of(
                "watching",
                Map.of(
                        "games",
                        database.ids("SELECT game_id AS id FROM spectator WHERE player_id = ?", playerId),
                        "boards",
                        database.list("SELECT * FROM watch WHERE player_id = ?", WatchTable::exported, playerId)));
    }

    @Override
    public void forget(long playerId) {
        database.update("DELETE FROM watch WHERE player_id = ?", playerId);
        database.update("DELETE FROM spectator WHERE player_id = ?", playerId);
    }

    private static Map<String, Object> exported(Row row) {
        return Map.of(
                "game", row.number("game_id"),
                "server_id", row.text("server_id"),
                "channel_id", row.text("channel_id"),
                "message_id", row.text("message_id"),
                "game_seen_in", row.text("seen_in"));
    }
}
