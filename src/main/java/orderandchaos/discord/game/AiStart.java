package orderandchaos.discord.game;

import java.util.function.Consumer;
import orderandchaos.discord.board.Boards;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.discord.interaction.Press;
import orderandchaos.engine.Level;
import orderandchaos.play.action.SoloGames;
import orderandchaos.play.game.Game;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.player.Players;
import orderandchaos.play.player.Preferences;
import orderandchaos.play.player.SideChoice;

/** Starts a game against the AI, from wherever that is asked for. */
public final class AiStart {
    private final SoloGames solo;
    private final Players players;
    private final Boards boards;
    private final Consumer<Call> welcome;

    /** {@code welcome} follows the board of a player's first game against the AI. */
    public AiStart(SoloGames solo, Players players, Boards boards, Consumer<Call> welcome) {
        this.solo = solo;
        this.players = players;
        this.boards = boards;
        this.welcome = welcome;
    }

    /** Options that the command does not give are the player's last ones. */
    public void from(Invocation call) {
        Preferences.AiChoice last = players.preferences(call.userId()).ai();
        Preferences.AiChoice choice = new Preferences.AiChoice(
                call.choice("difficulty", Level.class).orElse(last.level()),
                call.choice("side", SideChoice.class).orElse(last.side()),
                call.flag("private").orElse(last.hidden()));
        start(call, choice, call.answer(choice.hidden()), game -> boards.show(game.id(), call));
    }

    /** The board is a new message beside the clicked one. */
    public void from(Press press) {
        Preferences.AiChoice last = players.preferences(press.userId()).ai();
        press.reply().defer();
        start(press, last, press.message().next(last.hidden()), game -> boards.changed(game.id()));
    }

    /** A private board needs no permission. */
    private void start(Call call, Preferences.AiChoice choice, MessageRef ref, Consumer<Game> show) {
        call.missingPermission()
                .filter(any -> !choice.hidden())
                .ifPresentOrElse(
                        call::tell,
                        () -> call.onSuccess(solo.againstAi(call.person(), choice, ref), game -> {
                            show.accept(game);
                            if (solo.isFirstAgainstAi(game)) {
                                welcome.accept(call);
                            }
                        }));
    }
}
