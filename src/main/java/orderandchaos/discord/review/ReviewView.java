package orderandchaos.discord.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.mediagallery.MediaGallery;
import net.dv8tion.jda.api.components.selections.SelectOption;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.analysis.AnalysisIds;
import orderandchaos.discord.grid.Tiles;
import orderandchaos.discord.review.ReviewIds.Action;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.review.Review;
import orderandchaos.engine.review.Step;
import orderandchaos.engine.review.WorstMove;
import orderandchaos.play.review.Reviewable;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Side;

/**
 * The pages of a review, as pure functions of it and of what the place allows. Each has its picture first.
 *
 * @param reader the side that the reader played, which is called "you"
 * @param noPictures the note to show if pictures cannot be attached here; the board is then drawn with the tiles
 */
record ReviewView(
        Wording words,
        Reviewable subject,
        Optional<Side> reader,
        Review review,
        Tiles tiles,
        Optional<String> noPictures,
        boolean shareable) {

    ReviewView in(Wording other) {
        return new ReviewView(other, subject, reader, review, tiles, noPictures, shareable);
    }

    /** The reader's worst move, or the last move if no fault of theirs is known. */
    View opening() {
        Optional<Step> worst = worst();
        Step step = worst.orElse(review.lastStep());
        String comment = worst.isPresent()
                ? commentary().verdict(step)
                : words.of(reader.isPresent() ? "review.no_fault_of_yours" : "review.no_fault");
        return page(picture(step, pictures()::of), List.of(title(step), comment, headingForReader()), controls(step));
    }

    View move(int number) {
        Step step = review.step(number);
        return page(
                picture(step, pictures()::withGraph),
                List.of(
                        title(step),
                        commentary().verdict(step),
                        commentary().outlook(step).orElse("")),
                controls(step));
    }

    View summary() {
        return page(
                picture(review.lastStep(), pictures()::ending),
                overview(heading().withNames()),
                List.of(
                        ActionRow.of(jumps()),
                        withShare(button(Action.REPLAY, 0).withStyle(ButtonStyle.PRIMARY))));
    }

    View replay() {
        return page(
                animation(),
                List.of("`" + Notation.write(subject.moves()) + "`", heading().withNames()),
                List.of(withShare(button(Action.SUMMARY, 0))));
    }

    /** Its button holds the moves rather than the game, so it works for all who see it and shows them nothing more. */
    View shared(long sharerId) {
        List<String> lines = overview(heading().sharedBy(sharerId));
        lines.add(words.of("review.shared_by", Text.mention(sharerId)));
        Button open = Button.primary(
                ReviewIds.write(Action.OPEN, new Reviewable.Listed(subject.moves()), 0), words.of("button.review"));
        return page(animation(), lines, List.of(ActionRow.of(open)));
    }

    private View page(MessageTopLevelComponent picture, List<String> lines, List<ActionRow> controls) {
        String text = Stream.concat(lines.stream(), noPictures.map(why -> words.of("review.no_pictures", why)).stream())
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
        List<MessageTopLevelComponent> parts = new ArrayList<>(List.of(picture, TextDisplay.of(text)));
        parts.addAll(controls);
        return View.of(parts);
    }

    private Optional<Step> worst() {
        return reader.map(side -> WorstMove.of(review, side)).orElseGet(() -> WorstMove.of(review));
    }

    private String headingForReader() {
        return subject instanceof Reviewable.Played played && reader.isPresent()
                ? heading().toPlayer(played.game(), reader.get(), commentary().accuracy(review, reader.get()))
                : heading().withNames();
    }

    private List<String> overview(String heading) {
        List<String> lines = new ArrayList<>(commentary().summary(review));
        lines.add(heading);
        return lines;
    }

    private String title(Step step) {
        return badge(step) + "**" + commentary().title(step, reader) + "**";
    }

    private static String badge(Step step) {
        return switch (step.mark().kind()) {
            case BEST -> "✅ ";
            case SLOWER, GAVE_UP_DEFENCE -> step.oversights().isEmpty() ? "🟨 " : "🟥 ";
            case THREW_THE_WIN -> "🟥 ";
            case FORCED, NO_DIFFERENCE, UNKNOWN -> "";
        };
    }

    /** The arrows come last, where they stay put while the page above them changes. */
    private List<ActionRow> controls(Step step) {
        int number = step.number();
        boolean fault = step.mark().isFault();
        Button analyse = Button.secondary(
                AnalysisIds.analyse(subject.moves().subList(0, number)), words.of("review.button.analyse"));
        Button more = Button.secondary(ReviewIds.write(Action.SUMMARY, subject, 0), "⋯");
        Optional<Integer> nextFault = nextFault(number);
        return List.of(
                fault ? ActionRow.of(tryAgain(step), analyse, more) : ActionRow.of(analyse, more),
                ActionRow.of(
                        arrow(Action.BACK, "◀", number - 1),
                        arrow(Action.NEXT, "▶", number + 1)
                                .withStyle(fault ? ButtonStyle.SECONDARY : ButtonStyle.PRIMARY),
                        button(Action.MISTAKE, nextFault.orElse(0)).withDisabled(nextFault.isEmpty())));
    }

    /** Goes round the reader's own faults and the game's moments. */
    private Optional<Integer> nextFault(int after) {
        List<Step> moments = review.moments();
        return review.steps().stream()
                .filter(step -> step.mark().isFault() && step.number() != after)
                .filter(step -> reader.orElse(step.mover()) == step.mover() || moments.contains(step))
                .map(Step::number)
                .min(Comparator.comparingInt(number -> Math.floorMod(number - after, Cell.COUNT)));
    }

    /** The first move, the moves that mattered, and the last. */
    private StringSelectMenu jumps() {
        List<SelectOption> options = Stream.of(
                        List.of(review.step(1), review.lastStep()),
                        review.moments(),
                        review.turningPoint().stream().toList(),
                        worst().stream().toList())
                .flatMap(List::stream)
                .distinct()
                .sorted(Comparator.comparingInt(Step::number))
                .map(step -> SelectOption.of(
                        badge(step) + commentary().title(step, reader),
                        ReviewIds.write(Action.JUMP, subject, step.number())))
                .toList();
        return StringSelectMenu.create(ReviewIds.write(Action.JUMP, subject, 0))
                .setPlaceholder(words.of("review.jump"))
                .addOptions(options)
                .build();
    }

    private Button tryAgain(Step fault) {
        return Button.success(
                AnalysisIds.tryAgain(subject.moves().subList(0, fault.number() - 1)),
                words.of("review.button.try_again"));
    }

    private Button arrow(Action action, String label, int number) {
        return Button.secondary(ReviewIds.write(action, subject, number), label)
                .withDisabled(number < 1 || number > review.steps().size());
    }

    private ActionRow withShare(Button first) {
        return shareable ? ActionRow.of(first, button(Action.SHARE, 0)) : ActionRow.of(first);
    }

    private Button button(Action action, int number) {
        return Button.secondary(ReviewIds.write(action, subject, number), words.of("review.button", action));
    }

    private MessageTopLevelComponent animation() {
        return picture(review.lastStep(), any -> pictures().replay());
    }

    private MessageTopLevelComponent picture(Step step, Function<Step, MediaGallery> drawn) {
        return noPictures.isPresent()
                ? TextDisplay.of(tiles.draw(step.after().board(), step.move().cell()))
                : drawn.apply(step);
    }

    private ReviewPictures pictures() {
        return new ReviewPictures(words, review);
    }

    private ReviewHeading heading() {
        return new ReviewHeading(words, subject);
    }

    private Commentary commentary() {
        return new Commentary(words);
    }
}
