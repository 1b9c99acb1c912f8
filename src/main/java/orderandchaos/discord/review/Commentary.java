package orderandchaos.discord.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import orderandchaos.discord.coach.AdviceText;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.distance.Distance;
import orderandchaos.engine.review.Advice;
import orderandchaos.engine.review.Finding;
import orderandchaos.engine.review.Mark;
import orderandchaos.engine.review.Oversight;
import orderandchaos.engine.review.Reason;
import orderandchaos.engine.review.Review;
import orderandchaos.engine.review.Step;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;

/** The sentences of a review. They hold no markup, so that messages and alt text can share them. */
record Commentary(Wording words) {
    /** A bound above this says little more than that the board will fill up, and is left out. */
    private static final int LOOSEST_BOUND = 9;

    /** Each side's accuracy, how the game went as far as that is known, and how it stood if it was not played out. */
    List<String> summary(Review review) {
        List<String> lines = new ArrayList<>();
        lines.add(words.of("review.accuracy", accuracy(review, Side.ORDER), accuracy(review, Side.CHAOS)));
        review.turningPoint()
                .ifPresent(step -> lines.add(words.of(
                        "review.turning_point", step.number(), words.side(step.mover()), advice().move(step.move()))));
        if (review.mistakes().isEmpty() && review.unjudged() == 0) {
            lines.add(words.of("review.no_turn"));
        }
        Step last = review.lastStep();

        if (last.after().board().outcome() == Outcome.OPEN) {
            lines.add(words.of("review.unfinished", last.number()));
        }
        lines.addAll(standing(last.after()));
        return lines;
    }

    String title(Step step) {
        return words.of("review.step", step.number(), words.side(step.mover()), advice().move(step.move()));
    }

    /** The verdict on a move, what would have been better, and where it leaves the game. */
    List<String> comments(Step step) {
        return Stream.of(verdict(step), better(step), punishment(step), outlook(step))
                .filter(sentences -> !sentences.isEmpty())
                .map(sentences -> String.join(" ", sentences))
                .toList();
    }

    /** What was wrong with a move, and what would have been better. */
    String moment(Step step) {
        return Stream.concat(verdict(step).stream(), better(step).stream()).collect(Collectors.joining(" "));
    }

    String winner(Optional<Side> winner) {
        return winner.map(words::side).orElseGet(() -> words.of("review.unknown"));
    }

    private String accuracy(Review review, Side side) {
        OptionalInt percent = review.accuracy(side);
        return percent.isPresent() ? words.of("review.percent", percent.getAsInt()) : "–";
    }

    /** The mark, then any oversights. The last move of a game is told by how it ends, unless it threw the win away. */
    private List<String> verdict(Step step) {
        List<String> sentences = new ArrayList<>();
        List<Oversight> oversights = step.oversights();
        Outcome outcome = step.after().board().outcome();
        if (step.isMistake() || !outcome.isOver()) {
            sentences.add(mark(step));
        } else if (oversights.isEmpty()) {
            sentences.add(words.of("review.outcome", outcome));
        }
        for (Oversight oversight : oversights) {
            sentences.add(words.of("review.oversight", oversight.kind(), advice().move(oversight.move())));
        }
        return sentences;
    }

    private String mark(Step step) {
        Mark mark = step.mark();
        Side mover = step.mover();
        boolean chaosIsSafe = mover == Side.CHAOS && step.after().distance().isWonBy(Side.CHAOS);
        return switch (mark.kind()) {
            case BEST -> chaosIsSafe ? words.of("review.holds") : words.of("review.best", mover);
            case FORCED -> words.of("review.forced");
            case NO_DIFFERENCE -> chaosIsSafe ? words.of("review.already_won") : words.of("review.already_lost", mover);
            case SLOWER, GAVE_UP_DEFENCE ->
                words.of(mark.exact() ? "review.lost" : "review.lost_at_least", mover, mark.moves());
            case THREW_THE_WIN -> words.of("review.threw");
            case UNKNOWN -> words.of("review.not_judged");
        };
    }

    /** A missed five or block has been named already, and a five needs no word on what it is worth. */
    private List<String> better(Step step) {
        List<String> sentences = new ArrayList<>();
        step.improvement().ifPresent(better -> {
            if (step.oversights().stream().noneMatch(oversight -> names(oversight, better))) {
                sentences.add(words.of("review.better", advice().move(better.move())));
                sentences.add(advice().reason(better));
            }
            if (!(better.reason() instanceof Reason.Five)) {
                sentences.add(worth(step.before().distance(), step.mover()));
            }
        });
        return sentences;
    }

    private static boolean names(Oversight oversight, Advice better) {
        return oversight.kind() != Oversight.Kind.HANDED_FOUR
                && oversight.move().equals(better.move());
    }

    /** Counts from after the better move, as the graph does. */
    private String worth(Distance best, Side mover) {
        if (best.isWonBy(Side.CHAOS)) {
            return words.of("review.worth.holds");
        }
        if (mover == Side.ORDER) {
            return isLoose(best)
                    ? words.of("review.worth.wins")
                    : words.of(best.isExact() ? "review.worth.wins_in" : "review.worth.wins_within", best.atMost() - 1);
        }
        return words.of(best.isExact() ? "review.worth.holds_out" : "review.worth.holds_out_at_least", best.atLeast());
    }

    /** A five that Chaos has allowed is named by the oversight. */
    private List<String> punishment(Step step) {
        return step.punishment()
                .filter(reply -> !(reply.reason() instanceof Reason.Five))
                .map(reply -> step.after()
                        .best()
                        .map(best -> Advice.of(step.after().board(), best))
                        .orElse(reply))
                .map(reply -> List.of(
                        words.of("review.punishment", step.mover().opponent(), advice().move(reply.move())),
                        advice().reason(reply)))
                .orElse(List.of());
    }

    private List<String> outlook(Step step) {
        List<String> sentences = new ArrayList<>();
        List<String> threats =
                step.threats().stream().map(advice()::threat).distinct().toList();
        if (!threats.isEmpty() && step.oversights().isEmpty()) {
            sentences.add(words.of("review.threats", words.list(threats)));
        }
        if (step.after().distance().atMost() > 1) {
            sentences.addAll(standing(step.after()));
        }
        return sentences;
    }

    /** Nothing if the game is over, or if it is not known who wins. */
    private List<String> standing(Finding position) {
        Outcome outcome = position.board().outcome();
        Distance distance = position.distance();
        if (outcome == Outcome.BLOCKED) {
            return List.of(words.of("review.standing.sealed"));
        }
        if (outcome.isOver() || distance.winner().isEmpty()) {
            return List.of();
        }
        if (distance.isWonBy(Side.CHAOS)) {
            return List.of(words.of("review.standing.holds"));
        }
        return List.of(
                isLoose(distance)
                        ? words.of("review.standing.wins")
                        : words.of(
                                distance.isExact() ? "review.standing.exact" : "review.standing.within",
                                distance.atMost()));
    }

    private static boolean isLoose(Distance distance) {
        return !distance.isExact() && distance.atMost() > LOOSEST_BOUND;
    }

    private AdviceText advice() {
        return new AdviceText(words);
    }
}
