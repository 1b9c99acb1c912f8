package orderandchaos.discord.game;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import orderandchaos.discord.Names;
import orderandchaos.discord.Text;
import orderandchaos.discord.Wording;
import orderandchaos.discord.match.MatchText;
import orderandchaos.engine.Level;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.Mode;
import orderandchaos.play.game.RatingChange;
import orderandchaos.play.game.Score;
import orderandchaos.play.game.Seat;
import orderandchaos.play.game.Setup;
import orderandchaos.play.game.Showing;
import orderandchaos.play.game.Status;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;

/** The words round a board: who plays for what, whose move it is, and how it ended. */
record BoardText(Showing showing, Wording words) {
    BoardText(Showing showing) {
        this(showing, Wording.in(showing.copy().post().language()));
    }

    /** The goals are spelled out until both have moved. Then one line is enough, since the board is tall on a phone. */
    String heading() {
        Game game = showing.game();
        String terms = "-# " + String.join(" · ", terms());
        if (game.hasMoved(Side.CHAOS)) {
            return terms;
        }
        return Stream.of(Side.values())
                        .map(side -> game.setup().mode() == Mode.PASS_AND_PLAY
                                ? words.of("goal_alone", side)
                                : words.of("goal", side, name(side)))
                        .collect(Collectors.joining("\n"))
                + "\n" + (game.isLive() ? words.of("board.either") + "\n" : "") + terms;
    }

    String status() {
        List<String> lines = showing.game().isLive() ? turn() : result();
        RungView.of(words, showing.game()).flatMap(RungView::line).ifPresent(lines::add);
        return String.join("\n", lines);
    }

    String rawName(Side side) {
        return Names.of(words, showing.game(), side, showing.copy().sides());
    }

    String name(Side side) {
        return Names.bold(rawName(side));
    }

    private List<String> terms() {
        Game game = showing.game();
        Setup setup = game.setup();
        List<String> terms = new ArrayList<>();
        terms.add(words.of("board.number", Long.toString(game.id())));
        if (setup.isInTournament()) {
            terms.add(words.of("board.tournament"));
        }
        RungView.of(words, game).ifPresent(rung -> terms.add(rung.term()));
        if (setup.isMatch()) {
            terms.add(MatchText.term(words, game));
        }
        if (setup.mode() == Mode.PASS_AND_PLAY) {
            terms.add(words.of("board.pass_and_play", name(Side.ORDER)));
        } else if (game.hasMoved(Side.CHAOS)) {
            terms.add(words.of("board.lineup", player(Side.ORDER), player(Side.CHAOS)));
        }
        if (setup.pace() != null) {
            terms.add(words.of(setup.rated() ? "board.rated" : "board.unrated"));
        }
        if (setup.pace() != null && !game.hasMoved(Side.CHAOS)) {
            terms.add(words.of("pace", setup.pace()));
        }
        if (game.assisted() && setup.mode() == Mode.AI) {
            terms.add(words.of("board.assisted"));
        }
        if (game.isLive() && !game.hasMoved(Side.CHAOS) && game.lineup().order().equals(new Seat.Ai(Level.PERFECT))) {
            terms.add(words.of("board.unbeatable"));
        }
        return terms;
    }

    private List<String> turn() {
        Game game = showing.game();
        Status.Live live = game.live();
        List<String> lines = new ArrayList<>();
        int number = game.moves().size() + 1;
        String turn = game.awaitsAi()
                ? words.of(showing.aiHeldUp() ? "board.held_up" : "board.thinking", number, player(game.mover()))
                : game.setup().pace() == null
                        ? words.of("board.turn", number, player(game.mover()))
                        : words.of(
                                "board.turn_due",
                                number,
                                player(game.mover()),
                                Text.relative(live.timer().deadline()));
        lines.add(turn + lastMove());
        Cell mark = live.grid().mark();
        if (mark != null) {
            lines.add(words.of("board.marked", mark.name()));
        } else if (!game.hasMoved(game.mover()) && !game.awaitsAi()) {
            lines.add(words.of("board.first_move"));
        }
        if (game.board().outcome() == Outcome.BLOCKED) {
            lines.add(words.of("board.blocked"));
        }
        lines.addAll(match().lines());
        if (game.setup().isInTournament()) {
            lines.add("-# "
                    + words.of(
                            "board.reserve",
                            name(Side.ORDER),
                            reserve(Side.ORDER),
                            name(Side.CHAOS),
                            reserve(Side.CHAOS)));
        }
        if (live.takebackAskedBy() != null) {
            lines.add(words.of("board.takeback", name(live.takebackAskedBy())));
        }
        if (!game.score().equals(Score.NONE)) {
            lines.add(score());
        }
        return lines;
    }

    private List<String> result() {
        Game game = showing.game();
        Status.Over over = game.over();
        List<String> lines = new ArrayList<>();
        lines.add(ending(over) + lastMove());
        lines.addAll(match().lines());
        if (over.voided() && !game.setup().isMatch()) {
            lines.add(words.of("board.voided"));
        }
        for (RatingChange change : showing.ratingChanges()) {
            lines.add(words.of(
                    game.setup().isMatch() ? "match.rating" : "board.rating",
                    name(change.side()),
                    words.side(change.side()),
                    change.before(),
                    change.after() + (change.provisional() ? "?" : ""),
                    change.after() - change.before()));
        }
        if (showing.ratingChanges().stream().anyMatch(RatingChange::provisional)) {
            lines.add(words.of("board.provisional"));
        }
        if (!game.setup().score().equals(Score.NONE)
                || (over.rematchAskedBy() != null && !game.score().equals(Score.NONE))) {
            lines.add(score());
        }
        if (over.rematchAskedBy() != null) {
            lines.add(request(over.rematchAskedBy()));
        } else if (over.rematched()) {
            lines.add(words.of("board.rematched"));
        }
        return lines;
    }

    private String request(Side asker) {
        Setup setup = showing.game().setup();
        boolean match = showing.game().over().matchAsked();
        String asked = words.of(
                setup.isMatch() ? "match.rematch_asked" : match ? "match.asked" : "board.rematch_asked", name(asker));
        if (!setup.isMeantToBeRated()) {
            return asked;
        }
        if (match && !setup.asMatch(false).isMeantToBeRated()) {
            return asked + " " + words.of("match.asked_unrated");
        }
        if (!showing.rematchRated()) {
            return asked + " " + words.of("board.rematch_capped");
        }
        return setup.rated() ? asked : asked + " " + words.of("board.rematch_rated");
    }

    private String ending(Status.Over over) {
        String five =
                showing.game().board().winningCells().stream().map(Cell::name).collect(Collectors.joining(" "));
        if (showing.game().setup().isMatch()) {
            return match().ending(five);
        }
        Side winner = over.winner();
        return winner == null
                ? words.of("ending", over.ending())
                : words.of("ending", over.ending(), player(winner), player(winner.opponent()), five);
    }

    private MatchText match() {
        return new MatchText(words, showing.game(), showing.copy().sides());
    }

    private String reserve(Side side) {
        Duration left = showing.game().reserve(side).orElseThrow();
        if (left.toDays() > 0) {
            return words.of("reserve.days", left.toDays(), left.toHoursPart());
        }
        return left.toHours() > 0
                ? words.of("reserve.hours", left.toHours(), left.toMinutesPart())
                : words.of("reserve.minutes", left.toMinutes(), left.toSecondsPart());
    }

    private String score() {
        Score score = showing.game().score();
        return words.of(
                showing.game().setup().isMatch() ? "match.score" : "board.score",
                name(Side.ORDER),
                score.order(),
                score.chaos(),
                name(Side.CHAOS));
    }

    private String lastMove() {
        return showing.game()
                .lastMove()
                .map(move -> " "
                        + words.of(
                                "board.last", move.symbol().name(), move.cell().name()))
                .orElse("");
    }

    private String player(Side side) {
        return showing.game().setup().mode() == Mode.PASS_AND_PLAY
                ? Names.bold(words.side(side))
                : words.of("board.player", name(side), words.side(side));
    }
}
