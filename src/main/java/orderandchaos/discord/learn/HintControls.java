package orderandchaos.discord.learn;

import java.util.function.Consumer;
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
import orderandchaos.engine.review.Hint;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.game.Game;
import orderandchaos.play.learn.Hints;

/** The Hint button on a board, and the one that confirms a first hint. Their ids hold the game and the revision. */
public final class HintControls implements Controls {
    private final Hints hints;
    private final Boards boards;

    public HintControls(Hints hints, Boards boards) {
        this.hints = hints;
        this.boards = boards;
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
            case "confirm" -> give(press, gameId, revision, press::replace);
            default -> throw new ComponentId.UnknownException();
        }
    }

    private void ask(Press press, long gameId, int revision) {
        Consumer<View> aside = view -> boards.aside(press, gameId, view);
        boards.onSuccess(press, gameId, hints.check(press.userId(), gameId, revision), game -> {
            if (game.helpNeedsConsent()) {
                aside.accept(question(press.words(), game));
            } else {
                give(press, gameId, revision, aside);
            }
        });
    }

    private void give(Press press, long gameId, int revision, Consumer<View> answer) {
        hints.search(press.userId(), gameId, revision)
                .handle(
                        search -> {
                            press.whenDone(
                                    search.thenApply(found -> found.map(hint -> view(press.words(), hint))
                                            .orElseGet(() -> Refusals.view(press.words(), Because.GAME_OVER))),
                                    answer);
                            boards.changed(gameId);
                        },
                        refusal -> answer.accept(Refusals.view(press.words(), refusal)));
    }

    private static View question(Wording words, Game game) {
        String confirm = ComponentId.write(BoardView.HINT, "confirm", game.id(), game.revision());
        return View.note(
                words.of("hint.confirm"),
                Button.primary(confirm, words.of("hint.show")),
                Confirmations.keepPlaying(words));
    }

    private static View view(Wording words, Hint hint) {
        return View.note(
                new AdviceText(words).reason("hint.move", hint.advice()) + "\n" + words.of("hint.claim", hint.claim()));
    }
}
