package orderandchaos.discord.board;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.Level;
import orderandchaos.play.board.BoardState;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.Score;
import orderandchaos.play.game.Seat;
import orderandchaos.play.game.Setup;
import orderandchaos.rules.Side;

/** The words round a board: its heading, and what {@link TurnText} and {@link ResultText} share for the lines below it. */
record BoardText(BoardState state, Wording words) {
    BoardText(BoardState state) {
        this(state, Wording.in(state.message().ref().language()));
    }

    /** The goals are spelled out until both have moved. Then one line is enough, since the board is tall on a phone. */
    String heading() {
        Game game = state.game();
        String terms = "-# " + String.join(" · ", terms());
        if (game.hasMoved(Side.CHAOS)) {
            return terms;
        }
        return Stream.of(Side.values())
                        .map(side -> game.kind() == GameKind.PASS_AND_PLAY
                                ? words.of("goal_alone", side)
                                : words.of("goal", side, name(side)))
                        .collect(Collectors.joining("\n"))
                + "\n" + (game.isLive() ? words.of("board.either") + "\n" : "") + terms;
    }

    String status() {
        List<String> lines = new ArrayList<>(
                state.game().isLive()
                        ? new TurnText(this, state, words).lines()
                        : new ResultText(this, state, words).lines());
        RungView.of(words, state.game()).ifPresent(rung -> lines.addAll(rung.lines()));
        return String.join("\n", lines);
    }

    String rawName(Side side) {
        return Names.of(words, state.game(), side, state.message().sides());
    }

    String name(Side side) {
        return gameText().name(side);
    }

    private List<String> terms() {
        Game game = state.game();
        Setup setup = game.setup();
        List<String> terms = new ArrayList<>();
        terms.add(words.of("board.number", Long.toString(game.id())));
        if (setup.kind() == GameKind.TOURNAMENT) {
            terms.add(words.of("board.tournament"));
        }
        RungView.of(words, game).ifPresent(rung -> terms.add(rung.term()));
        if (setup.isMatch()) {
            terms.add(MatchText.term(words, game));
        }
        if (setup.kind() == GameKind.PASS_AND_PLAY) {
            terms.add(words.of("board.pass_and_play", name(Side.ORDER)));
        } else if (game.hasMoved(Side.CHAOS)) {
            terms.add(gameText().lineup());
        }
        if (setup.pace() != null) {
            terms.add(words.of(setup.rated() ? "board.rated" : "board.unrated"));
        }
        if (setup.pace() != null && !game.hasMoved(Side.CHAOS)) {
            terms.add(words.of("pace", setup.pace()));
        }
        if (game.assisted() && setup.kind().isAgainstAi()) {
            terms.add(words.of("board.assisted"));
        }
        if (game.isLive() && !game.hasMoved(Side.CHAOS) && game.lineup().order().equals(new Seat.Ai(Level.PERFECT))) {
            terms.add(words.of("board.unbeatable"));
        }
        return terms;
    }

    GameText gameText() {
        return new GameText(words, state.game(), state.message().sides());
    }

    String score() {
        Score score = state.game().score();
        return words.of(
                state.game().setup().isMatch() ? "match.score" : "board.score",
                name(Side.ORDER),
                score.order(),
                score.chaos(),
                name(Side.CHAOS));
    }
}
