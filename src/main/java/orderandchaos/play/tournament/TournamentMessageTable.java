package orderandchaos.play.tournament;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.db.Row;
import orderandchaos.play.message.MessageColumns;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.message.TrackedMessageTable;

/** The messages of tournaments. */
public final class TournamentMessageTable extends TrackedMessageTable {
    public TournamentMessageTable(Database database) {
        super(database, "notice");
    }

    /** Adds one that is outdated. Its id and version are ignored. */
    public void add(TournamentMessage message, Instant retryAt) {
        MessageRef ref = message.tracked().ref();
        database.update(
                "INSERT INTO notice (" + MessageColumns.REF
                        + ", language, tournament_id, kind, round, board, player_id, retry_at) VALUES ("
                        + MessageColumns.REF_VALUES + ", ?, ?, ?, ?, ?, nullif(?, 0), ?)",
                MessageColumns.values(
                        ref,
                        ref.language(),
                        message.tournamentId(),
                        message.kind(),
                        message.round(),
                        message.board(),
                        message.playerId(),
                        retryAt));
    }

    public Optional<TournamentMessage> find(long id) {
        return where("id = ?", id).stream().findFirst();
    }

    /** Oldest first, like the lists below. */
    public List<TournamentMessage> of(long tournamentId, TournamentMessage.Kind kind) {
        return where("tournament_id = ? AND kind = ?", tournamentId, kind);
    }

    public List<TournamentMessage> outdatedOf(long tournamentId) {
        return where("tournament_id = ? AND retry_at IS NOT NULL", tournamentId);
    }

    public List<TournamentMessage> readBy(long playerId) {
        return where("player_id = ?", playerId);
    }

    /** Makes the card an old one, and deletes the older ones that have been told so. */
    public void retireCard(long tournamentId, Instant retryAt) {
        database.update(
                "DELETE FROM notice WHERE tournament_id = ? AND kind = 'OLD_CARD' AND retry_at IS NULL", tournamentId);
        database.update(
                "UPDATE notice SET kind = 'OLD_CARD', version = version + 1, retry_at = ? WHERE tournament_id = ? AND kind = 'CARD'",
                retryAt,
                tournamentId);
    }

    public void delete(long id) {
        database.update("DELETE FROM notice WHERE id = ?", id);
    }

    private List<TournamentMessage> where(String condition, Object... values) {
        return database.list(
                "SELECT * FROM notice WHERE " + condition + " ORDER BY id", TournamentMessageTable::read, values);
    }

    private static TournamentMessage read(Row row) {
        return new TournamentMessage(
                tracked(row),
                row.number("tournament_id"),
                row.constant("kind", TournamentMessage.Kind.class),
                row.integer("round"),
                row.integer("board"),
                row.number("player_id"));
    }
}
