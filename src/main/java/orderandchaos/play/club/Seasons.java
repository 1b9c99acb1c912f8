package orderandchaos.play.club;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import orderandchaos.db.Database;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.game.EndingListener;
import orderandchaos.play.game.Game;
import orderandchaos.play.leaderboard.ClubCounts;
import orderandchaos.play.leaderboard.RankingKind;
import orderandchaos.play.pairing.PairingResult;
import orderandchaos.play.tournament.TournamentListener;
import orderandchaos.rules.Side;

/**
 * Counts games for their server's season, and ends seasons. The tables of each season have lines of their own, so ending
 * one copies and deletes nothing: it stores where the next begins.
 */
public record Seasons(
        Database database, SeasonTable table, ClubCounts counts, Titles titles, Bulletins bulletins, Clock clock)
        implements EndingListener, TournamentListener {
    /** Keeps one write short when the month turns for every server at once. */
    private static final int ENDED_IN_A_WRITE = 50;

    /** Later than any game. */
    private static final Instant NO_CUT_OFF = Instant.ofEpochMilli(Long.MAX_VALUE);

    public Season running(long serverId) {
        return database.read(() -> table.running(serverId));
    }

    /** The season with that number, or else the running one. */
    public Season find(long serverId, int number) {
        return database.read(() -> table.ended(serverId, number).orElseGet(() -> table.running(serverId)));
    }

    /** The table that gives the title: match points, or most wins if nobody has a point. */
    public RankingKind decidingTable(Season season) {
        return database.read(
                () -> table.leaders(season.table(RankingKind.MATCH_POINTS)).isEmpty()
                                && !table.leaders(season.table(RankingKind.WINS_OF_SEASON))
                                        .isEmpty()
                        ? RankingKind.WINS_OF_SEASON
                        : RankingKind.MATCH_POINTS);
    }

    /** For a manager. The running season then lasts until the next turn. */
    public void plan(long serverId, Cadence cadence) {
        database.run(() -> {
            turnIfDue(serverId);
            replan(serverId, cadence);
        });
    }

    /** The running season, if it has that number and can be ended. */
    public Result<Season> endable(long serverId, int number) {
        return database.read(() -> Result.ok(table.running(serverId))
                .require(season -> season.number() == number, Because.SEASON_OVER)
                .require(table::hasResults, Because.SEASON_EMPTY));
    }

    /** For a manager. It names the season, so that a double click cannot end the next one too. */
    public Result<Season> end(long serverId, int number) {
        return database.write(() ->
                endable(serverId, number).map(season -> close(season, Cadence.BY_HAND, clock.instant(), NO_CUT_OFF)));
    }

    /** A chore: ends seasons whose month or quarter is over. */
    public void tick() {
        List<Long> due = database.read(() -> table.due(clock.instant(), ENDED_IN_A_WRITE));
        if (!due.isEmpty()) {
            database.run(() -> due.forEach(this::turnIfDue));
        }
    }

    @Override
    public void ended(Game game) {
        if (game.setup().serverId() != 0) {
            // A game that ends after the turn belongs to the next season, even if the chore has not come round yet.
            turnIfDue(game.setup().serverId());
            table.holding(game).ifPresent(season -> counts.add(game, season.startsAfter()));
        }
    }

    @Override
    public void voided(Game game) {
        recount(game, season -> counts.subtract(game, season.startsAfter()));
    }

    @Override
    public void rescored(Game last, PairingResult before, PairingResult after) {
        recount(last, season -> {
            table.rescore(season, last.lineup().player(Side.CHAOS).orElseThrow(), before.first(), after.first());
            table.rescore(season, last.lineup().player(Side.ORDER).orElseThrow(), before.second(), after.second());
        });
    }

    /** Changes what a game counts for in its season, whose title follows if it has ended. */
    private void recount(Game game, Consumer<Season> change) {
        table.holding(game).ifPresent(season -> {
            List<Long> before = champions(season);
            change.accept(season);
            if (!season.running()) {
                titles.correct(season, game, before, champions(season));
            }
        });
    }

    /** However many turns were missed, one season ends. One in which nobody has played runs on. */
    private void turnIfDue(long serverId) {
        Season season = table.running(serverId);
        Instant turn = season.end();
        if (turn != null && !turn.isAfter(clock.instant())) {
            if (table.hasResults(season)) {
                close(season, season.cadence(), turn, turn);
            }
            replan(serverId, season.cadence());
        }
    }

    private void replan(long serverId, Cadence cadence) {
        table.plan(serverId, cadence, cadence.turnAfter(clock.instant()).orElse(null));
    }

    private Season close(Season season, Cadence by, Instant at, Instant cutOff) {
        table.end(season, by, at, cutOff);
        long titleId = titles.award(season.serverId(), season, champions(season));
        bulletins.announce(season.serverId(), titleId, by != Cadence.BY_HAND);
        return table.ended(season.serverId(), season.number()).orElseThrow();
    }

    private List<Long> champions(Season season) {
        return table.leaders(season.table(decidingTable(season)));
    }
}
