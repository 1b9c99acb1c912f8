package orderandchaos.discord.game;

import orderandchaos.discord.board.BoardView;
import orderandchaos.discord.board.Boards;
import orderandchaos.discord.grid.GridIds;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.Refusals;
import orderandchaos.discord.text.View;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.action.LiveGames;
import orderandchaos.play.action.Rematches;
import orderandchaos.play.action.Undos;
import orderandchaos.play.board.Click;
import orderandchaos.play.game.Game;
import orderandchaos.play.grid.Gesture;
import orderandchaos.play.player.SymbolChoice;

/** The menu and buttons on a board. Their ids hold the game, the revision, then any detail. */
public record BoardControls(LiveGames games, Undos undos, Rematches rematches, Boards boards) implements Controls {

    @Override
    public String feature() {
        return BoardView.GAME;
    }

    @Override
    public void press(Press press) {
        ComponentId id = press.id();
        Click click = new Click(press.userId(), id.number(0), id.integer(1), press.message());
        switch (id.action()) {
            case GridIds.SYMBOL -> chooseSymbol(press, click, press.value(SymbolChoice.class));
            case BoardView.USE -> chooseSymbol(press, click, id.constant(2, SymbolChoice.class));
            // Only older boards have "undo" and "resign", which are now behind ⋯.
            case "undo" -> undo(press, click);
            case "allow" -> redraw(press, click, undos.answer(click, true));
            case "deny" -> redraw(press, click, undos.answer(click, false));
            case "end" -> redraw(press, click, games.endBlocked(click));
            case "end_match" -> redraw(press, click, games.endMatch(click));
            case BoardView.MORE, "resign" -> more(press, click);
            case "rematch" -> rematch(press, click, rematches.ask(click, id.constant(2, Rematches.Change.class)));
            case "match" -> rematch(press, click, rematches.askForMatch(click));
            case "withdraw" -> redraw(press, click, rematches.withdraw(click));
            default -> gesture(press, click, GridIds.gesture(id).orElseThrow(ComponentId.UnknownException::new));
        }
    }

    private void more(Press press, Click click) {
        games.liveGameOf(click.userId(), click.gameId())
                .handle(
                        game -> boards.replyPrivately(
                                press, game.id(), new MoreView(press.words(), game, press.userId()).all()),
                        refusal ->
                                boards.replyPrivately(press, click.gameId(), MoreView.refused(press.words(), refusal)));
    }

    private void gesture(Press press, Click click, Gesture gesture) {
        games.gesture(click, gesture)
                .handle(
                        changed -> boards.show(changed, press),
                        refusal -> boards.replyPrivately(
                                press,
                                click.gameId(),
                                refusal == Because.NOT_YOUR_TURN && gesture instanceof Gesture.Slide
                                        ? View.note(press.words().of("board.show_waiting"))
                                        : Refusals.view(press.words(), refusal)));
    }

    private void redraw(Press press, Click click, Result<Game> result) {
        boards.onSuccess(press, click.gameId(), result, game -> boards.show(game.id(), press));
    }

    private void chooseSymbol(Press press, Click click, SymbolChoice choice) {
        boards.onSuccess(press, click.gameId(), games.chooseSymbol(click, choice), game -> {
            if (game.awaits(click.userId())) {
                boards.show(game.id(), press);
            } else {
                boards.replyPrivately(press, game.id(), View.note(press.words().of("chosen", choice)));
            }
        });
    }

    private void undo(Press press, Click click) {
        boards.onSuccess(press, click.gameId(), undos.check(click.userId(), click.gameId(), click.revision()), game -> {
            if (game.helpNeedsConsent()) {
                boards.replyPrivately(press, game.id(), new MoreView(press.words(), game, press.userId()).all());
            } else {
                redraw(press, click, undos.undo(click));
            }
        });
    }

    private void rematch(Press press, Click click, Result<Rematches.Answer> result) {
        boards.onSuccess(press, click.gameId(), result, answer -> {
            boards.show(answer.finished().id(), press);
            answer.next().ifPresent(next -> boards.changed(next.id()));
        });
    }
}
