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
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.Leg;
import orderandchaos.rules.Side;

/** The private questions before a resignation or a first undo, and their buttons. */
public record Confirmations(LiveGames games, Undos undos, Boards boards) implements Controls {
    private static final String FEATURE = "confirm";

    static View resign(Wording words, Game game, long userId) {
        if (!game.isUnderWay()) {
            boolean dodging = game.setup().abortBarsQueue() && game.lineup().seats(userId, Side.CHAOS);
            return View.note(
                    words.of(dodging ? "confirm.abort_as_chaos" : "confirm.abort"),
                    Button.danger(ComponentId.write(FEATURE, "abort", game.id()), words.of("button.abort")),
                    keepPlaying(words));
        }
        return View.note(
                game.kind() == GameKind.PASS_AND_PLAY
                        ? words.of("confirm.resign_alone", words.side(game.mover()))
                        : words.of(question(game)),
                Button.danger(ComponentId.write(FEATURE, "resign", game.id()), words.of("button.resign")),
                keepPlaying(words));
    }

    private static String question(Game game) {
        if (!game.setup().isMatch()) {
            return "confirm.resign";
        }
        return game.setup().leg() instanceof Leg.First ? "match.confirm_resign_first" : "match.confirm_resign_second";
    }

    /** The game may have moved on since the question was asked. */
    private static String afterResigning(Game game) {
        if (game.matchOutcome().isPresent() && game.over().ending() != Ending.RESIGNATION) {
            return "match.confirm_ended";
        }
        return game.over().winner() == null ? "confirm.aborted" : "confirm.resigned";
    }

    static View undo(Wording words, Game game) {
        return View.note(
                words.of(game.kind() == GameKind.LADDER ? "ladder.confirm_undo" : "confirm.undo"),
                Button.primary(ComponentId.write(FEATURE, "undo", game.id(), game.revision()), words.of("button.undo")),
                keepPlaying(words));
    }

    /** The button that answers any such question with no. */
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
            case "resign" -> conclude(press, games.resign(press.userId(), id.number(0)), Confirmations::afterResigning);
            case "abort" -> conclude(press, games.abort(press.userId(), id.number(0)), game -> "confirm.aborted");
            case "undo" ->
                conclude(press, undos.confirm(press.userId(), id.number(0), id.integer(1)), game -> "confirm.undone");
            case "no" -> press.replace(View.note(press.words().of("confirm.kept")));
            default -> throw new ComponentId.UnknownException();
        }
    }

    private void conclude(Press press, Result<Game> result, Function<Game, String> key) {
        result.handle(
                game -> {
                    press.replace(View.note(press.words().of(key.apply(game))));
                    boards.changed(game.id());
                },
                refusal -> press.replace(Refusals.view(press.words(), refusal)));
    }
}
