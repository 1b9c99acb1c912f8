package orderandchaos.play.lobby;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.db.Row;
import orderandchaos.play.Pace;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.message.MessageColumns;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.message.RedrawTracker;
import orderandchaos.play.message.TrackedMessageTable;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.play.player.SideChoice;
import org.jspecify.annotations.Nullable;

/** Challenges, invites and places in the queue. */
public final class OfferTable extends TrackedMessageTable {
    private static final String EXPIRED = "state = 'OPEN' AND expires <= ?";
    private static final String LINGERING =
            "state = 'OPEN' AND kind = 'QUICK_MATCH' AND NOT lingering AND made_at <= ?";
    private static final String OLD =
            "state IN ('TAKEN', 'DECLINED', 'WITHDRAWN', 'EXPIRED') AND expires < ? AND retry_at IS NULL";

    private final PlayerTable players;

    public OfferTable(Database database, PlayerTable players) {
        super(database, "offer");
        this.players = players;
    }

    public Offer add(Player host, Offer.Terms terms, MessageRef ref, Instant now, Instant expires) {
        Offer.Challenge challenge = terms instanceof Offer.Challenge asked ? asked : null;
        String code = terms instanceof Offer.Invite invite ? invite.code().characters() : null;
        long id = database.ids(
                        "INSERT INTO offer (" + MessageColumns.REF
                                + ", language, kind, host_id, pace, target_id, side, stakes, code, made_at, expires, retry_at, is_match) VALUES ("
                                + MessageColumns.REF_VALUES + ", ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
                        MessageColumns.values(
                                ref,
                                ref.language(),
                                kind(terms),
                                host.id(),
                                terms.pace().code(),
                                challenge == null || challenge.target() == null
                                        ? null
                                        : challenge.target().id(),
                                challenge == null ? null : challenge.side(),
                                challenge == null ? null : challenge.stakes(),
                                code,
                                now,
                                expires,
                                now.plus(RedrawTracker.FIRST_RETRY),
                                terms.match()))
                .get(0);
        return new Offer(id, host, terms, ref, expires, Offer.State.OPEN, false);
    }

    public Optional<Offer> find(long offerId) {
        return database.first("SELECT * FROM offer WHERE id = ?", this::read, offerId);
    }

    public Optional<Offer> withCode(InviteCode code) {
        return database.first("SELECT * FROM offer WHERE code = ?", this::read, code.characters());
    }

    public List<Offer> openOf(long hostId) {
        return database.list(
                "SELECT * FROM offer WHERE host_id = ? AND state = 'OPEN' ORDER BY id", this::read, hostId);
    }

    /** The open quick matches, longest waiting first. */
    public List<Offer> queue() {
        return database.list(
                "SELECT * FROM offer WHERE state = 'OPEN' AND kind = 'QUICK_MATCH' ORDER BY expires, id", this::read);
    }

    /** When the host made each challenge to this target since then that did not become a game, earliest first. */
    public List<Instant> unansweredChallenges(long hostId, long targetId, Instant since) {
        return database.list("""
                SELECT made_at FROM offer WHERE host_id = ? AND target_id = ? AND made_at > ? AND state != 'TAKEN'
                ORDER BY made_at
                """, row -> row.instant("made_at"), hostId, targetId, since);
    }

    /**
     * Closes an offer only if it is still open, so one of any number of claims succeeds.
     *
     * @param redrawAt when to redraw its message unless that is confirmed earlier; null if the message needs no redraw
     */
    public boolean close(long offerId, Offer.State state, @Nullable Instant redrawAt) {
        return 1
                == database.update(
                        "UPDATE offer SET state = ?, version = version + 1, retry_at = ? WHERE id = ? AND state = 'OPEN'",
                        state,
                        redrawAt,
                        offerId);
    }

    /** Whether {@link #expire} or {@link #deleteClosedBefore} would change anything. */
    public boolean anyDue(Instant now, Instant lingeringSince, Instant closedBefore) {
        return 0
                < database.count(
                        "SELECT EXISTS (SELECT 1 FROM offer WHERE " + EXPIRED + ") + EXISTS (SELECT 1 FROM offer WHERE "
                                + LINGERING + ") + EXISTS (SELECT 1 FROM offer WHERE " + OLD + ") AS n",
                        now,
                        lingeringSince,
                        closedBefore);
    }

    /** Expires offers, marks the quick matches made before {@code lingeringSince}, and outdates their messages. */
    public void expire(Instant now, Instant lingeringSince) {
        String outdate = "UPDATE offer SET version = version + 1, retry_at = ?, ";
        database.update(outdate + "state = 'EXPIRED' WHERE " + EXPIRED, now, now);
        database.update(outdate + "lingering = 1 WHERE " + LINGERING, now, lingeringSince);
    }

    public void deleteClosedBefore(Instant expiry) {
        database.update("DELETE FROM offer WHERE " + OLD, expiry);
    }

    /** Deletes the offers from and to this player. */
    public void deleteOf(long playerId) {
        database.update("DELETE FROM offer WHERE host_id = ?1 OR target_id = ?1", playerId);
    }

    private static GameKind kind(Offer.Terms terms) {
        if (terms instanceof Offer.Challenge) {
            return GameKind.CHALLENGE;
        }
        return terms instanceof Offer.Invite ? GameKind.INVITE : GameKind.QUICK_MATCH;
    }

    private Offer read(Row row) {
        MessageRef ref = MessageColumns.ref(row);
        long serverId = ref.place().serverId();
        Pace pace = Pace.of(row.text("pace")).orElseThrow();
        long targetId = row.number("target_id");
        Offer.Terms terms = switch (row.constant("kind", GameKind.class)) {
            case CHALLENGE ->
                new Offer.Challenge(
                        targetId == 0 ? null : players.byId(targetId, serverId),
                        row.constant("side", SideChoice.class),
                        pace,
                        row.constant("stakes", Offer.Stakes.class),
                        row.flag("is_match"));
            case INVITE -> new Offer.Invite(new InviteCode(row.text("code")), pace, row.flag("is_match"));
            default -> new Offer.QuickMatch(pace);
        };
        return new Offer(
                row.number("id"),
                players.byId(row.number("host_id"), serverId),
                terms,
                ref,
                row.instant("expires"),
                row.constant("state", Offer.State.class),
                row.flag("lingering"));
    }
}
