package orderandchaos.play.ladder;

import java.util.Optional;
import orderandchaos.engine.Rung;
import orderandchaos.play.Person;
import orderandchaos.play.Player;
import orderandchaos.play.PlayerStore;
import orderandchaos.play.Post;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.Transactions;
import orderandchaos.play.game.EndingListener;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameStore;
import orderandchaos.play.game.Lineup;
import orderandchaos.play.game.Mode;
import orderandchaos.play.game.Referee;
import orderandchaos.play.game.Score;
import orderandchaos.play.game.Seat;
import orderandchaos.play.game.Setup;
import orderandchaos.play.game.Starter;

/** Starts the ladder's matches. A player has one at a time, or they could start many and finish only the best. */
public record Climbs(
        Transactions transactions,
        PlayerStore players,
        GameStore games,
        ClimbStore store,
        Referee referee,
        Starter starter)
        implements EndingListener {
    /** A player's climb, and the game of the match that they have under way. */
    public record Standing(Climb climb, Optional<Game> live) {}

    /** Looking stores nothing. */
    public Standing of(long userId) {
        return transactions.read(() -> players.byUser(userId, 0)
                .map(player -> new Standing(store.of(player.id()), liveGameOf(player)))
                .orElse(new Standing(Climb.NONE, Optional.empty())));
    }

    /** The player is Order first. The match cannot be aborted, so leaving it counts as an attempt. */
    public Result<Game> start(Person person, Rung rung, Post post) {
        return transactions.write(() -> starter.admit(person, post.place(), Mode.AI)
                .require(player -> liveGameOf(player).isEmpty(), Because.LADDER_MATCH_UNDER_WAY)
                .require(player -> store.of(player.id()).isOpen(rung), Because.RUNG_NOT_REACHED)
                .map(player -> {
                    Lineup lineup = new Lineup(new Seat.Human(player), new Seat.Rival(rung.number()));
                    Setup setup = new Setup(Mode.AI, lineup, post.place().serverId(), null, false, null, Score.NONE);
                    return starter.start(setup.asMatch(true), post);
                }));
    }

    /** Carries help in game 1 over to game 2, so it must hear of the ending after {@code Matches} has started that. */
    @Override
    public void ended(Game game) {
        if (game.assisted() && game.hasSecondGame() && game.lineup().rung().isPresent()) {
            games.secondAfter(game.id()).ifPresent(referee::assist);
        }
    }

    private Optional<Game> liveGameOf(Player player) {
        return games.liveOf(player.id()).stream()
                .filter(game -> game.lineup().rung().isPresent())
                .findFirst();
    }
}
