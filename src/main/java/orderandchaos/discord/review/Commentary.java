package orderandchaos.discord.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import orderandchaos.discord.coach.AdviceText;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.distance.Distance;
import orderandchaos.engine.review.Advice;
import orderandchaos.engine.review.Finding;
import orderandchaos.engine.review.ForcingLine;
import orderandchaos.engine.review.Oversight;
import orderandchaos.engine.review.Review;
import orderandchaos.engine.review.Step;
import orderandchaos.engine.review.Threat;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;

/** The sentences of a review. */
record Commentary(Wording words) {

    /** Each side's accuracy, where the game turned if it did, and how it stood if it was not played out. */
    List<String> summary(Review review) {
        List<String> lines = new ArrayList<>();
        lines.add(words.of("review.accuracy", accuracy(review, Side.ORDER), accuracy(review, Side.CHAOS)));
        review.turningPoint().ifPresent(step -> lines.add(words.of("review.turning_point", step.number())));
        Step last = review.lastStep();
        standing(last.after())
                .ifPresent(standing -> lines.add(words.of("review.unfinished", last.number()) + " " + standing));
        return lines;
    }

    /** Says "you" if the move is the reader's. It has no markup, so that a menu can show it. */
    String title(Step step, Optional<Side> reader) {
        String move = advice().move(step.move());
        return reader.equals(Optional.of(step.mover()))
                ? words.of("review.your_step", step.number(), move)
                : words.of("review.step", step.number(), words.side(step.mover()), move);
    }

    /** The verdict on a move, and for a fault what would have been better. */
    String verdict(Step step) {
        Optional<Oversight> gravest = step.oversights().stream().reduce((lighter, graver) -> graver);
        List<String> sentences = new ArrayList<>();
        gravest.map(this::oversight).or(() -> mark(step)).ifPresent(sentences::add);
        step.improvement()
                .filter(better ->
                        gravest.filter(oversight -> names(oversight, better)).isEmpty())
                .ifPresent(better -> sentences.addAll(better(step, better, sentences.isEmpty())));
        return String.join(" ", sentences);
    }

    /** Where the move leaves the game: a four, the answer to a thrown win, or who stands to win. */
    Optional<String> outlook(Step step) {
        if (step.after().distance().atMost() <= 1 && step.mover() == Side.CHAOS) {
            return Optional.empty();
        }
        return step.punishment()
                .map(Advice::move)
                .map(reply -> words.of("review.punishment", step.mover().opponent(), advice().move(reply)))
                .or(() -> threats(step))
                .or(() -> standing(step.after()));
    }

    String winner(Optional<Side> winner) {
        return winner.map(words::side).orElseGet(() -> words.of("review.unknown"));
    }

    String accuracy(Review review, Side side) {
        OptionalInt percent = review.accuracy(side);
        return percent.isPresent() ? words.of("review.percent", percent.getAsInt()) : "–";
    }

    private String oversight(Oversight oversight) {
        return words.of("review.oversight", oversight.kind(), advice().move(oversight.move()));
    }

    /** Lost moves are told by what the better move was worth, and a game's last move by how it ends. */
    private Optional<String> mark(Step step) {
        Outcome outcome = step.after().board().outcome();
        if (outcome.isOver() && !step.isMistake()) {
            return Optional.of(words.of("review.outcome", outcome));
        }
        Side mover = step.mover();
        boolean chaosIsSafe = mover == Side.CHAOS && step.after().distance().isWonBy(Side.CHAOS);
        return switch (step.mark().kind()) {
            case BEST -> Optional.of(words.of(chaosIsSafe ? "review.good" : "review.best"));
            case FORCED -> Optional.of(words.of("review.forced"));
            case NO_DIFFERENCE -> Optional.of(words.of(chaosIsSafe ? "review.already_won" : "review.already_lost"));
            case THREW_THE_WIN -> Optional.of(words.of("review.threw"));
            case SLOWER, GAVE_UP_DEFENCE -> Optional.empty();
            case UNKNOWN ->
                switch (step.effect()) {
                    case KEPT_THE_WIN -> Optional.of(words.of("review.good"));
                    case ALREADY_LOST -> Optional.empty();
                    case THREW_THE_WIN, UNKNOWN -> Optional.of(words.of("review.not_judged"));
                };
        };
    }

    private static boolean names(Oversight oversight, Advice better) {
        return oversight.kind() != Oversight.Kind.HANDED_FOUR
                && oversight.move().equals(better.move());
    }

    private List<String> better(Step step, Advice better, boolean withWorth) {
        String named = words.of("review.better", advice().move(better.move()));
        List<Move> line = ForcingLine.missedBy(step);
        if (!line.isEmpty()) {
            return List.of(named, words.of("review.line", Notation.write(line)));
        }
        Stream<String> worth = withWorth ? worth(step).stream() : Stream.empty();
        return Stream.concat(Stream.of(named, advice().reason(better)), worth).toList();
    }

    /** Counts from after the better move, as the graph does. */
    private Optional<String> worth(Step step) {
        Distance best = step.before().distance();
        if (step.mover() == Side.CHAOS) {
            return Optional.of(
                    words.of(best.isExact() ? "review.worth.holds" : "review.worth.holds_at_least", best.atLeast()));
        }
        return AdviceText.saysHowSoon(best, step.before().board())
                ? Optional.of(words.of(
                        best.isExact() ? "review.worth.wins_in" : "review.worth.wins_within", best.atMost() - 1))
                : Optional.empty();
    }

    /** A fault's picture is of the board before it, and so does not show its threats. */
    private Optional<String> threats(Step step) {
        List<String> fives = step.threats().stream()
                .map(Threat::completion)
                .distinct()
                .map(advice()::move)
                .toList();
        return fives.isEmpty() || step.mark().isFault()
                ? Optional.empty()
                : Optional.of(words.of("review.threats", words.list(fives)));
    }

    /** Nothing if the game is over, or if it is not known who wins. */
    private Optional<String> standing(Finding position) {
        Board board = position.board();
        Distance distance = position.distance();
        if (board.outcome().isOver() || distance.winner().isEmpty()) {
            return Optional.empty();
        }
        if (distance.isWonBy(Side.CHAOS)) {
            return Optional.of(
                    words.of(board.outcome() == Outcome.BLOCKED ? "review.standing.sealed" : "review.standing.holds"));
        }
        return Optional.of(
                AdviceText.saysHowSoon(distance, board)
                        ? words.of(
                                distance.isExact() ? "review.standing.exact" : "review.standing.within",
                                distance.atMost())
                        : words.of("review.standing.wins"));
    }

    private AdviceText advice() {
        return new AdviceText(words);
    }
}
