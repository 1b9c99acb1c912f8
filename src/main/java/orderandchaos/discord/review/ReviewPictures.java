package orderandchaos.discord.review;

import java.util.List;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.components.mediagallery.MediaGallery;
import net.dv8tion.jda.api.components.mediagallery.MediaGalleryItem;
import net.dv8tion.jda.api.utils.FileUpload;
import orderandchaos.discord.coach.AdviceText;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.review.ForcingLine;
import orderandchaos.engine.review.Review;
import orderandchaos.engine.review.Step;
import orderandchaos.engine.review.Threat;
import orderandchaos.picture.BoardPicture;
import orderandchaos.picture.Replay;
import orderandchaos.picture.Timeline;
import orderandchaos.play.analysis.Variation;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Line;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/** The pictures of a review, each with alt text that says what it shows. */
record ReviewPictures(Wording words, Review review) {
    MediaGallery of(Step step) {
        return gallery(marked(step).png(), fileName(step), about(step));
    }

    MediaGallery withGraph(Step step) {
        return gallery(marked(step).withTimeline(timeline(step)).png(), fileName(step), about(step) + " " + course());
    }

    /** The last position as it stood, whatever the move that led to it was worth. */
    MediaGallery ending(Step last) {
        return gallery(
                played(last).withTimeline(timeline(last)).png(), fileName(last), aboutPlayed(last) + " " + course());
    }

    /** A fault is shown on the board before it, so that the played and the better move never stand there together. */
    static BoardPicture marked(Step step) {
        return step.improvement().map(better -> choice(step, better.move())).orElseGet(() -> played(step));
    }

    private static BoardPicture played(Step step) {
        List<Threat> threats = step.threats();
        return BoardPicture.of(step.after().board())
                .withPlayed(step.move().cell())
                .withThreatLines(lines(threats))
                .withThreatCells(threats.stream()
                        .map(threat -> threat.completion().cell())
                        .distinct()
                        .toList());
    }

    /** Loops the fours that stood there, and those that Order could have had. */
    private static BoardPicture choice(Step fault, Move better) {
        Board before = fault.before().board();
        List<Move> forcing = ForcingLine.missedBy(fault);
        List<Move> line = forcing.isEmpty() ? List.of(better) : forcing;
        List<Threat> threats = Threat.on(before);
        if (threats.isEmpty() && fault.mover() == Side.ORDER) {
            threats = Threat.on(new Variation(before, line).board());
        }
        return BoardPicture.of(before)
                .withMistake(fault.move())
                .withBetter(line)
                .withThreatLines(lines(threats));
    }

    private static List<Line> lines(List<Threat> threats) {
        return threats.stream().map(Threat::line).toList();
    }

    private static String fileName(Step step) {
        return "move-" + step.number() + ".png";
    }

    private String about(Step step) {
        AdviceText advice = new AdviceText(words);
        String played = advice.move(step.move());
        return step.improvement()
                .map(better -> words.of("review.alt_fault", step.number(), played, advice.move(better.move())) + " "
                        + stones(step.before().board()))
                .orElseGet(() -> aboutPlayed(step));
    }

    private String aboutPlayed(Step step) {
        return words.of("review.alt_board", step.number(), new AdviceText(words).move(step.move())) + " "
                + stones(step.after().board());
    }

    /** Too slow for a handler's thread. */
    MediaGallery replay() {
        String about = words.of(
                "review.alt_replay",
                review.steps().size(),
                stones(review.lastStep().after().board()));
        return gallery(new Replay(review.moves()).gif(), "replay.gif", about);
    }

    private Timeline timeline(Step current) {
        List<Timeline.Bounds> distances = review.steps().stream()
                .map(step -> step.after().distance())
                .map(distance -> new Timeline.Bounds(distance.atLeast(), distance.atMost()))
                .toList();
        return new Timeline(review.winners(), current.number(), distances);
    }

    private String course() {
        String stretches = review.stretches().stream()
                .map(run -> words.of(
                        run.first() == run.last() ? "review.one_move" : "review.stretch",
                        new Commentary(words).winner(run.winner()),
                        run.first(),
                        run.last()))
                .collect(Collectors.joining(", "));
        return words.of("review.alt_graph", stretches);
    }

    private static MediaGallery gallery(byte[] picture, String name, String about) {
        return MediaGallery.of(MediaGalleryItem.fromFile(FileUpload.fromData(picture, name))
                .withDescription(
                        about.substring(0, Math.min(about.length(), MediaGalleryItem.MAX_DESCRIPTION_LENGTH))));
    }

    private String stones(Board board) {
        return words.of("review.alt_stones", cells(board.xs()), cells(board.os()));
    }

    private String cells(long bits) {
        return bits == 0
                ? words.of("move.none")
                : Cell.in(bits).stream().map(Cell::name).collect(Collectors.joining(" "));
    }
}
