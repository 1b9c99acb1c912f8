package orderandchaos.discord.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.components.mediagallery.MediaGallery;
import net.dv8tion.jda.api.components.mediagallery.MediaGalleryItem;
import net.dv8tion.jda.api.utils.FileUpload;
import orderandchaos.discord.coach.AdviceText;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.review.Advice;
import orderandchaos.engine.review.Review;
import orderandchaos.engine.review.Step;
import orderandchaos.engine.review.Threat;
import orderandchaos.picture.BoardPicture;
import orderandchaos.picture.Replay;
import orderandchaos.picture.Timeline;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;

/** The pictures of a review, each with alt text that says what it shows. */
record ReviewPictures(Wording words, Review review) {
    MediaGallery of(Step step) {
        List<Threat> threats = step.threats();
        BoardPicture marked = BoardPicture.of(step.after().board())
                .withPlayed(step.move().cell())
                .withThreatLines(threats.stream().map(Threat::line).toList())
                .withThreatCells(threats.stream()
                        .map(threat -> threat.completion().cell())
                        .distinct()
                        .toList())
                .withTimeline(timeline(step));
        Optional<Move> better = step.improvement().map(Advice::move);
        AdviceText advice = new AdviceText(words);
        List<String> about = new ArrayList<>();
        about.add(words.of("review.alt_board", step.number(), advice.move(step.move())));
        about.add(stones(step.after().board()));
        better.ifPresent(move -> about.add(words.of("review.alt_better", advice.move(move))));
        about.add(course());
        return gallery(
                better.map(marked::withBetter).orElse(marked).png(),
                "move-" + step.number() + ".png",
                String.join(" ", about));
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
