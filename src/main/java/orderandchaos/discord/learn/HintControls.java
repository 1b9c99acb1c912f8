package orderandchaos.discord.learn;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import net.dv8tion.jda.api.components.buttons.Button;
import orderandchaos.discord.ComponentId;
import orderandchaos.discord.Controls;
import orderandchaos.discord.Press;
import orderandchaos.discord.Refusals;
import orderandchaos.discord.View;
import orderandchaos.discord.Wording;
import orderandchaos.discord.game.BoardView;
import orderandchaos.discord.game.Boards;
import orderandchaos.discord.game.Confirmations;
import orderandchaos.engine.distance.Distance;
import orderandchaos.engine.review.Hint;
import orderandchaos.play.Post;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.learn.Hints;
import orderandchaos.rules.Side;

/** The Hint button on a board, and the one that confirms a first hint. Their ids hold the game and the revision. */
public final class HintControls implements Controls {
    private final Hints hints;
    private final Boards boards;

    private final LastHints lastHints;

    public HintControls(Hints hints, Boards boards, LastHints lastHints) {
        this.hints = hints;
        this.boards = boards;
        this.lastHints = lastHints;
    }

    @Override
    public String feature() {
        return BoardView.HINT;
    }

    @Override
    public void press(Press press) {
        ComponentId id = press.id();
        long gameId = id.number(0);
        int revision = id.integer(1);
        switch (id.action()) {
            case "ask" -> ask(press, gameId, revision);
            case "confirm" ->
                give(press, gameId, revision, view -> press.reply().update(view).thenApply(any -> press.post()));
            default -> throw new ComponentId.UnknownException();
        }
    }

    private void ask(Press press, long gameId, int revision) {
        boards.onSuccess(press, gameId, hints.check(press.userId(), gameId, revision), game -> {
            if (game.helpNeedsConsent()) {
                boards.aside(press, gameId, question(press.words(), game));
            } else {
                give(press, gameId, revision, view -> boards.postAside(press, gameId, view));
            }
        });
    }

    private void give(Press press, long gameId, int revision, Function<View, CompletableFuture<Post>> send) {
        Consumer<View> answer = view -> {
            CompletableFuture<Post> posted = send.apply(view);
            press.reply().forget(posted);
            lastHints.replace(gameId, posted);
        };
        hints.check(press.userId(), gameId, revision)
                .then(game -> hints.search(press.userId(), gameId, revision)
                        .map(search ->
                                search.thenApply(found -> found.map(hint -> view(press.words(), game.mover(), hint))
                                        .orElseGet(() -> Refusals.view(press.words(), Because.GAME_OVER)))))
                .handle(
                        view -> {
                            press.whenDone(view, answer);
                            boards.changed(gameId);
                        },
                        refusal -> press.reply().forget(send.apply(Refusals.view(press.words(), refusal))));
    }

    private static View question(Wording words, Game game) {
        String confirm = ComponentId.write(BoardView.HINT, "confirm", game.id(), game.revision());
        return View.note(
                words.of(game.kind() == GameKind.LADDER ? "ladder.confirm_hint" : "hint.confirm"),
                Button.primary(confirm, words.of("hint.show")),
                Confirmations.keepPlaying(words));
    }

    private static View view(Wording words, Side mover, Hint hint) {
        return View.note(new AdviceText(words).reason("hint.move", hint.advice()) + "\n" + claim(words, mover, hint));
    }

    /** How soon the move wins, or how long it holds out. */
    private static String claim(Wording words, Side mover, Hint hint) {
        Distance distance = hint.distance();
        boolean exact = distance.isExact();
        return switch (hint.claim()) {
            case WINS ->
                mover == Side.CHAOS
                        ? words.of("hint.holds")
                        : words.of(exact ? "hint.wins_in" : "hint.wins_within", distance.atMost());
            case LOST ->
                mover == Side.ORDER
                        ? words.of("hint.no_five")
                        : exact
                                ? words.of("hint.holds_out", distance.atLeast())
                                : words.of("hint.holds_out_at_least", Math.max(1, distance.atLeast()));
            case UNKNOWN -> words.of("hint.unknown");
        };
    }
}
