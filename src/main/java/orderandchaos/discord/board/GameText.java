package orderandchaos.discord.board;

import java.util.Set;
import java.util.stream.Collectors;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.Status;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Side;

/**
 * What a player's board and a spectator's both say about a game.
 *
 * @param readers the seats whose players read it, as for {@link Names#of(Wording, Game, Side, Set)}
 */
public record GameText(Wording words, Game game, Set<Side> readers) {
    public String name(Side side) {
        return Names.bold(Names.of(words, game, side, readers));
    }

    public String lineup() {
        return words.of("board.lineup", player(Side.ORDER), player(Side.CHAOS));
    }

    /** Whose move it is and by when, or how the game ended; and then its last move. */
    public String state() {
        return (game.isLive() ? turn() : ending()) + lastMove();
    }

    public MatchText match() {
        return new MatchText(words, game, readers);
    }

    /** As {@link #state}, while the AI is to move. */
    String awaitingAi(boolean heldUp) {
        return words.of(
                        heldUp ? "board.held_up" : "board.thinking",
                        game.moves().size() + 1,
                        player(game.mover()))
                + lastMove();
    }

    private String turn() {
        int number = game.moves().size() + 1;
        String mover = player(game.mover());
        return game.setup().pace() == null
                ? words.of("board.turn", number, mover)
                : words.of(
                        "board.turn_due",
                        number,
                        mover,
                        Text.relative(game.live().timer().deadline()));
    }

    private String ending() {
        String five = game.board().winningCells().stream().map(Cell::name).collect(Collectors.joining(" "));
        if (game.setup().isMatch()) {
            return match().ending(five);
        }
        Status.Over over = game.over();
        Side winner = over.winner();
        return winner == null
                ? words.of("ending", over.ending())
                : words.of("ending", over.ending(), player(winner), player(winner.opponent()), five);
    }

    private String lastMove() {
        return game.lastMove()
                .map(move -> " "
                        + words.of(
                                "board.last", move.symbol().name(), move.cell().name()))
                .orElse("");
    }

    private String player(Side side) {
        return game.kind() == GameKind.PASS_AND_PLAY
                ? Names.bold(words.side(side))
                : words.of("board.player", name(side), words.side(side));
    }
}
