package orderandchaos.discord.watch;

import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.board.BoardView;
import orderandchaos.discord.grid.Tiles;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.game.Game;
import orderandchaos.play.watch.Watch;
import orderandchaos.play.watch.Watches;
import orderandchaos.rules.Move;

/** A spectator's board. It always has the button that carries on, since the bot may be down when its token expires. */
final class WatchView {
    private static final int FOLLOWING_COLOUR = 0x3BA55C;

    private WatchView() {}

    static View of(Watches.State state, Tiles tiles) {
        Watch watch = state.watch();
        Wording words = Wording.in(watch.message().ref().language());
        String follow = ComponentId.write(WatchCommand.NAME, "follow", watch.gameId());
        Button others = Button.secondary(ComponentId.write(WatchCommand.NAME, "list"), words.of("watch.others"));
        Button carryOn = Button.primary(follow, words.of("watch.keep"));
        if (state.game().isEmpty()) {
            return View.note(words.of("watch.moved", Long.toString(watch.gameId())), carryOn, others);
        }
        Game game = state.game().get().game();
        SpectatorText text = new SpectatorText(words, state.game().get());
        String picture =
                tiles.draw(game.board(), game.lastMove().map(Move::cell).orElse(null));
        Container board = Container.of(TextDisplay.of(text.around(picture)));
        if (!game.isLive() && !game.hasSecondGame()) {
            Button review =
                    Button.secondary(ComponentId.write(BoardView.REVIEW, "open", game.id()), words.of("button.review"));
            return View.of(board, ActionRow.of(review.withDisabled(game.moves().isEmpty()), others));
        }
        if (watch.state() != Watch.State.FOLLOWING) {
            return View.of(
                    board, TextDisplay.of(words.of("watch.paused", watch.state())), ActionRow.of(carryOn, others));
        }
        return View.of(
                board.withAccentColor(FOLLOWING_COLOUR),
                TextDisplay.of(
                        game.isLive()
                                ? words.of("watch.following", Text.relative(state.until()))
                                : words.of("watch.second_follows")),
                ActionRow.of(
                        Button.secondary(follow, words.of("watch.keep")),
                        Button.secondary(
                                ComponentId.write(WatchCommand.NAME, "stop", game.id()), words.of("watch.stop")),
                        others));
    }
}
