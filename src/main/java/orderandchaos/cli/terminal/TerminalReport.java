package orderandchaos.cli.terminal;

import static orderandchaos.cli.terminal.TerminalWords.count;
import static orderandchaos.cli.terminal.TerminalWords.move;
import static orderandchaos.cli.terminal.TerminalWords.name;
import static orderandchaos.cli.terminal.TerminalWords.reason;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import orderandchaos.engine.review.Advice;
import orderandchaos.engine.review.Finding;
import orderandchaos.engine.review.Mark;
import orderandchaos.engine.review.Oversight;
import orderandchaos.engine.review.Reason;
import orderandchaos.engine.review.Review;
import orderandchaos.engine.review.Step;
import orderandchaos.rules.Side;

/** A review as lines of text. Scripts read it, so new words go at the end of a row, and new lines after the old. */
record TerminalReport(Review review) {
    private static final String ROW = "%4s  %-5s  %-6s  %-13s  %s";

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add(ROW.formatted("Move", "Side", "Played", "Stands to win", "").stripTrailing());
        review.steps().forEach(step -> lines.add(row(step)));
        for (Step mistake : review.mistakes()) {
            lines.add("");
            lines.add(title(mistake));
            comments(mistake).forEach(line -> lines.add("  " + line));
        }
        lines.add("");
        lines.addAll(summary());
        lines.add("");
        lines.addAll(moments());
        lines.add("Accuracy: " + accuracy(Side.ORDER) + ", " + accuracy(Side.CHAOS) + ".");
        return lines;
    }

    private static String row(Step step) {
        String winner = step.after().winner().map(TerminalWords::name).orElse("unknown");
        String marks = Stream.concat(
                        Stream.of(mark(step)), step.oversights().stream().map(TerminalReport::oversight))
                .collect(Collectors.joining("; "));
        return ROW.formatted(step.number(), name(step.mover()), step.move(), winner, marks)
                .stripTrailing();
    }

    private static String mark(Step step) {
        return switch (step.mark().kind()) {
            case BEST -> "best";
            case FORCED -> "forced";
            case NO_DIFFERENCE -> step.before().distance().isWonBy(step.mover()) ? "already won" : "already lost";
            case SLOWER -> "slower by " + lostMoves(step.mark());
            case GAVE_UP_DEFENCE -> "gave up " + lostMoves(step.mark()) + " of defence";
            case THREW_THE_WIN ->
                "threw the win away"
                        + step.improvement()
                                .map(advice -> "; " + advice.move() + " kept it")
                                .orElse("");
            case UNKNOWN -> step.isGood() ? "good" : "unproven";
        };
    }

    private static String lostMoves(Mark mark) {
        return (mark.exact() ? "" : "at least ") + count(mark.moves(), "move");
    }

    private static String oversight(Oversight oversight) {
        return switch (oversight.kind()) {
            case HANDED_FOUR -> "opens " + oversight.move() + ": handed Order a four";
            case MISSED_BLOCK -> oversight.move() + " was needed: missed block";
            case HANDED_FIVE -> "handed Order a five";
            case MISSED_FIVE -> oversight.move() + " won at once: missed five";
        };
    }

    private static String title(Step step) {
        return "Move " + step.number() + ": " + name(step.mover()) + " played " + move(step.move());
    }

    private static List<String> comments(Step mistake) {
        String opponent = name(mistake.mover().opponent());
        List<String> lines = new ArrayList<>();
        lines.add("That throws the win away: "
                + (mistake.after().board().outcome().isOver()
                        ? "five in a row wins for Order, whoever places the fifth."
                        : "now " + opponent + " stands to win."));
        lines.add(mistake.improvement()
                .map(advice -> move(advice.move()) + " would have kept it: it " + reason(advice) + ".")
                .orElse("Some move would have kept it, but the solver could not find which in time."));
        mistake.punishment()
                .ifPresent(advice -> lines.add(
                        opponent + " can win with " + move(advice.move()) + ", which " + reason(advice) + "."));
        List<String> threats =
                mistake.threats().stream().map(TerminalWords::threat).distinct().toList();
        if (!threats.isEmpty()) {
            lines.add("Five is threatened by " + TerminalWords.list(threats) + ".");
        }
        return lines;
    }

    private List<String> summary() {
        int unjudged = review.unjudged();
        List<String> lines = new ArrayList<>();
        lines.add(review.turningPoint()
                .map(step -> "The turning point was move " + step.number() + ", when " + name(step.mover()) + " played "
                        + move(step.move()) + ".")
                .orElse(
                        unjudged == 0
                                ? "There was no turning point: Order stood to win from start to finish."
                                : "The turning point, if there was one, is unknown."));
        for (Side side : Side.values()) {
            Review.WinsKept winsKept = review.winsKept(side);
            lines.add(name(side)
                    + (winsKept.won() == 0
                            ? " had no move in a position proven to be won."
                            : " kept the win in " + winsKept.kept() + " of " + count(winsKept.won(), "won position")
                                    + "."));
        }
        Finding end = review.lastStep().after();
        if (!end.board().outcome().isOver()) {
            end.winner().ifPresent(side -> lines.add("When play stopped, " + name(side) + " stood to win."));
        }
        if (unjudged > 0) {
            lines.add((unjudged == 1 ? "One move is" : unjudged + " moves are")
                    + " not judged, because the solver could not prove every position in time.");
        }
        return lines;
    }

    private List<String> moments() {
        List<String> lines = new ArrayList<>();
        lines.add(review.moments().isEmpty() ? "No move is proven to be a mistake." : "What mattered most:");
        for (Step step : review.moments()) {
            lines.add("  On move " + step.number() + " " + name(step.mover()) + " played " + move(step.move())
                    + ", which " + fault(step) + ".");
            step.improvement()
                    .ifPresent(better -> lines.add("    Better was " + move(better.move()) + ": it " + reason(better)
                            + gain(step, better) + "."));
        }
        return lines;
    }

    private static String fault(Step step) {
        List<String> faults = new ArrayList<>();
        for (Oversight oversight : step.oversights()) {
            faults.add(
                    switch (oversight.kind()) {
                        case HANDED_FOUR -> "made a four for Order";
                        case MISSED_BLOCK -> "left a four open";
                        case HANDED_FIVE -> "completed Order's five";
                        case MISSED_FIVE -> "overlooked a five";
                    });
        }
        if (step.isMistake()) {
            faults.add("threw the win away");
        } else if (faults.isEmpty()) {
            String lost = lostMoves(step.mark());
            faults.add(step.mover() == Side.ORDER ? "put the win off by " + lost : "let Order win " + lost + " sooner");
        }
        return TerminalWords.list(faults);
    }

    /** A five speaks for itself. */
    private static String gain(Step step, Advice better) {
        return better.reason() instanceof Reason.Five
                ? ""
                : ". That " + TerminalWords.worth(step.before().distance(), step.mover());
    }

    private String accuracy(Side side) {
        OptionalInt accuracy = review.accuracy(side);
        return name(side) + " " + (accuracy.isPresent() ? accuracy.getAsInt() + "%" : "not judged");
    }
}
