package orderandchaos.play.standings;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import orderandchaos.play.PlaySettings;
import orderandchaos.play.Transactions;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.RatingChange;
import orderandchaos.play.game.Scorekeeper;

/**
 * Makes every change to the standings, inside the caller's write. A change that is long leaves a {@link Backlog} to
 * {@link #catchUp}. Whenever that is empty, the standings are what {@link #rebuild} gives.
 */
public final class Bookkeeper implements Scorekeeper {
    private final Books books;
    private final Credits credits;
    private final Ratings ratings;
    private final MatchRatings matchRatings;
    private final Heights heights;
    private final Repairs repairs;
    private final MostWins mostWins;

    public Bookkeeper(Books books, PlaySettings limits) {
        this.books = books;
        this.mostWins = new MostWins(books.results(), limits.ratedGamesPerPairPerDay());
        this.credits = new Credits(books);
        this.ratings = new Ratings(books);
        this.matchRatings = new MatchRatings(books);
        this.heights = new Heights(books);
        this.repairs = new Repairs(books, credits, ratings, matchRatings);
    }

    @Override
    public void ended(Game game) {
        if (game.counts()) {
            mostWins.judge(game);
            count(game);
        }
        if (game.matchOutcome().isPresent()) {
            matchRatings.endedBy(game.id()).ifPresent(matchRatings::rate);
        }
        heights.follow(game);
    }

    @Override
    public void count(Game game) {
        GameResult result = books.results().find(game.id()).orElseThrow();
        result.playerIds().stream()
                .filter(playerId ->
                        books.backlog().find(Backlog.Kind.RECOUNT, playerId).isEmpty())
                .forEach(playerId -> credits.add(playerId, List.of(result)));
        ratings.add(result);
    }

    @Override
    public List<RatingChange> ratingChanges(long gameId) {
        return matchRatings
                .endedBy(gameId)
                .map(matchRatings::changes)
                .or(() -> books.results().find(gameId).map(ratings::changes))
                .orElse(List.of());
    }

    @Override
    public void voided(Game game) {
        heights.follow(game);
        books.results().find(game.id()).ifPresent(result -> {
            result.playerIds().forEach(repairs::recount);
            books.ratingPoolOf(result).ifPresent(pool -> {
                ratings.remove(pool, result);
                repairs.rerate(Backlog.Kind.RERATE, pool, result.endOrder());
            });
        });
        matchRatings.endedBy(game.id()).ifPresent(match -> {
            matchRatings.remove(match);
            repairs.rerate(Backlog.Kind.RERATE_MATCHES, match.serverId(), match.endOrder());
        });
    }

    /** Empties a server's boards and ratings. Its games stay, and so do the players' own tallies. */
    public void startAfresh(long serverId) {
        books.results().startAfresh(serverId);
        repairs.clear(serverId);
    }

    /** Takes a player off a server's boards. Their games go on counting, for them and for their opponents. */
    void unlist(long serverId, long playerId) {
        books.standings().unlisted().add(serverId, playerId);
        books.standings().deleteOf(playerId, serverId);
    }

    /** Puts a player back on a server's boards, with all their results. */
    void relist(long serverId, long playerId) {
        books.standings().unlisted().remove(serverId, playerId);
        repairs.recount(playerId);
        ratings.publish(serverId, playerId);
        matchRatings.publish(serverId, playerId);
    }

    /** Takes a player off every board. Their ratings stay, since their opponents' ratings rest on them. */
    public void forget(long playerId) {
        books.backlog().remove(Backlog.Kind.RECOUNT, playerId);
        books.standings().unlisted().removeOf(playerId);
        books.tallies().deleteOf(playerId);
        books.standings().deleteOf(playerId);
        books.standings().club().deleteOf(playerId);
    }

    /** Outside a transaction: does up to so many slices of the backlog, each in a write of its own. */
    public void catchUp(Transactions transactions, int slices) {
        for (int slice = 0;
                slice < slices && transactions.read(books.backlog()::next).isPresent();
                slice++) {
            transactions.run(() -> books.backlog().next().ifPresent(repairs::advance));
        }
    }

    /** Derives all standings from the stored games. It holds the writer throughout, so it is not for a bot in use. */
    public void rebuild() {
        startRebuild();
        finishBacklog();
    }

    /**
     * Deletes all standings, and leaves deriving them to {@link #catchUp}. For many games that is far quicker than {@link
     * #rebuild}, because in SQLite each change costs more the more its write has changed already.
     */
    public void startRebuild() {
        Backlog backlog = books.backlog();
        backlog.removeAll();
        books.tallies().deleteAll();
        books.standings().deleteAll();
        books.ratings().deleteAll();
        books.standings().club().recount();
        books.results()
                .playerIds()
                .forEach(playerId -> backlog.save(new Backlog.Job(Backlog.Kind.RECOUNT, playerId, 0)));
        books.results()
                .serverIds()
                .forEach(pool -> Stream.of(Backlog.Kind.RERATE, Backlog.Kind.RERATE_MATCHES)
                        .forEach(kind -> backlog.save(
                                new Backlog.Job(kind, pool, books.results().freshStart(pool)))));
    }

    private void finishBacklog() {
        Stream.generate(books.backlog()::next)
                .takeWhile(Optional::isPresent)
                .forEach(job -> repairs.advance(job.orElseThrow()));
    }
}
