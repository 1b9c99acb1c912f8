package orderandchaos.play.game;

import orderandchaos.play.Person;
import orderandchaos.play.PlayerStore;
import orderandchaos.play.Post;
import orderandchaos.play.Preferences;
import orderandchaos.play.Result;
import orderandchaos.play.Transactions;

/** The games that one person can start alone: against the AI, and pass-and-play. */
public final class SoloGames {
    private final Transactions transactions;
    private final PlayerStore players;
    private final Starter starter;

    public SoloGames(Transactions transactions, PlayerStore players, Starter starter) {
        this.transactions = transactions;
        this.players = players;
        this.starter = starter;
    }

    /** Also remembers the choice, as the player's default from now on. */
    public Result<Game> againstAi(Person person, Preferences.AiChoice choice, Post post) {
        return transactions.write(() -> starter.admit(person, post.place(), GameKind.AI)
                .map(player -> {
                    players.save(player.id(), player.preferences().with(choice));
                    return starter.start(
                            Setup.againstAi(
                                    player,
                                    starter.draw(choice.side()),
                                    choice.level(),
                                    post.place().serverId()),
                            post);
                }));
    }

    public Result<Game> passAndPlay(Person person, Post post) {
        return transactions.write(() -> starter.admit(person, post.place(), GameKind.PASS_AND_PLAY)
                .map(player ->
                        starter.start(Setup.passAndPlay(player, post.place().serverId()), post)));
    }

    /** Whether a game against the AI is its player's first outside the ladder. */
    public boolean isFirstAgainstAi(Game game) {
        return !transactions.read(
                () -> starter.hasPlayedAiBefore(game.lineup().players().get(0), game));
    }
}
