package orderandchaos.discord.review;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.board.BoardView;
import orderandchaos.discord.delivery.MessageSender;
import orderandchaos.discord.grid.Tiles;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.Refusals;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.discord.work.Futures;
import orderandchaos.discord.work.InFlight;
import orderandchaos.engine.review.Review;
import orderandchaos.play.Refusal;
import orderandchaos.play.Result;
import orderandchaos.play.review.ReviewQueue;
import orderandchaos.play.review.Reviewable;
import orderandchaos.play.review.Reviews;
import orderandchaos.rules.Notation;
import orderandchaos.rules.NotationException;

/** {@code /review}, and the buttons that open a review, step through it and share it. */
public record ReviewCommand(
        Reviews reviews,
        ReviewQueue queue,
        Supplier<Tiles> tiles,
        MessageSender sender,
        InFlight inFlight,
        WaitMessages waits)
        implements Command, Controls {
    private static final String NAME = "review";

    @Override
    public SlashCommandData definition() {
        return Command.named(NAME)
                .addOptions(
                        Command.option(NAME, "game", OptionType.INTEGER),
                        Command.option(NAME, "moves", OptionType.STRING));
    }

    @Override
    public void run(Invocation call) {
        Optional<Long> gameId = call.option("game").map(OptionMapping::getAsLong);
        Optional<String> moves = call.text("moves");
        if (gameId.isPresent() && moves.isPresent()) {
            call.tell(call.words().of("review.game_or_moves"));
            return;
        }
        try {
            Result<Reviewable> asked = gameId.map(id -> reviews.game(call.userId(), call.visible(), id))
                    .or(() -> moves.map(typed -> reviews.moves(call.userId(), Notation.game(typed))))
                    .orElseGet(() -> reviews.latest(call.userId(), call.place()));
            asked.handle(subject -> show(call, subject, false, ReviewView::opening), refusal -> refuse(call, refusal));
        } catch (NotationException e) {
            call.tell(call.words().of("review.bad_moves") + " " + Refusals.text(call.words(), e));
        }
    }

    @Override
    public String feature() {
        return BoardView.REVIEW;
    }

    @Override
    public void press(Press press) {
        if (waits.isPending(press.message())) {
            return;
        }
        ComponentId id = press.id();
        ReviewIds.Action action = ReviewIds.action(id);
        if (action != ReviewIds.Action.OPEN) {
            press.requirePrivate();
        }
        subject(press, action)
                .handle(
                        subject -> {
                            switch (action) {
                                case OPEN -> show(press, subject, false, ReviewView::opening);
                                case REOPEN, ASSIST -> show(press, subject, true, ReviewView::opening);
                                case SUMMARY -> show(press, subject, true, ReviewView::summary);
                                case REPLAY ->
                                    enqueue(press, subject, message(press, subject, true), ReviewView::replay);
                                case SHARE -> share(press, subject);
                                case JUMP ->
                                    step(press, subject, press.valueAsId().integer(1));
                                case FIRST, TURN, LAST, BACK, NEXT, MISTAKE -> step(press, subject, id.integer(1));
                            }
                        },
                        refusal -> refuse(press, refusal));
    }

    private Result<Reviewable> subject(Press press, ReviewIds.Action action) {
        ComponentId id = press.id();
        if (action == ReviewIds.Action.ASSIST) {
            return reviews.gameAssisting(press.userId(), press.visible(), id.number(0), id.number(1));
        }
        return ReviewIds.moves(id)
                .map(moves -> reviews.moves(press.userId(), moves))
                .orElseGet(() -> reviews.game(press.userId(), press.visible(), id.number(0)));
    }

    private static void refuse(Call call, Refusal refusal) {
        if (refusal instanceof Refusal.WouldAssist assist) {
            Wording words = call.words();
            call.tell(View.note(
                    Refusals.text(words, refusal),
                    Button.primary(
                            ReviewIds.assist(assist.reviewedId(), assist.gameId()), words.of("review.button.assist")),
                    Refusals.openGame(words, assist.gameId())));
        } else {
            call.refuse(refusal);
        }
    }

    private void step(Press press, Reviewable subject, int number) {
        if (number < 1 || number > subject.moves().size()) {
            throw new ComponentId.UnknownException();
        }
        show(press, subject, true, view -> view.move(number));
    }

    private void show(Call call, Reviewable subject, boolean inPlace, Function<ReviewView, View> page) {
        ReviewMessage message = message(call, subject, inPlace);
        queue.ready(subject.moves())
                .ifPresentOrElse(
                        review -> message.show(draw(call, subject, review, page)),
                        () -> enqueue(call, subject, message, page));
    }

    private void enqueue(Call call, Reviewable subject, ReviewMessage message, Function<ReviewView, View> page) {
        enqueue(call, subject, message, page, message::show);
    }

    private void enqueue(
            Call call,
            Reviewable subject,
            ReviewMessage message,
            Function<ReviewView, View> page,
            Consumer<View> deliver) {
        call.onSuccess(
                queue.submit(call.userId(), subject.moves(), message, review -> draw(call, subject, review, page)),
                job -> Futures.always(job.thenAccept(deliver), failure -> {
                    if (failure != null) {
                        message.show(call.excuse(failure));
                    }
                }));
    }

    private void share(Press press, Reviewable subject) {
        if (press.missingAudience().isPresent()) {
            press.tell(press.words().of("review.no_audience"));
            return;
        }
        ReviewMessage message = message(press, subject, false);
        press.onSuccess(
                reviews.toShare(press.userId(), press.place(), subject),
                shared -> enqueue(
                        press,
                        shared,
                        message,
                        view -> view.in(press.sharedWords()).shared(press.userId()),
                        message::publish));
    }

    private ReviewMessage message(Call call, Reviewable subject, boolean inPlace) {
        return new ReviewMessage(
                call, inPlace, ReviewIds.write(ReviewIds.Action.REOPEN, subject, 0), waits, sender, inFlight);
    }

    /** If Discord refuses the page's picture, the board is drawn with tiles instead. */
    private View draw(Call call, Reviewable subject, Review review, Function<ReviewView, View> page) {
        Function<Optional<String>, View> drawn = noPictures -> page.apply(new ReviewView(
                call.words(),
                subject,
                subject.sideOf(call.userId()),
                review,
                tiles.get(),
                noPictures,
                call.missingAudience().isEmpty()));
        return drawn.apply(call.missingFilePermission())
                .orIfRefused(() -> drawn.apply(Optional.of(call.words().of("picture.refused"))));
    }
}
