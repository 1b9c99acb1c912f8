package orderandchaos.play.admin;

import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import orderandchaos.db.Database;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.Throttle;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.pairing.Pairing;
import orderandchaos.play.pairing.PairingResult;
import orderandchaos.play.tournament.Tournament;
import orderandchaos.play.tournament.TournamentTable;

/**
 * Hands a server's results and tournaments to whoever writes them down. The caller has checked that it acts for a manager.
 * An export that fails uses no allowance.
 */
public final class ServerExports {
    private static final Duration WINDOW = Duration.ofMinutes(10);
    private static final int TABLES_IN_A_WINDOW = 10;
    private static final int GAMES_IN_A_READ = 200;

    /**
     * A game that counts.
     *
     * @param tournament its tournament's name if the manager may see that, or ""
     * @param scored what its match scores in its tournament, where an organiser may have corrected it
     */
    public record ExportedGame(Game game, String tournament, Optional<PairingResult> scored) {}

    private final Database database;
    private final ServerGameTable serverGames;
    private final GameTable games;
    private final TournamentTable tournaments;
    private final Throttle results;
    private final Throttle tables;

    public ServerExports(
            Database database, ServerGameTable serverGames, GameTable games, TournamentTable tournaments, Clock clock) {
        this.database = database;
        this.serverGames = serverGames;
        this.games = games;
        this.tournaments = tournaments;
        this.results = new Throttle(Refusal.Rate.RESULT_EXPORTS, 1, WINDOW, clock);
        this.tables = new Throttle(Refusal.Rate.TABLE_EXPORTS, TABLES_IN_A_WINDOW, WINDOW, clock);
    }

    /**
     * Gives the games that count for the server, newest first: the same that its managers can list and void. They are read a
     * few at a time as the writer takes them, so that neither memory nor the database is held while it uploads.
     */
    public Result<?> results(long serverId, Predicate<Tournament> seen, Consumer<Stream<ExportedGame>> writer) {
        Map<Long, Optional<Tournament>> known = new HashMap<>();
        Function<Long, Optional<Tournament>> byId = id -> known.computeIfAbsent(id, tournaments::find);
        return Result.ok(serverId)
                .unless(results::objectionTo)
                .map(any -> database.read(() -> serverGames.open(Correction.VOID, serverId, 0, Long.MAX_VALUE)))
                .require(ids -> !ids.isEmpty(), Because.NO_RESULTS_HERE)
                .map(ids -> {
                    writer.accept(IntStream.iterate(0, start -> start < ids.size(), start -> start + GAMES_IN_A_READ)
                            .mapToObj(start -> ids.subList(start, Math.min(ids.size(), start + GAMES_IN_A_READ)))
                            .flatMap(some ->
                                    database
                                            .read(() -> some.stream()
                                                    .map(id -> line(id, byId, seen))
                                                    .toList())
                                            .stream()));
                    results.count(serverId);
                    return ids.size();
                });
    }

    /** Part of the server's tournaments that have a table: those that are not over first, then the newest. */
    public List<Tournament> withTables(long serverId, Predicate<Tournament> seen, long skip, int limit) {
        return database.read(() -> tournaments.in(serverId).stream()
                .flatMap(id -> withTable(serverId, id).filter(seen).stream())
                .skip(skip)
                .limit(limit)
                .toList());
    }

    public Result<?> table(long serverId, Predicate<Tournament> seen, long tournamentId, Consumer<Tournament> writer) {
        return Result.of(database.read(() -> withTable(serverId, tournamentId)).filter(seen), Because.NO_TABLE_HERE)
                .unless(any -> tables.objectionTo(serverId))
                .map(tournament -> {
                    writer.accept(tournament);
                    tables.count(serverId);
                    return tournament;
                });
    }

    private Optional<Tournament> withTable(long serverId, long id) {
        return tournaments.find(id).filter(tournament -> tournament.serverId() == serverId && tournament.round() > 0);
    }

    private ExportedGame line(long gameId, Function<Long, Optional<Tournament>> byId, Predicate<Tournament> seen) {
        Game game = games.stored(gameId);
        long matchId = game.matchId();
        Optional<Tournament> tournament = tournaments.ofMatch(matchId).flatMap(byId);
        return new ExportedGame(
                game,
                tournament.filter(seen).map(Tournament::name).orElse(""),
                tournament.stream()
                        .flatMap(found -> found.pairings().stream())
                        .filter(pairing -> pairing.matchId() == matchId && !pairing.isPending())
                        .map(Pairing::result)
                        .findFirst());
    }
}
