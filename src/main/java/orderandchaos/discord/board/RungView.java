package orderandchaos.discord.board;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.buttons.Button;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.Rung;
import orderandchaos.play.game.Game;
import orderandchaos.play.ladder.AttemptResult;
import orderandchaos.play.player.Player;

/** What the ladder adds to the board of one of its games: its rung, then what came of the match and the way on. */
record RungView(Wording words, Game game, Rung rung) {
    static Optional<RungView> of(Wording words, Game game) {
        return game.lineup().rung().map(rung -> new RungView(words, game, rung));
    }

    String term() {
        return words.of("ladder.term", rung.number());
    }

    Optional<String> verdict() {
        return AttemptResult.after(game).map(result -> {
            if (result == AttemptResult.LOST && rung.isLast()) {
                return words.of("ladder.verdict.lost_top", rung.number());
            }
            if (result != AttemptResult.PASSED) {
                return words.of("ladder.verdict", result, rung.number());
            }
            return above().map(next -> words.of("ladder.verdict.passed", rung.number(), Names.of(words, next)))
                    .orElseGet(() -> words.of("ladder.verdict.top"));
        });
    }

    /** None until the match is over. */
    List<Button> buttons() {
        Player player = game.lineup().players().get(0);
        Optional<AttemptResult> result = AttemptResult.after(game);
        if (result.isEmpty() || player.isForgotten()) {
            return List.of();
        }
        Optional<Button> play = result.get() == AttemptResult.PASSED
                ? above().map(next ->
                        Button.success(playId(player, next), words.of("ladder.button.play", Names.of(words, next))))
                : Optional.of(Button.primary(playId(player, rung), words.of("ladder.button.again")));
        Button show = Button.secondary(ComponentId.write(BoardView.LADDER, "show"), words.of("ladder.button.show"));
        return Stream.concat(play.stream(), Stream.of(show)).toList();
    }

    private Optional<Rung> above() {
        return rung.isLast() ? Optional.empty() : Optional.of(new Rung(rung.number() + 1));
    }

    private static String playId(Player player, Rung rung) {
        return ComponentId.write(BoardView.LADDER, "after", player.userId(), rung.number());
    }
}
