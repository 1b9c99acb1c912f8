package orderandchaos.e2e;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Discord;
import orderandchaos.standin.Message;
import orderandchaos.standin.Snapshot;

/** The part of the {@link Audit} that checks that every board within the bot's reach shows its game's state. */
final class BoardAudit {
    private record Version(long boardId, int number) {}

    private record StoredBoard(
            Version version,
            long gameId,
            long messageId,
            boolean replaced,
            boolean lost,
            boolean byChannel,
            String token) {}

    private final Discord discord;
    private final Sql sql;
    private final long firstGame;
    private final Map<Long, Message> boards = new ConcurrentHashMap<>();

    /** A challenge becomes its board, and can be deleted before it has shown one. */
    private final Map<Long, Message> challenges = new ConcurrentHashMap<>();

    private final Map<Long, Message> watches = new ConcurrentHashMap<>();
    private final Set<Version> barred = new HashSet<>();

    /** Posts that landed unheard just before a bar. The bot can neither find nor delete them, and follows up instead. */
    private final Set<Snapshot> unheardAndBarred = new HashSet<>();

    private final Set<Version> restored = new HashSet<>();
    private final Set<Snapshot> beforeRestore = new HashSet<>();

    BoardAudit(Discord discord, Sql sql, long firstGame) {
        this.discord = discord;
        this.sql = sql;
        this.firstGame = firstGame;
    }

    /** Takes note of a message, and says what it shows if it is a player's board. */
    Optional<Sighting> see(Snapshot message) {
        if (message.json().contains(":offer:accept:")) {
            challenges.put(message.message().id(), message.message());
        }
        Optional<Sighting> sighting = Sighting.of(message);
        if (sighting.isPresent() && message.json().contains("1:watch:list")) {
            watches.put(message.message().id(), message.message());
            return Optional.empty();
        }
        sighting.ifPresent(seen -> boards.put(message.message().id(), message.message()));
        return sighting;
    }

    /** Takes note that the bot has just been let back into a channel. A board that it lost there waits for a click. */
    void barEnded(Channel channel) {
        storedBoards("parent_id = " + channel.id()).forEach(message -> barred.add(message.version()));
        List<Long> known = sql.rows("SELECT message_id FROM copy", row -> row.getLong(1));
        boards.values().stream()
                .filter(board -> board.channel().equals(channel) && !known.contains(board.id()))
                .forEach(board -> unheardAndBarred.add(board.snapshot()));
    }

    void restored() {
        barred.retainAll(storedBoards("true").stream().map(StoredBoard::version).toList());
        storedBoards("true").forEach(message -> restored.add(message.version()));
        Stream.concat(boards.values().stream(), watches.values().stream())
                .map(Message::snapshot)
                .forEach(beforeRestore::add);
    }

    boolean hasSeenASpectator() {
        return !watches.isEmpty();
    }

    /** The boards that the bot has given up on, although they still stand. One click should put each right. */
    List<Message> awaitingAClick() {
        return sql.rows("SELECT message_id FROM copy WHERE lost", row -> boards.get(row.getLong(1))).stream()
                .filter(board -> board != null && !board.isDeleted())
                .filter(board -> !board.buttons().isEmpty())
                .toList();
    }

    /** {@code games} has what each game's boards should show. */
    List<String> findings(Map<Long, Sighting> games) {
        return Stream.concat(wrongBoards(games).stream(), wrongWatches(games).stream())
                .toList();
    }

    private List<String> wrongBoards(Map<Long, Sighting> games) {
        List<String> findings = new ArrayList<>();
        Map<Long, Message> unclaimed = new HashMap<>(boards);
        for (StoredBoard message : storedBoards("true")) {
            Message board = Optional.ofNullable(unclaimed.remove(message.messageId()))
                    .orElseGet(() -> challenges.get(message.messageId()));
            if ((message.lost() && isOutOfReach(message, board))
                    || (board != null && board.isDeleted())
                    || isAsRestored(message)) {
                continue;
            }
            Optional<Sighting> due = message.replaced() ? Optional.empty() : Optional.of(games.get(message.gameId()));
            Optional<Sighting> seen = Optional.ofNullable(board).flatMap(shown -> Sighting.of(shown.snapshot()));
            if (!seen.equals(due)) {
                findings.add("Wrong board: " + message + " shows " + seen + " instead of " + due + ". It is " + board);
            }
        }
        unclaimed.values().stream()
                .filter(board -> !board.isDeleted() && !beforeRestore.contains(board.snapshot()))
                .filter(board -> !unheardAndBarred.contains(board.snapshot()))
                .forEach(board -> Sighting.of(board.snapshot())
                        .filter(seen -> !isLastLookOfAForgottenPlayersGame(seen))
                        .ifPresent(seen -> findings.add(
                                "Wrong board: the bot does not know the message that shows %s. It is %d, %s, beside %s"
                                        .formatted(
                                                seen, board.id(), board, storedBoards("game_id = " + seen.gameId())))));
        return findings;
    }

    /** An erasure deletes what the bot knows of a board, once that shows the end. */
    private boolean isLastLookOfAForgottenPlayersGame(Sighting seen) {
        String forgotten = "SELECT count(*) FROM game JOIN player ON player.id IN (order_id, chaos_id)"
                + " WHERE player.id NOT IN (SELECT player_id FROM identity) AND game.id = ";
        return seen.over() && sql.number(forgotten + seen.gameId()) > 0;
    }

    /**
     * A lost board gets one try for each change, so a bar excuses only what changed before it ended. The bot's row
     * alone is not believed, unless the board was never shown.
     */
    private boolean isOutOfReach(StoredBoard message, Message board) {
        boolean isPublicWithBot =
                board != null && !board.isPrivate() && board.channel().hasBot();
        if (message.byChannel() || (isPublicWithBot && !discord.cameFromOutside(message.token()))) {
            return barred.contains(message.version());
        }
        return !discord.honours(message.token()) && (board == null || !hasToken(board));
    }

    /** A restore loses the tokens that came after its backup. */
    private boolean hasToken(Message message) {
        return discord.hasTokenFor(message) && !beforeRestore.contains(message.snapshot());
    }

    /** A restore may leave a board ahead of its game, until either changes. */
    private boolean isAsRestored(StoredBoard message) {
        Message board = boards.get(message.messageId());
        return restored.contains(message.version()) && (board == null || beforeRestore.contains(board.snapshot()));
    }

    /** A spectator's board must follow its game if the bot's row says so, or if the board does, by its Stop button. */
    private List<String> wrongWatches(Map<Long, Sighting> games) {
        List<Long> following = sql.rows(
                "SELECT message_id, token FROM watch WHERE state = 'FOLLOWING'",
                row -> discord.honours(row.getString(2)) ? row.getLong(1) : 0);
        return watches.values().stream()
                .filter(watch -> !watch.isDeleted() && !beforeRestore.contains(watch.snapshot()))
                .filter(watch -> following.contains(watch.id())
                        || (watch.snapshot().json().contains("1:watch:stop:") && discord.hasTokenFor(watch)))
                .flatMap(watch -> Sighting.of(watch.snapshot()).stream())
                .filter(seen -> seen.gameId() >= firstGame)
                .filter(seen -> !seen.board().equals(games.get(seen.gameId()).board()))
                .map(seen -> "Wrong board: a spectator is shown " + seen)
                .toList();
    }

    private List<StoredBoard> storedBoards(String condition) {
        return sql.rows(
                "SELECT id, version, game_id, message_id, sides = 0, lost, access = 'MEMBER' AND NOT hidden, token FROM copy"
                        + " WHERE game_id >= " + firstGame + " AND " + condition,
                row -> new StoredBoard(
                        new Version(row.getLong(1), row.getInt(2)),
                        row.getLong(3),
                        row.getLong(4),
                        row.getBoolean(5),
                        row.getBoolean(6),
                        row.getBoolean(7),
                        row.getString(8)));
    }
}
