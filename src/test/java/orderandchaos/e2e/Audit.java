package orderandchaos.e2e;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Outcome;
import orderandchaos.standin.Discord;
import orderandchaos.standin.Snapshot;

/**
 * Watches every board that the bot shows, and afterwards holds the database against them: every move that was shown is
 * stored, every stored game is legal, every result is counted and rated once, every match and tournament is whole, and
 * every reachable board shows its game's state.
 * It reads the tables with SQL of its own, so it shares no mistake with the bot.
 */
public final class Audit {
    private record Stored(long id, String notation, int revision, String ending, String winner) {
        List<Move> moves() {
            return notation.isEmpty() ? List.of() : Notation.game(notation);
        }

        Sighting sighting() {
            return new Sighting(id, ending == null ? revision : 0, Board.after(moves()), ending != null);
        }
    }

    /** Counts the results of the games' players afresh, and lists where the standings have another sum. */
    private static final String RECOUNT = """
            WITH seat AS (SELECT order_id AS player_id FROM game WHERE id >= :first
                          UNION SELECT chaos_id FROM game WHERE id >= :first),
            result AS (
                SELECT order_id AS player_id, winner = 'ORDER' AS won, * FROM game WHERE order_id IN seat
                UNION ALL SELECT chaos_id, winner = 'CHAOS', * FROM game WHERE chaos_id IN seat),
            counted AS (SELECT * FROM result
                        WHERE winner IS NOT NULL AND NOT voided AND mode != 'PASS_AND_PLAY' ),
            difference AS (
                SELECT 'tally' AS book, player_id, won AS wins, 1 AS games FROM counted
                UNION ALL SELECT 'tally', player_id, -order_wins - chaos_wins,
                                 -order_wins - chaos_wins - order_losses - chaos_losses
                          FROM tally WHERE player_id IN seat
                UNION ALL SELECT 'rating', player_id, 0, 1 FROM counted WHERE rated AND match_game IS NULL
                UNION ALL SELECT 'rating', player_id, 0, 1 FROM result WHERE rated AND match_outcome IS NOT NULL AND NOT voided
                UNION ALL SELECT 'rating', player_id, 0, -1 FROM rating WHERE player_id IN seat
                UNION ALL SELECT 'leaderboard', player_id, won, 1 FROM counted
                          WHERE for_wins AND ((mode = 'QUICK_MATCH' AND rated) OR (mode = 'CHALLENGE' AND server_id != 0))
                UNION ALL SELECT 'leaderboard', player_id, -wins, -wins - losses FROM standing
                          WHERE player_id IN seat AND ladder = 'WINS')
            SELECT format('the %s of player %d lacks %d wins and %d games', book, player_id, sum(wins), sum(games))
            FROM difference GROUP BY book, player_id HAVING sum(wins) != 0 OR sum(games) != 0
            UNION ALL
            SELECT format('%d games have ended, and the last has place %d', count(ending), max(end_order))
            FROM game HAVING count(ending) != count(end_order) OR coalesce(max(end_order), 0) != count(ending)
                + coalesce((SELECT min(end_order) - :restored - 1 FROM game WHERE end_order > :restored), 0)
            """;

    /** The part that checks what the messages show at the end. */
    final BoardAudit boards;

    private final Sql sql;
    private final long firstGame;
    private final Set<Sighting> shown = ConcurrentHashMap.newKeySet();
    /** A restore skips the places in the order of endings that it has lost. */
    private long lastPlaceRestored = Long.MAX_VALUE;

    /** Games before {@code firstGame} were never shown here, and count only towards the standings. */
    public Audit(Discord discord, Path database, long firstGame) {
        this.sql = new Sql(database);
        this.firstGame = firstGame;
        this.boards = new BoardAudit(discord, sql, firstGame);
    }

    public static Audit watching(Discord discord, Path database) {
        Audit audit = new Audit(discord, database, 1);
        discord.onMessage(audit::see);
        return audit;
    }

    /** Takes note that a backup has just been restored, which loses what was shown since. The bot must be stopped. */
    void restored() {
        shown.clear();
        lastPlaceRestored = sql.number("SELECT max(end_order) FROM game");
        boards.restored();
    }

    /** Takes note of a message, and says what it shows. */
    public Optional<Sighting> see(Snapshot message) {
        Optional<Sighting> sighting = boards.see(message);
        sighting.ifPresent(shown::add);
        return sighting;
    }

    /** All that is wrong. The bot must be at rest. */
    public List<String> findings() {
        Map<Long, Stored> games = games();
        List<String> illegal = games.values().stream()
                .flatMap(game -> illegality(game).stream().map(what -> "Illegal, as " + what + ": " + game))
                .toList();
        return illegal.isEmpty()
                ? Stream.of(
                                unstoredMoves(games),
                                miscountedResults(),
                                new MatchAudit(sql, firstGame).findings(),
                                new RatingAudit(sql, firstGame).findings(),
                                new TournamentAudit(sql).findings(),
                                boards.findings(games.values().stream()
                                        .collect(Collectors.toMap(Stored::id, Stored::sighting))))
                        .flatMap(List::stream)
                        .toList()
                : illegal;
    }

    private Map<Long, Stored> games() {
        return sql
                .rows(
                        "SELECT id, moves, revision, ending, winner FROM game WHERE id >= " + firstGame,
                        row -> new Stored(
                                row.getLong(1), row.getString(2), row.getInt(3), row.getString(4), row.getString(5)))
                .stream()
                .collect(Collectors.toMap(Stored::id, game -> game));
    }

    private static Optional<String> illegality(Stored game) {
        Board board;
        try {
            board = Board.after(game.moves());
        } catch (IllegalArgumentException e) {
            return Optional.of(e.getMessage());
        }
        Outcome outcome = board.outcome();
        boolean fits = switch (Objects.requireNonNullElse(game.ending(), "LIVE")) {
            case "FIVE" -> outcome == Outcome.FIVE && "ORDER".equals(game.winner());
            case "FULL_BOARD" -> outcome == Outcome.FULL && "CHAOS".equals(game.winner());
            case "BLOCKED" -> outcome == Outcome.BLOCKED && "CHAOS".equals(game.winner());
            case "RESIGNATION" -> !outcome.isOver() && game.winner() != null;
            case "TIMEOUT" ->
                !outcome.isOver() && board.mover().opponent().name().equals(game.winner());
            default -> !outcome.isOver() && game.winner() == null;
        };
        return fits ? Optional.empty() : Optional.of("its board is " + outcome);
    }

    private List<String> unstoredMoves(Map<Long, Stored> games) {
        List<String> findings = new ArrayList<>();
        Map<Long, Sighting> previous = new HashMap<>();
        for (Sighting seen :
                shown.stream().sorted(Comparator.comparing(Sighting::revision)).toList()) {
            Stored game = games.get(seen.gameId());
            Sighting earlier = seen.over() ? null : previous.put(seen.gameId(), seen);
            if (game == null || !leadsTo(seen, game)) {
                findings.add("Shown and not stored: " + seen + " against " + game);
            } else if (earlier != null && !leadsTo(earlier, seen)) {
                findings.add("Shown and not stored: " + earlier + " does not lead to " + seen);
            }
        }
        return findings;
    }

    private static boolean leadsTo(Sighting seen, Stored game) {
        if (seen.over() || seen.revision() > game.revision()) {
            return seen.equals(game.sighting());
        }
        List<Move> moves = game.moves();
        int kept = stonesKept(seen, game.revision(), moves.size());
        return kept <= moves.size() && shared(Board.after(moves.subList(0, kept)), seen.board()) == kept;
    }

    private static boolean leadsTo(Sighting earlier, Sighting later) {
        return shared(earlier.board(), later.board())
                >= stonesKept(earlier, later.revision(), later.board().stones());
    }

    /**
     * How many of a position's first stones must still stand later. A move raises revision and stones alike. An undo
     * widens the gap between them by 2 for one stone, or by 3 for two.
     */
    private static int stonesKept(Sighting seen, int laterRevision, int laterStones) {
        int stones = seen.board().stones();
        int widened = (laterRevision - laterStones) - (seen.revision() - stones);
        return widened < 0 ? Integer.MAX_VALUE : Math.max(0, stones - 2 * widened / 3);
    }

    private static int shared(Board one, Board other) {
        return Long.bitCount((one.xs() & other.xs()) | (one.os() & other.os()));
    }

    private List<String> miscountedResults() {
        return sql.rows(
                RECOUNT.replace(":first", Long.toString(firstGame))
                        .replace(":restored", Long.toString(lastPlaceRestored)),
                row -> "Miscounted: " + row.getString(1));
    }
}
