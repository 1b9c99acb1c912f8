package orderandchaos.discord.board;

import java.util.Optional;
import java.util.Set;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.Level;
import orderandchaos.play.board.BoardState;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.Leg;
import orderandchaos.play.game.Seat;
import orderandchaos.play.game.Status;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;

/**
 * What stands under a live board: the line that matters most, and at most two of small print. A phone has room for no more.
 *
 * @param reader the side of the player who is to use the board next
 */
record TurnText(Wording words, BoardState state, Board board, GameText text, Side reader) {
    String lines() {
        return alert().map(alert -> alert + "\n-# " + turn()).orElseGet(() -> turn() + "\n-# " + note());
    }

    /** What the control row is asking, when it asks something. */
    private Optional<String> alert() {
        Status.Live live = state.game().live();
        Cell mark = live.grid().mark();
        if (mark != null) {
            return Optional.of(words.of("board.marked", mark.name()));
        }
        if (live.takebackAskedBy() != null) {
            return Optional.of(words.of("board.takeback", text.briefly(live.takebackAskedBy())));
        }
        return text.match()
                .decided()
                .or(() ->
                        board.outcome() == Outcome.BLOCKED ? Optional.of(words.of("board.blocked")) : Optional.empty());
    }

    private String turn() {
        Game game = state.game();
        if (state.aiHeldUp()) {
            return words.of("board.held_up", text.name(game.mover()));
        }
        boolean readsAlone = state.message().ref().hidden()
                && !game.awaitsAi()
                && (game.kind().isAgainstAi() || state.message().sides().equals(Set.of(game.mover())));
        return readsAlone ? text.withDeadline(words.of("board.your_turn")) : text.turn();
    }

    private String note() {
        if (state.aiHeldUp()) {
            return words.of("board.held_up_why");
        }
        return text.progress() + goal().map(goal -> "\n-# " + goal).orElse("");
    }

    /** A player is told their goal until they have moved. In game 2 of a match, the progress has it. */
    private Optional<String> goal() {
        Game game = state.game();
        if (game.setup().leg() instanceof Leg.Second) {
            return Optional.empty();
        }
        if (game.hasMoved(reader)) {
            return game.setup().isMatch() ? Optional.of(text.match().needs()) : Optional.empty();
        }
        if (game.lineup().order().equals(new Seat.Ai(Level.PERFECT))) {
            return Optional.of(words.of("board.unbeatable"));
        }
        return Optional.of(
                game.kind() == GameKind.PASS_AND_PLAY
                        ? words.of("goal_alone", reader)
                        : words.of("goal", reader, text.name(reader)));
    }
}
