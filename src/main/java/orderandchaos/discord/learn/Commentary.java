package orderandchaos.discord.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import orderandchaos.discord.Choices;
import orderandchaos.discord.Wording;
import orderandchaos.engine.review.Finding;
import orderandchaos.engine.review.Review;
import orderandchaos.engine.review.Step;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;

/** The sentences of a review. They hold no markup, so that Discord, alt text and the terminal can share them. */
record Commentary(Wording words) {
    /** The turning point, then how each side did with its won positions. */
    List<String> summary(Review review) {
        List<String> lines = new ArrayList<>();
        lines.add(review.turningPoint()
                .map(step -> words.of(
                        "review.turning_point", step.number(), words.side(step.mover()), advice().move(step.move())))
                .orElseGet(() -> words.of(review.unjudged() == 0 ? "review.no_turn" : "review.unknown_turn")));
        for (Side side : Side.values()) {
            Review.Tally tally = review.tally(side);
            lines.add(
                    tally.won() == 0
                            ? words.of("review.never_won", words.side(side))
                            : words.of("review.tally", words.side(side), tally.kept(), tally.won()));
        }
        Finding end = review.lastStep().after();
        if (!end.board().outcome().isOver()) {
            end.winner().ifPresent(side -> lines.add(words.of("review.unfinished", words.side(side))));
        }
        if (review.unjudged() > 0) {
            lines.add(words.of("review.unjudged", review.unjudged()));
        }
        return lines;
    }

    /** Who stood to win after every move. */
    String course(Review review) {
        return words.of(
                "review.course",
                review.stretches().stream()
                        .map(run -> words.of(
                                run.first() == run.last() ? "review.one_move" : "review.stretch",
                                winner(run.winner()),
                                run.first(),
                                run.last()))
                        .collect(Collectors.joining(", ")));
    }

    /** A mistake in one line, with the better move. */
    String mistake(Step step) {
        String better =
                step.better().map(advice -> advice().move(advice.move())).orElseGet(() -> words.of("review.unknown"));
        return words.of("review.mistake", step.number(), words.side(step.mover()), advice().move(step.move()), better);
    }

    String title(Step step) {
        return words.of("review.step", step.number(), words.side(step.mover()), advice().move(step.move()));
    }

    /** What the move did to the game, what would have been better, and what is threatened now. */
    List<String> comments(Step step) {
        List<String> lines = new ArrayList<>();
        lines.add(judgement(step));
        if (step.isMistake()) {
            lines.add(step.better()
                    .map(advice -> advice().reason("review.better", advice))
                    .orElseGet(() -> words.of("review.better_unknown")));
        }
        step.punishment()
                .ifPresent(advice -> lines.add(advice().reason(
                                "review.punishment."
                                        + Choices.value(step.mover().opponent()),
                                advice)));
        List<String> threats =
                step.threats().stream().map(advice()::threat).distinct().toList();
        if (!threats.isEmpty()) {
            lines.add(words.of("review.threats", words.list(threats)));
        }
        return lines;
    }

    String winner(Optional<Side> winner) {
        return winner.map(words::side).orElseGet(() -> words.of("review.unknown"));
    }

    private String judgement(Step step) {
        Outcome outcome = step.after().board().outcome();
        if (outcome.isOver()) {
            return step.isMistake() ? words.of("review.own_five") : words.of("review.outcome", outcome);
        }
        if (step.judgement() == Step.Judgement.UNKNOWN && step.after().winner().isPresent()) {
            return words.of("review.unknown_before", winner(step.after().winner()));
        }
        return words.of(
                "review.judgement", step.judgement(), words.side(step.mover().opponent()));
    }

    private AdviceText advice() {
        return new AdviceText(words);
    }
}
