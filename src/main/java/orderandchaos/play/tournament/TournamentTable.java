package orderandchaos.play.tournament;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import orderandchaos.db.Database;
import orderandchaos.db.Row;
import orderandchaos.play.Pace;
import orderandchaos.play.Place;
import orderandchaos.play.message.MessageColumns;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.pairing.Entrant;
import orderandchaos.play.pairing.Pairing;
import orderandchaos.play.pairing.PairingResult;
import orderandchaos.play.pairing.Standing;
import orderandchaos.play.player.PlayerTable;
import org.jspecify.annotations.Nullable;

/** Tournaments, their entrants and pairings, and each server's organiser role. */
public record TournamentTable(Database database, PlayerTable players) {

    /** Stores the terms of a new one, and gives its id. */
    public long add(Tournaments.Plan plan, MessageRef home) {
        return database.ids(
                        "INSERT INTO tournament (" + MessageColumns.REF
                                + ", language, name, format, pace, rounds) VALUES ("
                                + MessageColumns.REF_VALUES
                                + ", ?, ?, ?, ?, ?) RETURNING id",
                        MessageColumns.values(
                                home,
                                home.language(),
                                plan.name(),
                                plan.format(),
                                plan.pace().code(),
                                plan.rounds()))
                .get(0);
    }

    public Optional<Tournament> find(long id) {
        return database.first(
                "SELECT *, coalesce(ended_at, starts_at) AS date FROM tournament WHERE id = ?", this::read, id);
    }

    /** A server's tournaments: those that are not over first, then the newest. */
    public List<Long> in(long serverId) {
        return database.ids(
                "SELECT id FROM tournament WHERE server_id = ? ORDER BY ended_at IS NOT NULL, id DESC", serverId);
    }

    public List<Long> unfinishedIn(long serverId) {
        return database.ids("SELECT id FROM tournament WHERE server_id = ? AND ended_at IS NULL", serverId);
    }

    public List<Long> enteredBy(long playerId) {
        return database.ids("SELECT tournament_id AS id FROM entrant WHERE player_id = ? ORDER BY 1", playerId);
    }

    /** Those of {@link #enteredBy} that are not over, or in whose table the player has no line. */
    public List<Long> toBeLeftBy(long playerId) {
        return database.ids("""
                SELECT tournament.id FROM entrant JOIN tournament ON tournament.id = tournament_id
                WHERE player_id = ? AND (state IN ('OPEN', 'RUNNING') OR seed = 0) ORDER BY 1
                """, playerId);
    }

    /** The tournament that started a match, even if its pairing has been played again since. */
    public Optional<Long> ofMatch(long matchId) {
        return database.first(
                "SELECT tournament_id FROM fixture WHERE match_id = ?", row -> row.number("tournament_id"), matchId);
    }

    /** Those whose start, the end of one of whose check-ins, or a reminder of either has come. */
    public List<Long> due(Instant now) {
        return database.ids("""
                SELECT id FROM tournament INDEXED BY tournament_start WHERE starts_at <= ?1
                UNION SELECT id FROM tournament INDEXED BY tournament_reminder WHERE remind_at <= ?1
                UNION SELECT tournament_id FROM pairing INDEXED BY pairing_deadline
                WHERE deadline IS NOT NULL AND deadline - warning <= ?1
                """, now);
    }

    public void rename(long id, String name) {
        database.update("UPDATE tournament SET name = ? WHERE id = ?", name, id);
    }

    /** Null leaves the start to an organiser, or leaves out the reminder. */
    public void schedule(long id, @Nullable Instant startsAt, @Nullable Instant remindAt) {
        database.update("UPDATE tournament SET starts_at = ?, remind_at = ? WHERE id = ?", startsAt, remindAt, id);
    }

    public void setPaused(long id, boolean paused) {
        database.update("UPDATE tournament SET paused = ? WHERE id = ?", paused, id);
    }

    public void addExtraTime(long id, Duration more) {
        database.update("UPDATE tournament SET extra_time = extra_time + ? WHERE id = ?", more.toMillis(), id);
    }

    public void begin(long id, int rounds) {
        database.update(
                "UPDATE tournament SET state = 'RUNNING', starts_at = NULL, remind_at = NULL, rounds = ? WHERE id = ?",
                rounds,
                id);
    }

    /** Stores the next round. It fails if that round has been paired already. */
    public void addRound(long id, int round, List<Pairing> pairings) {
        if (database.update(
                        "UPDATE tournament SET round = ?1, extra_time = 0 WHERE id = ?2 AND round = ?1 - 1", round, id)
                == 0) {
            throw new IllegalStateException("round " + round + " is not the next of tournament " + id);
        }
        pairings.forEach(pairing -> save(id, pairing));
    }

    /** Also closes every check-in. */
    public void end(long id, Tournament.State state, Instant now) {
        database.update(
                "UPDATE tournament SET state = ?, starts_at = NULL, remind_at = NULL, paused = 0, ended_at = ? WHERE id = ?",
                state,
                now,
                id);
        database.update("UPDATE pairing SET deadline = NULL WHERE tournament_id = ?", id);
    }

    public void reopen(long id) {
        database.update("UPDATE tournament SET state = 'RUNNING', ended_at = NULL WHERE id = ?", id);
        saveFinalTable(id, List.of());
    }

    public void saveFinalTable(long id, List<Standing> lines) {
        database.update("DELETE FROM final_line WHERE tournament_id = ?", id);
        lines.forEach(line -> database.update(
                "INSERT INTO final_line VALUES (?, ?, ?, ?, ?, ?, ?)",
                id,
                line.seed(),
                line.place(),
                line.points(),
                line.buchholz(),
                line.sonnebornBerger(),
                line.champion()));
    }

    public void move(long id, MessageRef home) {
        database.update(
                "UPDATE tournament SET (" + MessageColumns.REF + ") = (" + MessageColumns.REF_VALUES
                        + "), language = ? WHERE id = ?",
                MessageColumns.values(home, home.language(), id));
    }

    public void save(long id, Entrant entrant) {
        database.update("""
                INSERT INTO entrant (tournament_id, player_id, seed, presence, misses) VALUES (?1, ?2, ?3, ?4, ?5)
                ON CONFLICT DO UPDATE SET seed = ?3, presence = ?4, misses = ?5
                """, id, entrant.player().id(), entrant.seed(), entrant.presence(), entrant.misses());
    }

    public void save(long id, Pairing pairing) {
        Pairing.CheckIn checkIn = pairing.checkIn();
        database.update(
                "INSERT OR REPLACE INTO pairing VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0), ?, ?)",
                id,
                pairing.round(),
                pairing.board(),
                pairing.first(),
                pairing.second(),
                pairing.result(),
                pairing.replay(),
                checkIn == null ? null : checkIn.deadline(),
                checkIn == null ? 0 : checkIn.present(),
                pairing.matchId(),
                checkIn == null ? 0 : checkIn.warning().toMillis(),
                pairing.corrected());
        if (pairing.matchId() != 0) {
            database.update("INSERT OR IGNORE INTO fixture VALUES (?, ?)", pairing.matchId(), id);
        }
    }

    public void deleteEntrant(long id, long playerId) {
        database.update("DELETE FROM entrant WHERE tournament_id = ? AND player_id = ?", id, playerId);
    }

    public void deletePairing(long id, Pairing pairing) {
        database.update(
                "DELETE FROM pairing WHERE tournament_id = ? AND round = ? AND board = ?",
                id,
                pairing.round(),
                pairing.board());
    }

    /** Moves the check-in deadlines of the tournaments in such places, and gives those that had any. */
    public List<Long> postpone(Duration by, Predicate<Place> places) {
        String checkingIn = """
                SELECT * FROM tournament
                WHERE id IN (SELECT tournament_id FROM pairing INDEXED BY pairing_deadline WHERE deadline IS NOT NULL)
                """;
        List<Long> ids =
                database
                        .list(
                                checkingIn,
                                row -> Map.entry(
                                        row.number("id"),
                                        MessageColumns.ref(row).place()))
                        .stream()
                        .filter(home -> places.test(home.getValue()))
                        .map(Map.Entry::getKey)
                        .toList();
        ids.forEach(id -> database.update(
                "UPDATE pairing SET deadline = deadline + ? WHERE tournament_id = ? AND deadline IS NOT NULL",
                by.toMillis(),
                id));
        return ids;
    }

    public Optional<Long> organiserRole(long serverId) {
        return database.first(
                "SELECT role_id FROM organiser_role WHERE server_id = ?", row -> row.number("role_id"), serverId);
    }

    public void setOrganiserRole(long serverId, @Nullable Long roleId) {
        if (roleId == null) {
            database.update("DELETE FROM organiser_role WHERE server_id = ?", serverId);
        } else {
            database.update("INSERT OR REPLACE INTO organiser_role VALUES (?, ?)", serverId, roleId);
        }
    }

    /** Inside a write: deletes a server's role, channels and messages, and the tournaments that it left unfinished. */
    public static void erase(Database database, long serverId) {
        String all = "SELECT id FROM tournament WHERE server_id = ?";
        database.update("DELETE FROM notice WHERE tournament_id IN (" + all + ")", serverId);
        database.update("DELETE FROM pairing WHERE tournament_id IN (" + all + " AND ended_at IS NULL)", serverId);
        database.update("DELETE FROM entrant WHERE tournament_id IN (" + all + " AND ended_at IS NULL)", serverId);
        database.update("DELETE FROM tournament WHERE server_id = ? AND ended_at IS NULL", serverId);
        database.update(
                "UPDATE tournament SET channel_id = 0, parent_id = 0, token = NULL, token_expires = NULL WHERE server_id = ?",
                serverId);
        database.update("DELETE FROM organiser_role WHERE server_id = ?", serverId);
    }

    private Tournament read(Row row) {
        long id = row.number("id");
        MessageRef home = MessageColumns.ref(row);
        List<Entrant> entrants = database.list(
                "SELECT * FROM entrant WHERE tournament_id = ? ORDER BY seed, id",
                entrant -> entrant(entrant, home.place().serverId()),
                id);
        return new Tournament(
                id,
                row.text("name"),
                row.constant("format", Format.class),
                Pace.of(row.text("pace")).orElseThrow(),
                home,
                row.constant("state", Tournament.State.class),
                row.integer("round"),
                row.integer("rounds"),
                row.number("date") == 0 ? null : row.instant("date"),
                row.flag("paused"),
                Duration.ofMillis(row.number("extra_time")),
                entrants,
                database.list(
                        "SELECT * FROM pairing WHERE tournament_id = ? ORDER BY round, board",
                        TournamentTable::pairing,
                        id),
                database.list(
                        "SELECT * FROM final_line WHERE tournament_id = ? ORDER BY place, seed",
                        line -> finalLine(line, entrants),
                        id));
    }

    private static Standing finalLine(Row row, List<Entrant> entrants) {
        int seed = row.integer("seed");
        return new Standing(
                row.integer("place"),
                entrants.stream()
                        .filter(entrant -> entrant.seed() == seed)
                        .findFirst()
                        .orElseThrow(),
                row.real("points"),
                row.real("buchholz"),
                row.real("sonneborn_berger"),
                row.flag("champion"));
    }

    private Entrant entrant(Row row, long serverId) {
        return new Entrant(
                players.byId(row.number("player_id"), serverId),
                row.integer("seed"),
                row.constant("presence", Entrant.Presence.class),
                row.integer("misses"));
    }

    private static Pairing pairing(Row row) {
        return new Pairing(
                row.integer("round"),
                row.integer("board"),
                row.integer("first"),
                row.integer("second"),
                row.constant("verdict", PairingResult.class),
                row.flag("corrected"),
                row.flag("replay"),
                row.number("deadline") == 0
                        ? null
                        : new Pairing.CheckIn(
                                row.instant("deadline"),
                                Duration.ofMillis(row.number("warning")),
                                row.integer("present")),
                row.number("match_id"));
    }
}
