package orderandchaos.discord.game;

import java.util.function.Function;
import net.dv8tion.jda.api.components.buttons.Button;
import orderandchaos.discord.board.Boards;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.Refusals;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.Result;
import orderandchaos.play.action.LiveGames;
import orderandchaos.play.action.Undos;
import orderandchaos.play.game.Ending;
import orderandchaos.play.game.Game;

/** Resigning, aborting and undoing, which are confirmed in a private message: see {@link MoreView}. */
public record Confirmations(LiveGames games, Undos undos, Boards boards) implements Controls {
    static final String FEATURE = "confirm";

    /** The game may have moved on since the question was asked. */
    private static String afterResigning(Game game) {
        if (game.matchOutcome().isPresent() && game.over().ending() != Ending.RESIGNATION) {
            return "match.confirm_ended";
        }
        return game.over().winner() == null ? "confirm.aborted" : "confirm.resigned";
    }

    /** The button that answers a private question with no. */
    public static Button keepPlaying(Wording words) {
        return Button.secondary(ComponentId.write(FEATURE, "no"), words.of("button.keep_playing"));
    }

    @Override
    public String feature() {
        return FEATURE;
    }

    @Override
    public void press(Press press) {
        ComponentId id = press.id();
        switch (id.action()) {
            case "resign" ->
                conclude(press, games.resign(press.userId(), id.number(0)), game -> note(press, afterResigning(game)));
            case "abort" ->
                conclude(press, games.abort(press.userId(), id.number(0)), game -> note(press, "confirm.aborted"));
            case "undo" ->
                conclude(
                        press,
                        undos.confirm(press.userId(), id.number(0), id.integer(1)),
                        game -> new MoreView(press.words(), game, press.userId()).afterUndo());
            case "no" -> press.replace(note(press, "confirm.kept"));
            default -> throw new ComponentId.UnknownException();
        }
    }

    private static View note(Press press, String key) {
        return View.note(press.words().of(key));
    }

    private void conclude(Press press, Result<Game> result, Function<Game, View> answer) {
        result.handle(
                game -> {
                    press.replace(answer.apply(game));
                    boards.changed(game.id());
                },
                refusal -> press.replace(Refusals.view(press.words(), refusal)));
    }
}
