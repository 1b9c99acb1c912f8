package orderandchaos.discord.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import orderandchaos.discord.Text;
import orderandchaos.engine.review.Finding;
import orderandchaos.engine.review.Review;
import orderandchaos.engine.review.Step;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;

/** The sentences of a review. They hold no markup, so that Discord, alt text and the terminal can share them. */
public record ReviewText(Review review) {
    /** The turning point, then how each side did with its won positions. */
    public List<String> summary() {
        List<String> lines = new ArrayList<>();
        lines.add(review.turningPoint()
                .map(step -> Text.of(
                        "review.turning_point", step.number(), Text.side(step.mover()), AdviceText.move(step.move())))
                .orElseGet(() -> Text.of(review.unjudged() == 0 ? "review.no_turn" : "review.unknown_turn")));
        for (Side side : Side.values()) {
            Review.Tally tally = review.tally(side);
            lines.add(
                    tally.won() == 0
                            ? Text.of("review.never_won", Text.side(side))
                            : Text.of("review.tally", Text.side(side), tally.kept(), tally.won()));
        }
        Finding end = review.lastStep().after();
        if (!end.board().outcome().isOver()) {
            end.winner().ifPresent(side -> lines.add(Text.of("review.unfinished", Text.side(side))));
        }
        if (review.unjudged() > 0) {
            lines.add(Text.of("review.unjudged", review.unjudged()));
        }
        return lines;
    }

    /** Who stood to win after every move. */
    String course() {
        return Text.of(
                "review.course",
                review.stretches().stream()
                        .map(run -> Text.of(
                                run.first() == run.last() ? "review.one_move" : "review.stretch",
                                winner(run.winner()),
                                run.first(),
                                run.last()))
                        .collect(Collectors.joining(", ")));
    }

    /** A mistake in one line, with the better move. */
    static String mistake(Step step) {
        String better =
                step.better().map(advice -> AdviceText.move(advice.move())).orElseGet(() -> Text.of("review.unknown"));
        return Text.of("review.mistake", step.number(), Text.side(step.mover()), AdviceText.move(step.move()), better);
    }

    public static String title(Step step) {
        return Text.of("review.step", step.number(), Text.side(step.mover()), AdviceText.move(step.move()));
    }

    /** What the move did to the game, what would have been better, and what is threatened now. */
    public static List<String> comments(Step step) {
        List<String> lines = new ArrayList<>();
        lines.add(judgement(step));
        if (step.isMistake()) {
            lines.add(step.better()
                    .map(advice -> Text.of("review.better", AdviceText.move(advice.move()), AdviceText.reason(advice)))
                    .orElseGet(() -> Text.of("review.better_unknown")));
        }
        step.punishment()
                .ifPresent(advice -> lines.add(Text.of(
                        "review.punishment",
                        Text.side(step.mover().opponent()),
                        AdviceText.move(advice.move()),
                        AdviceText.reason(advice))));
        List<String> threats =
                step.threats().stream().map(AdviceText::threat).distinct().toList();
        if (!threats.isEmpty()) {
            lines.add(Text.of("review.threats", AdviceText.list(threats)));
        }
        return lines;
    }

    public static String winner(Optional<Side> winner) {
        return winner.map(Text::side).orElseGet(() -> Text.of("review.unknown"));
    }

    private static String judgement(Step step) {
        Outcome outcome = step.after().board().outcome();
        if (outcome.isOver()) {
            return step.isMistake() ? Text.of("review.own_five") : Text.of("review.outcome", outcome);
        }
        if (step.judgement() == Step.Judgement.UNKNOWN && step.after().winner().isPresent()) {
            return Text.of("review.unknown_before", winner(step.after().winner()));
        }
        return Text.of(
                "review.judgement", step.judgement(), Text.side(step.mover().opponent()));
    }
}
