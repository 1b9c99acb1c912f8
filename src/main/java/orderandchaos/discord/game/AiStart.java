package orderandchaos.discord.game;

import orderandchaos.discord.Invocation;
import orderandchaos.discord.Press;
import orderandchaos.engine.Level;
import orderandchaos.play.Players;
import orderandchaos.play.Preferences;
import orderandchaos.play.SideChoice;
import orderandchaos.play.game.SoloGames;

/** Starts a game against the AI, from wherever that is asked for. */
public final class AiStart {
    private final SoloGames solo;
    private final Players players;
    private final Boards boards;

    public AiStart(SoloGames solo, Players players, Boards boards) {
        this.solo = solo;
        this.players = players;
        this.boards = boards;
    }

    /** Options that the command does not give are the player's last ones. */
    public void from(Invocation call) {
        Preferences.AiChoice last = players.preferences(call.userId()).ai();
        Preferences.AiChoice choice = new Preferences.AiChoice(
                call.choice("difficulty", Level.class).orElse(last.level()),
                call.choice("side", SideChoice.class).orElse(last.side()),
                call.flag("private").orElse(last.hidden()));
        call.missingPermission()
                .filter(any -> !choice.hidden())
                .ifPresentOrElse(
                        call::tell,
                        () -> call.onSuccess(
                                solo.againstAi(call.person(), choice, call.answer(choice.hidden())),
                                game -> boards.show(game.id(), call)));
    }

    /** The board is a new message beside the clicked one. */
    public void from(Press press) {
        Preferences.AiChoice last = players.preferences(press.userId()).ai();
        press.reply().defer();
        press.onSuccess(
                solo.againstAi(press.person(), last, press.post().next(last.hidden())),
                game -> boards.changed(game.id()));
    }
}
