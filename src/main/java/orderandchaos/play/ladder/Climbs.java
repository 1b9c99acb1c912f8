package orderandchaos.play.ladder;

import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.engine.Rung;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.game.Setup;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.play.referee.Starter;

/** Starts the ladder's matches. A player has one at a time, or they could start many and finish only the best. */
public record Climbs(Database database, PlayerTable players, GameTable games, ClimbTable table, Starter starter) {
    /** A player's climb, and the game of the match that they have under way. */
    public record Progress(Climb climb, Optional<Game> live) {}

    /** Looking stores nothing. */
    public Progress of(long userId) {
        return database.read(() -> players.byUser(userId, 0)
                .map(player -> new Progress(table.of(player.id()), liveGameOf(player)))
                .orElse(new Progress(Climb.NONE, Optional.empty())));
    }

    /** The player is Order first. The match cannot be aborted, so leaving it counts as an attempt. */
    public Result<Game> start(Person person, Rung rung, MessageRef ref) {
        return database.write(() -> begin(person, rung, ref));
    }

    /** The same for a private match whose channel is to be told of a pass. */
    public Result<Game> startAnnounced(Person person, Rung rung, MessageRef ref) {
        return database.write(() -> begin(person, rung, ref).map(game -> {
            table.announcePass(game.id());
            return game;
        }));
    }

    /** Whether the user's latest match was such a one. */
    public boolean wasAnnounced(long userId) {
        return database.read(() -> players.byUser(userId, 0)
                .filter(player -> table.latestAnnouncesPass(player.id()))
                .isPresent());
    }

    private Result<Game> begin(Person person, Rung rung, MessageRef ref) {
        return starter.admit(person, ref.place(), GameKind.LADDER)
                .require(player -> liveGameOf(player).isEmpty(), Because.LADDER_MATCH_UNDER_WAY)
                .require(player -> table.of(player.id()).isOpen(rung), Because.RUNG_NOT_REACHED)
                .map(player ->
                        starter.start(Setup.ladder(player, rung, ref.place().serverId()), ref));
    }

    private Optional<Game> liveGameOf(Player player) {
        return games.liveOf(player.id()).stream()
                .filter(game -> game.kind() == GameKind.LADDER)
                .findFirst();
    }
}
