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
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.GameStore;
import orderandchaos.play.game.Setup;
import orderandchaos.play.game.Starter;

/** Starts the ladder's matches. A player has one at a time, or they could start many and finish only the best. */
public record Climbs(
        Transactions transactions, PlayerStore players, GameStore games, ClimbStore store, Starter starter) {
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
        return transactions.write(() -> starter.admit(person, post.place(), GameKind.LADDER)
                .require(player -> liveGameOf(player).isEmpty(), Because.LADDER_MATCH_UNDER_WAY)
                .require(player -> store.of(player.id()).isOpen(rung), Because.RUNG_NOT_REACHED)
                .map(player ->
                        starter.start(Setup.ladder(player, rung, post.place().serverId()), post)));
    }

    private Optional<Game> liveGameOf(Player player) {
        return games.liveOf(player.id()).stream()
                .filter(game -> game.kind() == GameKind.LADDER)
                .findFirst();
    }
}
