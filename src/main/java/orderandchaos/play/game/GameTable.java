package orderandchaos.play.game;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import orderandchaos.db.Database;
import orderandchaos.db.Row;
import orderandchaos.db.file.Ledger;
import orderandchaos.engine.Level;
import orderandchaos.engine.Rung;
import orderandchaos.play.Pace;
import orderandchaos.play.Place;
import orderandchaos.play.grid.Grid;
import orderandchaos.play.message.MessageColumns;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Side;

/** Games with their moves and clocks. */
public record GameTable(Database database, PlayerTable players) {
    /** The ids of a player's games. One in which they had both sides comes twice. */
    public static final String ALL_OF =
            "SELECT id FROM game WHERE order_id = ?1 UNION ALL SELECT id FROM game WHERE chaos_id = ?1";

    private static final String LIVE_OF = """
            SELECT id FROM game WHERE order_id = ?1 AND end_order IS NULL
            UNION SELECT id FROM game WHERE chaos_id = ?1 AND end_order IS NULL
            """;

    private static final String POSTPONE = """
            SET deadline = deadline + min(?1, ?2 + move_millis - deadline),
                alarm = alarm + min(?1, ?2 + move_millis - deadline)
            WHERE alarm IS NOT NULL
            """;

    private static final String INSERT = """
            INSERT INTO game (id, mode, order_id, chaos_id, level, server_id, pace, move_millis, rated, waited,
                              order_score, chaos_score, seed, started_at, pool, binding, rung)
            VALUES (%s, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id
            """.formatted(Ledger.next("game", "id"));

    /** The order of endings skips what a restore has lost too, since buttons know a season by its place in it. */
    private static final String END = """
            UPDATE game SET moves = ?, revision = ?, awaits_ai = 0, mark = NULL, deadline = NULL, alarm = NULL,
                            ending = ?, winner = ?, ended_at = ?, voided = ?, asked_by = ?, rematched = ?,
                            match_asked = ?, match_outcome = ?,
                            timed_out = ?, rematch_requests = ?, rematch_expires = ?, end_order = coalesce(end_order, %s)
            WHERE id = ?
            """.formatted(Ledger.next("game", "end_order"));

    public Game add(Setup setup, long seed, Instant now, Status.Live status) {
        Lineup lineup = setup.lineup();
        long id = database.ids(
                        INSERT,
                        GameColumns.mode(setup.kind()),
                        lineup.player(Side.ORDER).map(Player::id).orElse(null),
                        lineup.player(Side.CHAOS).map(Player::id).orElse(null),
                        lineup.level().orElse(null),
                        setup.serverId(),
                        setup.pace() == null ? null : setup.pace().code(),
                        setup.timePerMove().toMillis(),
                        setup.rated(),
                        setup.waited(),
                        setup.score().order(),
                        setup.score().chaos(),
                        seed,
                        now,
                        setup.pool(),
                        setup.kind().isBinding(),
                        lineup.rung().map(Rung::number).orElse(null))
                .get(0);
        if (setup.leg() instanceof Leg.Second second) {
            database.update(
                    "UPDATE game SET match_game = 2, first_game = ?, target_five = ?, target_moves = ? WHERE id = ?",
                    second.firstGameId(),
                    second.target().five(),
                    second.target().moves(),
                    id);
        } else if (setup.isMatch()) {
            database.update("UPDATE game SET match_game = 1 WHERE id = ?", id);
        }
        Game game = new Game(id, setup, seed, now, List.of(), 0, false, status);
        save(game);
        return game;
    }

    public Optional<Game> find(long gameId) {
        return database.first("SELECT * FROM game WHERE id = ?", this::read, gameId);
    }

    /** Game 2 of the match that this game opened, once it has begun. */
    public Optional<Game> secondAfter(long firstGameId) {
        return database.first("SELECT * FROM game WHERE first_game = ?", this::read, firstGameId);
    }

    /** The first save of a finished game gives it its place in the order of endings. */
    public void save(Game game) {
        String moves = Notation.write(game.moves());
        if (game.status() instanceof Status.Live live) {
            Timer timer = live.timer();

            database.update(
                    """
                    UPDATE game SET moves = ?, revision = ?, assisted = ?, awaits_ai = ?, grid_right = ?, grid_middle = ?,
                                    mark = ?, deadline = ?, alarm = ?, reminded = ?, idle = ?, extended = ?, asked_by = ?,
                                    order_used = ?, chaos_used = ?
                    WHERE id = ?
                    """,
                    moves,
                    game.revision(),
                    game.assisted(),
                    game.awaitsAi(),
                    live.grid().columns() == Grid.Columns.RIGHT,
                    live.grid().columns() == Grid.Columns.MIDDLE,
                    GameColumns.mark(live.grid()),
                    timer.deadline(),
                    game.alarm(),
                    timer.stage() == Timer.Stage.REMINDED,
                    timer.stage() == Timer.Stage.IDLE,
                    GameColumns.bits(timer.extended()),
                    live.takebackAskedBy(),
                    timer.orderUsed().toMillis(),
                    timer.chaosUsed().toMillis(),
                    game.id());
        } else {
            Status.Over over = game.over();
            database.update(
                    END,
                    moves,
                    game.revision(),
                    over.ending(),
                    over.winner(),
                    over.at(),
                    over.voided(),
                    over.rematch().askedBy(),
                    over.rematch().started(),
                    over.rematch().match(),
                    game.matchOutcome().orElse(null),
                    over.timedOut(),
                    over.rematch().requests(),
                    over.rematch().expires(),
                    game.id());
        }
    }

    /** The player's live games, newest first. */
    public List<Game> liveOf(long playerId) {
        return database.list("SELECT * FROM game WHERE id IN (" + LIVE_OF + ") ORDER BY id DESC", this::read, playerId);
    }

    public int countLiveOf(long playerId) {
        return database.count("SELECT count(*) AS n FROM (" + LIVE_OF + ")", playerId);
    }

    /** The other live games of this one's players that have as many stones. */
    public List<Game> liveBeside(Game game) {
        List<Player> pair = game.lineup().players();
        // A move takes four characters with its space. There is seldom any, and a query costs for each of its columns.
        return database
                .ids(
                        """
                SELECT id FROM game WHERE id != ?3 AND (length(moves) + 1) / 4 = ?4 AND id IN (
                    SELECT id FROM game WHERE order_id IN (?1, ?2) AND end_order IS NULL
                    UNION ALL SELECT id FROM game WHERE chaos_id IN (?1, ?2) AND end_order IS NULL)
                """,
                        pair.get(0).id(),
                        pair.get(pair.size() - 1).id(),
                        game.id(),
                        game.moves().size())
                .stream()
                .map(this::stored)
                .toList();
    }

    /** Whether the player has begun a game against the AI before that one. */
    public boolean hasPlayedAiBefore(long playerId, long gameId) {
        return !database.ids("""
                SELECT id FROM game WHERE order_id = ?1 AND mode = 'AI' AND rung IS NULL AND +id < ?2
                UNION ALL SELECT id FROM game WHERE chaos_id = ?1 AND mode = 'AI' AND rung IS NULL AND +id < ?2
                LIMIT 1
                """, playerId, gameId).isEmpty();
    }

    /** Notes who left a game that is being aborted. */
    public void abortedBy(long gameId, Side side) {
        database.update("UPDATE game SET aborted_by = ? WHERE id = ?", side, gameId);
    }

    /** When the player has aborted a game as Chaos that {@link Setup#abortBarsQueue bars the queue}, since then, earliest first. */
    public List<Instant> queueAbortsOf(long playerId, Instant since) {
        return database.list("""
                SELECT ended_at FROM game INDEXED BY game_dodged
                WHERE aborted_by = 'CHAOS' AND mode = 'QUICK_MATCH' AND chaos_id = ? AND ended_at > ?
                  AND waited = 'ORDER' AND match_game IS NULL ORDER BY ended_at
                """, row -> row.instant("ended_at"), playerId, since);
    }

    /**
     * Counts the rated games that the two have started since then, apart from those that ended without a winner. A
     * match counts once, and a tournament's match not at all.
     */
    public int countRatedBetween(long playerId, long otherId, Instant since) {
        return database.count("""
                SELECT count(*) AS n FROM game INDEXED BY game_rated_pair
                WHERE rated AND order_id IN (?1, ?2) AND chaos_id IN (?1, ?2) AND started_at > ?3
                  AND (ending IS NULL OR winner IS NOT NULL) AND first_game IS NULL AND NOT binding
                """, playerId, otherId, since);
    }

    public List<Long> awaitingAi() {
        return database.ids("SELECT id FROM game WHERE awaits_ai");
    }

    /** The games whose {@link Game#alarm} has come, earliest first. */
    public List<Long> alarmed(Instant now, int limit) {
        return database.ids("SELECT id FROM game WHERE alarm <= ? ORDER BY alarm LIMIT ?", now, limit);
    }

    /** The games whose request for a rematch has lapsed. */
    public List<Long> withLapsedRequest(Instant now, int limit) {
        return database.ids(
                "SELECT id FROM game WHERE rematch_expires <= ? ORDER BY rematch_expires LIMIT ?", now, limit);
    }

    /** Moves every deadline later, but leaves nobody more than a whole move's time. */
    public void postponeDeadlines(Duration by, Instant now) {
        database.update("UPDATE game INDEXED BY game_alarm " + POSTPONE, by.toMillis(), now);
    }

    /** The same for one game, if it is live. */
    public void postponeDeadline(long gameId, Duration by, Instant now) {
        database.update("UPDATE game " + POSTPONE + "AND id = ?3", by.toMillis(), now, gameId);
    }

    /** The live games whose mover has their board in such a place. */
    public List<Long> awaitingMoveIn(Predicate<Place> places) {
        // A move takes four characters with its space, and Order, whose bit is 1, moves first.
        String boards = """
                SELECT copy.* FROM game INDEXED BY game_alarm JOIN copy ON copy.game_id = game.id
                WHERE alarm IS NOT NULL AND sides & (1 + (length(moves) + 1) / 4 % 2)
                """;
        return database
                .list(
                        boards,
                        row -> Map.entry(
                                row.number("game_id"), MessageColumns.ref(row).place()))
                .stream()
                .filter(board -> places.test(board.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The last moment at which the clocks are known to have been running. */
    public Optional<Instant> lastHeartbeat() {
        return database.first("SELECT at FROM heartbeat", row -> row.instant("at"));
    }

    public void heartbeat(Instant now) {
        database.update("INSERT OR REPLACE INTO heartbeat VALUES (1, ?)", now);
    }

    /** Reads a row of {@code SELECT * FROM game}. */
    public Game read(Row row) {
        String pace = row.textOrNull("pace");
        Setup setup = new Setup(
                GameColumns.kind(row),
                new Lineup(seat(row, "order_id"), seat(row, "chaos_id")),
                row.number("server_id"),
                pace == null ? null : Pace.of(pace).orElseThrow(),
                row.flag("rated"),
                row.constantOrNull("waited", Side.class),
                new Score(row.integer("order_score"), row.integer("chaos_score")),
                row.constant("pool", RatingPool.class),
                GameColumns.leg(row));
        return new Game(
                row.number("id"),
                setup,
                row.number("seed"),
                row.instant("started_at"),
                GameColumns.moves(row.text("moves")),
                row.integer("revision"),
                row.flag("assisted"),
                status(row));
    }

    private Seat seat(Row row, String column) {
        long playerId = row.number(column);
        if (playerId != 0) {
            return new Seat.Human(players.byId(playerId, row.number("server_id")));
        }
        int rung = row.integer("rung");
        return rung == 0 ? new Seat.Ai(row.constant("level", Level.class)) : new Seat.LadderOpponent(rung);
    }

    private static Status status(Row row) {
        Ending ending = row.constantOrNull("ending", Ending.class);
        Side askedBy = row.constantOrNull("asked_by", Side.class);
        if (ending != null) {
            return new Status.Over(
                    ending,
                    row.constantOrNull("winner", Side.class),
                    row.instant("ended_at"),
                    row.flag("voided"),
                    row.flag("timed_out"),
                    new Rematch(
                            askedBy,
                            row.flag("match_asked"),
                            row.flag("rematch_expires") ? row.instant("rematch_expires") : null,
                            row.integer("rematch_requests"),
                            row.flag("rematched")));
        }

        return new Status.Live(
                GameColumns.grid(row),
                new Timer(
                        row.instant("deadline"),
                        row.flag("reminded")
                                ? Timer.Stage.REMINDED
                                : row.flag("idle") ? Timer.Stage.IDLE : Timer.Stage.FRESH,
                        GameColumns.sides(row.integer("extended")),
                        Duration.ofMillis(row.number("order_used")),
                        Duration.ofMillis(row.number("chaos_used"))),
                askedBy);
    }

    /** The number of the player's game that ended last, of those in which a move was made. */
    public Optional<Long> latestFinishedOf(long playerId) {
        return database.first("""
                SELECT id, end_order FROM game WHERE order_id = ?1 AND end_order IS NOT NULL AND moves != ''
                UNION ALL
                SELECT id, end_order FROM game WHERE chaos_id = ?1 AND end_order IS NOT NULL AND moves != ''
                ORDER BY end_order DESC LIMIT 1
                """, row -> row.number("id"), playerId);
    }

    /** Reads a game that is known to exist, because a stored row refers to it and games are never deleted. */
    public Game stored(long gameId) {
        return find(gameId).orElseThrow();
    }
}
