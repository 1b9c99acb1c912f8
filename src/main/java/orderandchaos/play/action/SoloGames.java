package orderandchaos.play.action;

import orderandchaos.db.Database;
import orderandchaos.play.Result;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.game.Setup;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.play.player.Preferences;
import orderandchaos.play.referee.Starter;

/** The games that one person can start alone: against the AI, and pass-and-play. */
public record SoloGames(Database database, GameTable games, PlayerTable players, Starter starter) {

    /** Also remembers the choice, as the player's default from now on. */
    public Result<Game> againstAi(Person person, Preferences.AiChoice choice, MessageRef ref) {
        return database.write(() -> starter.admit(person, ref.place(), GameKind.AI)
                .map(player -> {
                    players.save(player.id(), player.preferences().with(choice));
                    return starter.start(
                            Setup.againstAi(
                                    player,
                                    starter.draw(choice.side()),
                                    choice.level(),
                                    ref.place().serverId()),
                            ref);
                }));
    }

    public Result<Game> passAndPlay(Person person, MessageRef ref) {
        return database.write(() -> starter.admit(person, ref.place(), GameKind.PASS_AND_PLAY)
                .map(player ->
                        starter.start(Setup.passAndPlay(player, ref.place().serverId()), ref)));
    }

    /** Whether a game against the AI is its player's first outside the ladder. */
    public boolean isFirstAgainstAi(Game game) {
        return !database.read(
                () -> games.hasPlayedAiBefore(game.lineup().players().get(0).id(), game.id()));
    }
}
