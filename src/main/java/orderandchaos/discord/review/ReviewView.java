package orderandchaos.discord.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.analysis.AnalysisIds;
import orderandchaos.discord.grid.Tiles;
import orderandchaos.discord.review.ReviewIds.Action;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.review.Review;
import orderandchaos.engine.review.Step;
import orderandchaos.play.review.Reviewable;
import orderandchaos.rules.Notation;

/**
 * The pages of a review, as pure functions of it and of what the place allows.
 *
 * @param noPictures the note to show if pictures cannot be attached here; the board is then drawn with the tiles
 */
record ReviewView(
        Wording words, Reviewable subject, Review review, Tiles tiles, Optional<String> noPictures, boolean shareable) {
    private static final int COLOUR = 0x3BA55C;

    ReviewView in(Wording other) {
        return new ReviewView(other, subject, review, tiles, noPictures, shareable);
    }

    View summary() {
        List<Step> moments = review.moments();
        Step shown = review.turningPoint()
                .or(() -> moments.stream().reduce((earlier, later) -> later))
                .orElse(review.lastStep());
        List<ContainerChildComponent> parts =
                new ArrayList<>(List.of(TextDisplay.of(overview(heading().own()))));
        parts.add(TextDisplay.of(words.of(moments.isEmpty() ? "review.no_moments" : "review.moments")));
        for (Step moment : moments) {
            parts.add(TextDisplay.of(moment(moment)));
            parts.add(ActionRow.of(
                    Button.secondary(
                            ReviewIds.write(Action.MISTAKE, subject, moment.number()),
                            words.of("review.button.moment", moment.number())),
                    tryAgain(moment)));
        }
        parts.add(picture(shown));
        parts.add(footer(legend(shown)));

        List<Button> jumps = new ArrayList<>(List.of(button(Action.FIRST, 1).withStyle(ButtonStyle.PRIMARY)));
        review.turningPoint().ifPresent(step -> jumps.add(button(Action.TURN, step.number())));
        jumps.add(button(Action.LAST, review.steps().size()));
        return View.of(Container.of(parts).withAccentColor(COLOUR), ActionRow.of(jumps), pages(Action.SUMMARY));
    }

    View move(int number) {
        Step step = review.step(number);
        List<String> lines = new ArrayList<>(List.of(title(step)));
        lines.addAll(commentary().comments(step));
        lines.addAll(legend(step));
        Optional<Integer> nextFault = review.steps().stream()
                .skip(number)
                .filter(later -> later.mark().isFault())
                .map(Step::number)
                .findFirst();
        Button analyse = Button.secondary(
                AnalysisIds.analyse(subject.moves().subList(0, number)), words.of("review.button.analyse"));
        return View.of(
                page(heading().own(), picture(step), lines),
                ActionRow.of(
                        button(Action.BACK, number - 1).withDisabled(number == 1),
                        button(Action.NEXT, number + 1)
                                .withStyle(ButtonStyle.PRIMARY)
                                .withDisabled(number == review.steps().size()),
                        button(Action.MISTAKE, nextFault.orElse(0)).withDisabled(nextFault.isEmpty())),
                step.mark().isFault() ? ActionRow.of(analyse, tryAgain(step)) : ActionRow.of(analyse),
                pages(Action.NEXT));
    }

    View replay() {
        return View.of(page(heading().own(), animation(), List.of(moveList())), pages(Action.REPLAY));
    }

    /** Its button holds the moves rather than the game, so it works for all who see it and shows them nothing more. */
    View shared(long sharerId) {
        List<String> lines = new ArrayList<>();
        review.moments().forEach(moment -> lines.add(moment(moment)));
        lines.add(moveList());
        lines.add(words.of("review.shared_by", Text.mention(sharerId)));
        return View.of(
                page(overview(heading().sharedBy(sharerId)), animation(), lines),
                ActionRow.of(Button.primary(
                        ReviewIds.write(Action.OPEN, new Reviewable.Listed(subject.moves()), 0),
                        words.of("review.button", Action.OPEN))));
    }

    private Container page(String above, ContainerChildComponent board, List<String> below) {
        return Container.of(TextDisplay.of(above), board, footer(below)).withAccentColor(COLOUR);
    }

    private TextDisplay footer(List<String> lines) {
        return TextDisplay.of(Stream.concat(
                        lines.stream(), noPictures.map(why -> words.of("review.no_pictures", why)).stream())
                .collect(Collectors.joining("\n")));
    }

    /** Pictures hold no words, so the message says how to read them, in small print. */
    private List<String> legend(Step step) {
        List<String> marks = new ArrayList<>(List.of(words.of("review.pictured", step.number())));
        if (noPictures.isPresent()) {
            return List.of("-# " + marks.get(0));
        }
        marks.add(words.of("review.legend_played"));
        step.improvement().ifPresent(any -> marks.add(words.of("review.legend_better")));
        if (!step.threats().isEmpty()) {
            marks.add(words.of("review.legend_threat"));
        }
        return List.of("-# " + String.join(" ", marks), "-# " + words.of("review.legend_graph"));
    }

    private String overview(String heading) {
        return heading + "\n" + String.join("\n", commentary().summary(review));
    }

    private String moment(Step step) {
        return title(step) + "\n" + commentary().moment(step);
    }

    private String title(Step step) {
        String badge = switch (step.mark().kind()) {
            case BEST -> "✅ ";
            case SLOWER, GAVE_UP_DEFENCE -> step.oversights().isEmpty() ? "🟨 " : "🟥 ";
            case THREW_THE_WIN -> "🟥 ";
            case FORCED, NO_DIFFERENCE, UNKNOWN -> "";
        };
        return badge + "**" + commentary().title(step) + "**";
    }

    private Button tryAgain(Step fault) {
        return Button.success(
                AnalysisIds.tryAgain(subject.moves().subList(0, fault.number() - 1)),
                words.of("review.button.try_again"));
    }

    private String moveList() {
        return words.of("review.moves", Notation.write(subject.moves()));
    }

    private ContainerChildComponent picture(Step step) {
        return noPictures.isPresent() ? tiled(step) : new ReviewPictures(words, review).of(step);
    }

    private ContainerChildComponent animation() {
        return noPictures.isPresent() ? tiled(review.lastStep()) : new ReviewPictures(words, review).replay();
    }

    private TextDisplay tiled(Step step) {
        return TextDisplay.of(tiles.draw(step.after().board(), step.move().cell(), null));
    }

    private ActionRow pages(Action current) {
        return ActionRow.of(Stream.of(Action.SUMMARY, Action.REPLAY, Action.SHARE)
                .filter(action -> action != current && (shareable || action != Action.SHARE))
                .map(action -> button(action, 0))
                .toList());
    }

    private Button button(Action action, int number) {
        return Button.secondary(ReviewIds.write(action, subject, number), words.of("review.button", action));
    }

    private ReviewHeading heading() {
        return new ReviewHeading(words, subject);
    }

    private Commentary commentary() {
        return new Commentary(words);
    }
}
