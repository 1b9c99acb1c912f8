package orderandchaos.play.standings;

import java.util.List;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.RatingChange;
import orderandchaos.play.game.Scorekeeper;

/** Makes every change to the standings, inside the caller's write. After each, they are what {@link #rebuild} gives. */
public final class Bookkeeper implements Scorekeeper {
    private final Books books;
    private final Credits credits;
    private final Ratings ratings;

    public Bookkeeper(Books books) {
        this.books = books;
        this.credits = new Credits(books);
        this.ratings = new Ratings(books);
    }

    @Override
    public void count(Game game) {
        GameResult result = books.results().find(game.id()).orElseThrow();
        result.playerIds().forEach(playerId -> credits.add(playerId, List.of(result)));
        ratings.add(result);
    }

    @Override
    public List<RatingChange> ratingChanges(long gameId) {
        return books.results().find(gameId).map(ratings::changes).orElse(List.of());
    }

    /** Takes out a game that counted until it was voided, and recomputes only what it had affected. */
    public void discount(Game voided) {
        GameResult result = books.results().find(voided.id()).orElseThrow();
        result.playerIds().forEach(credits::recount);
        ratings.remove(result);
    }

    /** Empties a server's boards and ratings. Its games stay, and so do the players' own tallies. */
    public void startAfresh(long serverId) {
        books.results().startAfresh(serverId);
        books.standings().deletePool(serverId);
        books.ratings().deletePool(serverId);
    }

    /** Takes a player off every board. Their ratings stay, since their opponents' ratings rest on them. */
    public void forget(long playerId) {
        books.tallies().deleteOf(playerId);
        books.standings().deleteOf(playerId);
    }

    /** Derives all standings from the stored games. It holds the writer throughout, so it is not for a bot in use. */
    public void rebuild() {
        books.tallies().deleteAll();
        books.standings().deleteAll();
        books.ratings().deleteAll();
        books.results().playerIds().forEach(credits::recount);
        books.results().serverIds().forEach(ratings::rebuild);
    }
}
