package orderandchaos.discord.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.Names;
import orderandchaos.discord.Text;
import orderandchaos.discord.View;
import orderandchaos.discord.Wording;
import orderandchaos.discord.game.Tiles;
import orderandchaos.discord.learn.ReviewIds.Action;
import orderandchaos.engine.review.Review;
import orderandchaos.engine.review.Step;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.Mode;
import orderandchaos.play.learn.Reviewable;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Side;

/**
 * The pages of a review, as pure functions of it and of what the place allows.
 *
 * @param noPictures the note to show if pictures cannot be attached here; the board is then drawn with the tiles
 */
record ReviewView(
        Wording words, Reviewable subject, Review review, Tiles tiles, Optional<String> noPictures, boolean shareable) {
    private static final int COLOUR = 0x3BA55C;

    private interface Naming {
        String of(Reviewable.Played played, Side side);
    }

    View summary() {
        Step shown = review.turningPoint().orElse(review.lastStep());
        List<String> lines = new ArrayList<>(List.of(commentary().course(review)));
        if (!review.mistakes().isEmpty()) {
            lines.add(words.of("review.mistakes"));
            review.mistakes().forEach(step -> lines.add("- " + commentary().mistake(step)));
        }
        return View.of(
                page(overview(this::name), picture(shown), lines),
                ActionRow.of(
                        button(Action.FIRST, 1).withStyle(ButtonStyle.PRIMARY),
                        jump(Action.TURN, review.turningPoint().map(Step::number)),
                        button(Action.LAST, review.steps().size())),
                pages(Action.SUMMARY));
    }

    View move(int number) {
        Step step = review.step(number);
        List<String> lines = new ArrayList<>(List.of("**" + commentary().title(step) + "**"));
        lines.addAll(commentary().comments(step));
        return View.of(
                page(heading(this::name), picture(step), lines),
                ActionRow.of(
                        button(Action.BACK, number - 1).withDisabled(number == 1),
                        button(Action.NEXT, number + 1)
                                .withStyle(ButtonStyle.PRIMARY)
                                .withDisabled(number == review.steps().size()),
                        jump(
                                Action.MISTAKE,
                                review.mistakes().stream()
                                        .map(Step::number)
                                        .filter(later -> later > number)
                                        .findFirst())),
                pages(Action.NEXT));
    }

    View replay() {
        return View.of(page(heading(this::name), animation(), List.of(moveList())), pages(Action.REPLAY));
    }

    /** Its button holds the moves rather than the game, so it works for all who see it and shows them nothing more. */
    View shared(long sharerId) {
        List<String> lines =
                List.of(commentary().course(review), moveList(), words.of("review.shared_by", Text.mention(sharerId)));
        return View.of(
                page(overview((played, side) -> sharedName(played, side, sharerId)), animation(), lines),
                ActionRow.of(Button.primary(
                        ReviewIds.write(Action.OPEN, new Reviewable.Listed(subject.moves()), 0),
                        words.of("review.button", Action.OPEN))));
    }

    private Container page(String above, ContainerChildComponent board, List<String> below) {
        String note = noPictures
                .map(why -> "\n" + words.of("review.no_pictures", why))
                .orElse("");
        return Container.of(TextDisplay.of(above), board, TextDisplay.of(String.join("\n", below) + note))
                .withAccentColor(COLOUR);
    }

    private String overview(Naming naming) {
        return heading(naming) + "\n" + String.join("\n", commentary().summary(review));
    }

    private String heading(Naming naming) {
        if (!(subject instanceof Reviewable.Played played)) {
            return words.of("review.of_moves", subject.moves().size());
        }
        Game game = played.game();
        Side winner = game.over().winner();
        String players = game.setup().mode() == Mode.PASS_AND_PLAY
                ? words.of("review.pass_and_play")
                : words.of(
                        "review.players",
                        Names.bold(naming.of(played, Side.ORDER)),
                        Names.bold(naming.of(played, Side.CHAOS)));
        return words.of(
                "review.of_game",
                Long.toString(game.id()),
                players,
                winner == null ? words.of("review.no_result") : words.of("review.won", words.side(winner)));
    }

    private String name(Reviewable.Played played, Side side) {
        return Names.of(words, played.game(), side, played.readers());
    }

    /** Away from where the game was played, those who read it may be strangers to the sharer's opponent. */
    private String sharedName(Reviewable.Played played, Side side, long sharerId) {
        return played.game()
                .lineup()
                .player(side)
                .filter(player -> !played.local() && !played.game().lineup().seats(sharerId, side))
                .map(player -> Names.toStrangers(words, player))
                .orElseGet(() -> name(played, side));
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

    private Button jump(Action action, Optional<Integer> number) {
        return button(action, number.orElse(0)).withDisabled(number.isEmpty());
    }

    private Button button(Action action, int number) {
        return Button.secondary(ReviewIds.write(action, subject, number), words.of("review.button", action));
    }

    private Commentary commentary() {
        return new Commentary(words);
    }
}
