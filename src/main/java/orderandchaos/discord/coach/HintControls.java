package orderandchaos.discord.coach;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import net.dv8tion.jda.api.components.buttons.Button;
import orderandchaos.discord.board.BoardView;
import orderandchaos.discord.board.Boards;
import orderandchaos.discord.game.Confirmations;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.Refusals;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.distance.Distance;
import orderandchaos.engine.review.Hint;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.coach.Hints;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.message.MessageRef;
import orderandchaos.rules.Board;
import orderandchaos.rules.Line;
import orderandchaos.rules.Side;

/** The Hint button on a board, and the one that confirms a first hint. Their ids hold the game and the revision. */
public record HintControls(Hints hints, Boards boards, LastHints lastHints) implements Controls {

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
                give(
                        press,
                        gameId,
                        hints.check(press.userId(), gameId, revision),
                        view -> press.reply().update(view).thenApply(any -> press.message()));
            default -> throw new ComponentId.UnknownException();
        }
    }

    private void ask(Press press, long gameId, int revision) {
        boards.onSuccess(press, gameId, hints.check(press.userId(), gameId, revision), game -> {
            if (game.helpNeedsConsent()) {
                boards.replyPrivately(press, gameId, question(press.words(), game));
            } else {
                give(press, gameId, Result.ok(game), view -> boards.sendPrivately(press, gameId, view));
            }
        });
    }

    private void give(
            Press press, long gameId, Result<Game> checked, Function<View, CompletableFuture<MessageRef>> send) {
        Consumer<View> answer = view -> {
            CompletableFuture<MessageRef> posted = send.apply(view);
            press.reply().logIfFails(posted);
            lastHints.replace(gameId, posted);
        };
        checked.then(game -> hints.search(press.userId(), gameId, game.revision())
                        .map(search ->
                                search.thenApply(found -> found.map(hint -> view(press.words(), game.board(), hint))
                                        .orElseGet(() -> Refusals.view(press.words(), Because.GAME_OVER)))))
                .handle(
                        view -> {
                            press.whenDone(view, answer);
                            boards.changed(gameId);
                        },
                        refusal -> press.reply().logIfFails(send.apply(Refusals.view(press.words(), refusal))));
    }

    private static View question(Wording words, Game game) {
        String confirm = ComponentId.write(BoardView.HINT, "confirm", game.id(), game.revision());
        return View.note(
                words.of(game.kind() == GameKind.LADDER ? "ladder.confirm_hint" : "hint.confirm"),
                Button.primary(confirm, words.of("hint.show")),
                Confirmations.keepPlaying(words));
    }

    private static View view(Wording words, Board board, Hint hint) {
        return View.note(new AdviceText(words).reason("hint.move", hint.advice()) + "\n" + claim(words, board, hint));
    }

    /** How soon the move wins, or how long it holds out. */
    private static String claim(Wording words, Board board, Hint hint) {
        boolean asOrder = board.mover() == Side.ORDER;
        return switch (hint.claim()) {
            case WINS -> asOrder ? win(words, board, hint.distance()) : words.of("hint.holds");
            case LOST -> asOrder ? words.of("hint.no_five") : defence(words, hint.distance());
            case UNKNOWN -> words.of("hint.unknown");
        };
    }

    private static String win(Wording words, Board board, Distance distance) {
        return AdviceText.saysHowSoon(distance, board)
                ? words.of(distance.isExact() ? "hint.wins_in" : "hint.wins_within", distance.atMost())
                : words.of("hint.wins");
    }

    /** "At least" says nothing of fewer moves than a five has stones. */
    private static String defence(Wording words, Distance distance) {
        return distance.isExact() || distance.atLeast() >= Line.LENGTH
                ? words.of(distance.isExact() ? "hint.holds_out" : "hint.holds_out_at_least", distance.atLeast())
                : words.of("hint.best_try");
    }
}
