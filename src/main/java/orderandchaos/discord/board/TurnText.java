package orderandchaos.discord.board;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.board.BoardState;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.Score;
import orderandchaos.play.game.Status;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;

/** The lines under a live board: whose move it is, and what else the players must know. */
record TurnText(BoardText board, BoardState state, Wording words) {
    List<String> lines() {
        Game game = state.game();
        Status.Live live = game.live();
        List<String> lines = new ArrayList<>();
        GameText text = board.gameText();
        lines.add(game.awaitsAi() ? text.awaitingAi(state.aiHeldUp()) : text.state());
        Cell mark = live.grid().mark();
        if (mark != null) {
            lines.add(words.of("board.marked", mark.name()));
        } else if (!game.hasMoved(game.mover()) && !game.awaitsAi()) {
            lines.add(words.of("board.first_move"));
        }
        if (game.board().outcome() == Outcome.BLOCKED) {
            lines.add(words.of("board.blocked"));
        }
        lines.addAll(text.match().lines());
        if (game.kind() == GameKind.TOURNAMENT) {
            lines.add("-# "
                    + words.of(
                            "board.reserve",
                            board.name(Side.ORDER),
                            reserve(Side.ORDER),
                            board.name(Side.CHAOS),
                            reserve(Side.CHAOS)));
        }
        if (live.takebackAskedBy() != null) {
            lines.add(words.of("board.takeback", board.name(live.takebackAskedBy())));
        }
        if (!game.score().equals(Score.NONE)) {
            lines.add(board.score());
        }
        return lines;
    }

    private String reserve(Side side) {
        Duration left = state.game().reserve(side).orElseThrow();
        if (left.toDays() > 0) {
            return words.of("reserve.days", left.toDays(), left.toHoursPart());
        }
        return left.toHours() > 0
                ? words.of("reserve.hours", left.toHours(), left.toMinutesPart())
                : words.of("reserve.minutes", left.toMinutes(), left.toSecondsPart());
    }
}
