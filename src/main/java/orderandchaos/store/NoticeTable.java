package orderandchaos.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.play.Post;
import orderandchaos.play.tournament.Notice;
import orderandchaos.play.tournament.NoticeStore;

/** The messages of tournaments. */
public final class NoticeTable extends KeptTable implements NoticeStore {
    public NoticeTable(Database database) {
        super(database, "notice");
    }

    @Override
    public void add(Notice notice, Instant retryAt) {
        Post post = notice.kept().post();
        database.update(
                "INSERT INTO notice (" + Columns.POST
                        + ", language, tournament_id, kind, round, board, player_id, retry_at) VALUES ("
                        + Columns.POST_VALUES + ", ?, ?, ?, ?, ?, nullif(?, 0), ?)",
                Columns.values(
                        post,
                        post.language(),
                        notice.tournamentId(),
                        notice.kind(),
                        notice.round(),
                        notice.board(),
                        notice.playerId(),
                        retryAt));
    }

    @Override
    public Optional<Notice> find(long id) {
        return where("id = ?", id).stream().findFirst();
    }

    @Override
    public List<Notice> of(long tournamentId, Notice.Kind kind) {
        return where("tournament_id = ? AND kind = ?", tournamentId, kind);
    }

    @Override
    public List<Notice> outdatedOf(long tournamentId) {
        return where("tournament_id = ? AND retry_at IS NOT NULL", tournamentId);
    }

    @Override
    public List<Notice> readBy(long playerId) {
        return where("player_id = ?", playerId);
    }

    @Override
    public void retireCard(long tournamentId, Instant retryAt) {
        database.update(
                "DELETE FROM notice WHERE tournament_id = ? AND kind = 'OLD_CARD' AND retry_at IS NULL", tournamentId);
        database.update(
                "UPDATE notice SET kind = 'OLD_CARD', version = version + 1, retry_at = ? WHERE tournament_id = ? AND kind = 'CARD'",
                retryAt,
                tournamentId);
    }

    @Override
    public void delete(long id) {
        database.update("DELETE FROM notice WHERE id = ?", id);
    }

    private List<Notice> where(String condition, Object... values) {
        return database.list("SELECT * FROM notice WHERE " + condition + " ORDER BY id", NoticeTable::read, values);
    }

    private static Notice read(Row row) {
        return new Notice(
                kept(row),
                row.number("tournament_id"),
                row.constant("kind", Notice.Kind.class),
                row.integer("round"),
                row.integer("board"),
                row.number("player_id"));
    }
}
